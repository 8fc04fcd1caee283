package dev.flashgate.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    /** The template values that make this build find its Lua. Each path ends in ";", and a second adds the build's own. */
    public Map<String, Object> luaValues() {
        if (root == null) {
            return Map.of("modules", List.of(), "luaPath", ";", "luaCpath", ";");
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

    /** From 1.25.1 on, HTTP/2 has a directive of its own, and the option of {@code listen} is deprecated. */
    boolean hasHttp2Directive(Path folder) throws IOException {
        ProcessBuilder command = command(folder).redirectErrorStream(true);
        command.command().add("-v");
        String banner = new String(command.start().getInputStream().readAllBytes(), UTF_8);
        Matcher version = Pattern.compile("/(\\d+(\\.\\d+)+)").matcher(banner);
        if (!banner.startsWith("nginx version") || !version.find()) {
            throw new Failure(program + " does not run: " + banner.strip());
        }
        return Version.parse(version.group(1)).compareTo(Version.parse("1.25.1")) >= 0;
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

    public static Path libraries(Path root) {
        return root.resolve("usr/lib/" + System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu");
    }
}
