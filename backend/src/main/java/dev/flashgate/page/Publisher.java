package dev.flashgate.page;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Settings;
import dev.flashgate.sale.Sales;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps this backend's CDN directory in step with the sales, whichever backend changed them. */
@Component
public class Publisher {
    record Revision(int saleNo, String id, int revision) {}

    @Mapper
    interface Table {
        @Select("SELECT sale_no, id, revision FROM sales")
        List<Revision> revisions();
    }

    private final Table table;
    private final Sales sales;
    private final SalePage page;
    private final Path root;
    private final Map<Integer, Integer> published = new HashMap<>();

    Publisher(Table table, Sales sales, SalePage page, Settings settings, Chores chores) {
        this.table = table;
        this.sales = sales;
        this.page = page;
        root = Path.of(settings.cdnDir(), "s");
        chores.addEvery(Duration.ofSeconds(1), "publish pages", this::publishChanged);
    }

    /** So that the page is there by the time the operator's call is answered. */
    @EventListener
    void onCommit(Committed commit) {
        if (commit.entries().getFirst().kind() == Kind.DEFINED) {
            try {
                publishChanged();
            } catch (RuntimeException e) {
                Faults.log("publish pages", e);
            }
        }
    }

    /** Whether this backend's directory has the page as it should be now. */
    public boolean isPublished(SaleRef sale) {
        try {
            return Arrays.equals(Files.readAllBytes(root.resolve(sale.id()).resolve("index.html")), render(sale));
        } catch (IOException e) {
            return false;
        }
    }

    private synchronized void publishChanged() {
        for (Revision sale : table.revisions()) {
            if (published.getOrDefault(sale.saleNo, 0) != sale.revision) {
                write(root.resolve(sale.id), render(new SaleRef(sale.saleNo, sale.id)));
                published.put(sale.saleNo, sale.revision);
            }
        }
    }

    private byte[] render(SaleRef sale) {
        return page.render(sales.read(sale), sales.catalog(sale));
    }

    private static void write(Path folder, byte[] page) {
        try {
            var zipped = new ByteArrayOutputStream();
            try (var gzip = new GZIPOutputStream(zipped)) {
                gzip.write(page);
            }
            Files.createDirectories(folder);
            replace(folder.resolve("index.html.gz"), zipped.toByteArray());
            replace(folder.resolve("index.html"), page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The edge sees the old file or the new one, never half of one. */
    private static void replace(Path file, byte[] content) throws IOException {
        Path draft = Files.write(file.resolveSibling("." + UUID.randomUUID()), content);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
