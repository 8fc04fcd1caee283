package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Project;
import java.nio.file.Path;
import java.util.List;

/** The demo shop. It finds the stack through the {@code stack.json} above its folder. */
record ShopServer(int port) implements Server {
    @Override
    public String name() {
        return "shop";
    }

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    @Override
    public ProcessBuilder prepare(Path folder) {
        return new ProcessBuilder(
                Programs.java().toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dsun.net.httpserver.nodelay=true",
                "-cp",
                Project.file("cli/target/flashgate-cli.jar").toString(),
                "dev.flashgate.cli.shop.DemoShop",
                "..");
    }

    @Override
    public boolean isReady() {
        return Server.answers(Address.local(port), "/", "");
    }
}
