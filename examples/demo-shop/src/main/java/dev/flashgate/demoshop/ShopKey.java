package dev.flashgate.demoshop;

import dev.flashgate.base.PrivateFiles;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;

/** The demo shop's key, made at its first checkout. A real shop is handed one, and never sees the admin key. */
final class ShopKey {
    private final StackFile flashgate;
    private final Path file;

    ShopKey(StackFile flashgate, Path file) {
        this.flashgate = flashgate;
        this.file = file;
    }

    synchronized Operator client() throws IOException {
        if (!Files.exists(file)) {
            var wanted = Map.of("name", "demo-shop-" + Instant.now().getEpochSecond(), "role", "shop");
            PrivateFiles.write(
                    file,
                    flashgate
                            .operator()
                            .post(Operator.path("keys"), wanted)
                            .path("key")
                            .asString());
        }
        return new Operator(flashgate.adminUrl(), Files.readString(file));
    }
}
