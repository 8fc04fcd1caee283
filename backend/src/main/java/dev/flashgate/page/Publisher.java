package dev.flashgate.page;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Settings;
import dev.flashgate.sale.Product;
import dev.flashgate.sale.Sales;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps this backend's CDN directory in step with the sales, whichever backend changed them. */
@Component
public class Publisher {
    record Revision(int saleNo, int revision) {}

    record Present(String id, int revision, boolean deleted) {}

    @Mapper
    interface Table {
        @Select("SELECT sale_no, revision FROM sales")
        List<Revision> revisions();

        @Select("SELECT id, revision, deleted FROM sales WHERE sale_no = #{saleNo}")
        Present present(int saleNo);
    }

    private final Table table;
    private final Sales sales;
    private final SalePage page;
    private final String collectionPage;
    private final Path root;
    private final Map<Integer, Integer> published = new ConcurrentHashMap<>();
    private final Set<String> collections = new HashSet<>();

    Publisher(Table table, Sales sales, SalePage page, Settings settings, PageSettings pageSettings, Chores chores) {
        this.table = table;
        this.sales = sales;
        this.page = page;
        collectionPage = PageTemplate.collectionPage(pageSettings);
        root = Path.of(settings.cdnDir());
        chores.addEvery(
                Duration.ofSeconds(1),
                "publish pages",
                () -> table.revisions().stream()
                        .filter(sale -> published.getOrDefault(sale.saleNo, 0) != sale.revision)
                        .forEach(sale -> publish(sale.saleNo)));
    }

    /** So that the page is there by the time the operator's call is answered. */
    @EventListener
    void onCommit(Committed commit) {
        commit.entries().forEach((sale, entries) -> {
            if (entries.getFirst().kind() == Kind.DEFINED) {
                try {
                    publish(sale.saleNo());
                } catch (RuntimeException e) {
                    Faults.log("publish pages", e);
                }
            }
        });
    }

    /** Whether this backend's directory has the page as it should be now. */
    public boolean isPublished(SaleRef sale) {
        return folder("s", sale.id()).has(page.render(sales.product(sale)));
    }

    private synchronized void publish(int saleNo) {
        Present sale = table.present(saleNo);
        if (published.getOrDefault(saleNo, 0) == sale.revision) {
            return;
        } else if (sale.deleted) {
            folder("s", sale.id).clear();
        } else {
            Product product = sales.product(new SaleRef(saleNo, sale.id));
            folder("s", sale.id).write(page.render(product));
            if (product.collection() != null && !collections.contains(product.collection())) {
                folder("c", product.collection()).write(collectionPage);
                collections.add(product.collection());
            }
        }
        published.put(saleNo, sale.revision);
    }

    private PageFolder folder(String kind, String name) {
        return new PageFolder(root.resolve(kind, name));
    }
}
