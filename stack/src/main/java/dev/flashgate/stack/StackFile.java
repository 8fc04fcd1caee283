package dev.flashgate.stack;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.client.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code stack.json}: how scripts and the other commands find a running stack. */
public record StackFile(
        String publicUrl,
        String adminUrl,
        String adminKey,
        String readKey,
        String tokenSecret,
        String webhookSecret,
        Layout layout,
        List<Member> processes) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Member(
            String name,
            String role,
            long pid,
            int port,
            @Nullable String user,
            @Nullable String password,
            @Nullable String database) {
        Member withRole(String newRole) {
            return new Member(name, newRole, pid, port, user, password, database);
        }
    }

    public static Optional<StackFile> read(Path dir) {
        Path file = dir.resolve("stack.json");
        return Files.exists(file) ? Optional.of(Json.MAPPER.readValue(file, StackFile.class)) : Optional.empty();
    }

    public static StackFile require(Path dir) {
        if (Installation.HERE.keepsStateIn(dir)) {
            return Installation.HERE.describe();
        }
        return read(dir)
                .orElseThrow(() -> new Failure(
                        "there is no stack in " + dir + ": start one with ./flashgate up, or name another with --dir"));
    }

    public Operator operator() {
        return new Operator(adminUrl, adminKey);
    }

    void write(Path dir) throws IOException {
        PrivateFiles.write(dir.resolve("stack.json"), Json.pretty(this) + "\n");
    }
}
