package dev.flashgate.cli.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An Nginx that can run Lua: OpenResty, or Debian's with its modules, installed or only unpacked under {@code root}. */
public record Nginx(Path program, @Nullable Path root) {
    public static Nginx find() {
        Optional<Path> openresty = Programs.find(Programs.tools(), "openresty");
        if (openresty.isPresent()) {
            return new Nginx(openresty.get(), null);
        }
        return Stream.of(Programs.tools().resolve("nginx"), Path.of("/"))
                .map(root -> new Nginx(root.resolve("usr/sbin/nginx"), root))
                .filter(nginx -> Files.isExecutable(nginx.program))
                .findFirst()
                .orElseThrow(() -> Programs.missing("Nginx with Lua"));
    }

    /** The most files that this host lets one process open, up to what 100,000 connections need. */
    public static int openFiles() throws IOException {
        String hardLimit = Files.readAllLines(Path.of("/proc/self/limits")).stream()
                .filter(line -> line.startsWith("Max open files"))
                .map(line -> line.split("\\s+", -1)[4])
                .findAny()
                .orElseThrow();
        return (int) Math.min(131_072, Long.parseLong(hardLimit));
    }

    /** The template values that make this build find its Lua. */
    public Map<String, Object> luaValues() {
        if (root == null) {
            return Map.of("modules", List.of(), "luaPath", "", "luaCpath", "");
        }
        var modules = Stream.of("ndk_http_module.so", "ngx_http_lua_module.so")
                .map(name -> Path.of("usr/lib/nginx/modules", name))
                .map(module -> Files.exists(root.resolve(module))
                        ? root.resolve(module)
                        : Path.of("/").resolve(module))
                .toList();
        return Map.of(
                "modules", modules,
                "luaPath", root.resolve("usr/share/lua/5.1/?.lua") + ";/usr/share/lua/5.1/?.lua;",
                "luaCpath",
                        libraries(root).resolve("lua/5.1/?.so") + ";"
                                + libraries(Path.of("/")).resolve("lua/5.1/?.so") + ";");
    }

    /** Runs the {@code nginx.conf} in a folder. */
    public ProcessBuilder command(Path folder) {
        var command = new ProcessBuilder(program.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr");
        if (root != null) {
            command.environment()
                    .put(
                            "LD_LIBRARY_PATH",
                            libraries(root) + ":" + root.resolve(Path.of("/usr").relativize(libraries(Path.of("/")))));
        }
        return command;
    }

    private static Path libraries(Path root) {
        return root.resolve("usr/lib/" + System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu");
    }
}
