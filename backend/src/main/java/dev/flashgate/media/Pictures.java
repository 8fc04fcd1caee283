package dev.flashgate.media;

import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Digests;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.ServedFiles;
import dev.flashgate.platform.Settings;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Stores pictures, and keeps a copy of each in this backend's CDN directory, whichever backend stored it. */
@Component
public class Pictures {
    static final String PATH = "/media/";

    /** The edge's pictures.lua knows the form of a name too. */
    private static final int NAME_BYTES = 16;

    /** Until then, edges get a new picture from a backend. */
    private static final Duration COPY_PERIOD = Duration.ofSeconds(5);

    private static final String COPYING = "copy pictures to the CDN directory";

    private final PictureMapper table;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Path folder;
    private final Path assets;

    Pictures(PictureMapper table, OperatorLog log, Transactions transactions, Settings settings, Chores chores) {
        this.table = table;
        this.log = log;
        this.transactions = transactions;
        folder = Path.of(settings.cdnDir(), "media");
        assets = Path.of(settings.webDir(), "assets");
        chores.addEvery(COPY_PERIOD, COPYING, () -> table.names().forEach(this::copy));
    }

    /** Whether a path on the buyers' port leads to a file, as far as this backend can see. */
    public boolean isServed(String urlPath) {
        Path path;
        try {
            path = Path.of(URI.create(urlPath).getPath()).normalize();
        } catch (IllegalArgumentException _) {
            return false;
        }
        if (path.getNameCount() < 2) {
            return false;
        }
        Path name = path.subpath(1, path.getNameCount());
        return switch (path.getName(0).toString()) {
            case "assets" -> Files.isRegularFile(assets.resolve(name));
            case "media" ->
                Files.isRegularFile(folder.resolve(name))
                        || !storedAmong(List.of(name.toString())).isEmpty();
            default -> false;
        };
    }

    /** Returns its path on both ports. */
    String store(byte[] bytes) {
        Format format = Format.of(bytes).orElseThrow(() -> Problem.invalid("body", Flaw.NOT_A_PICTURE));
        String name = HexFormat.of().formatHex(Digests.named("SHA-256").digest(bytes), 0, NAME_BYTES) + "."
                + format.extension();
        transactions.run(() -> {
            if (table.insert(name, bytes) == 1) {
                log.record("upload-picture", Map.of("url", PATH + name, "bytes", bytes.length));
            }
        });
        try {
            copy(name);
        } catch (RuntimeException e) {
            Faults.log(COPYING, e);
        }
        return PATH + name;
    }

    List<String> storedAmong(List<String> names) {
        return table.among(Literals.texts(names));
    }

    Optional<byte[]> read(String name) {
        return table.content(name).map(content -> content.bytes);
    }

    private void copy(String name) {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            read(name).ifPresent(bytes -> ServedFiles.write(file, bytes));
        }
    }
}
