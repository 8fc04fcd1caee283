package dev.flashgate.sale;

import dev.flashgate.ledger.Basket;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and checks the items that an operator sends. */
final class ItemInput {
    static final List<String> FIELDS = List.of("id", "title", "stock", "price", "sku", "imageUrl");

    /** @param price null for the sale's */
    record NewItem(
            int itemNo,
            String id,
            String title,
            int stock,
            @Nullable Long price,
            @Nullable String sku,
            @Nullable String imageUrl) {}

    private ItemInput() {}

    /** A sale that gives a stock instead gets the unnamed item. */
    static List<NewItem> read(Fields sale, long maxPrice) {
        if (!sale.has("items")) {
            return List.of(new NewItem(
                    Basket.UNNAMED_ITEM, "", "", (int) sale.integer("stock", 1, Sale.MAX_STOCK), null, null, null));
        }
        var items = new ArrayList<NewItem>();
        var ids = new HashSet<String>();
        for (Fields item : sale.objects("items", Catalog.MAX_ITEMS, FIELDS)) {
            String id = item.slug("id");
            if (!ids.add(id)) {
                throw item.invalid("id", Flaw.REPEATED_ID, id);
            }
            items.add(new NewItem(
                    items.size() + 1,
                    id,
                    item.text("title", 1, 200),
                    (int) item.integer("stock", 0, Sale.MAX_STOCK),
                    item.has("price") ? item.integer("price", 0, maxPrice) : null,
                    item.has("sku") ? item.text("sku", 1, 100) : null,
                    item.has("imageUrl") ? item.urlOrPath("imageUrl") : null));
        }
        long stock = items.stream().mapToLong(NewItem::stock).sum();
        if (sale.has("stock")) {
            throw sale.invalid("stock", Flaw.NOT_WITH_ITEMS);
        } else if (stock < 1 || stock > Sale.MAX_STOCK) {
            throw sale.invalid("items", Flaw.WRONG_TOTAL_STOCK, Sale.MAX_STOCK);
        }
        return List.copyOf(items);
    }
}
