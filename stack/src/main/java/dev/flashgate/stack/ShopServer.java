package dev.flashgate.stack;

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
        return Programs.smallJava(
                "-Xmx128m", "-Dsun.net.httpserver.nodelay=true", "dev.flashgate.demoshop.DemoShop", "..");
    }

    @Override
    public boolean isReady() {
        return Server.answers(Address.local(port), "/", "");
    }
}
