package dev.flashgate.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Product;
import dev.flashgate.sale.Sales;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves a page to an edge that does not find it in its CDN directory. */
@RestController
class PageController {
    private final Sales sales;
    private final SalePage page;
    private final Mirror mirror;
    private final String collectionPage;

    PageController(Sales sales, SalePage page, Mirror mirror, PageSettings settings) {
        this.sales = sales;
        this.page = page;
        this.mirror = mirror;
        collectionPage = PageTemplate.collectionPage(settings);
    }

    @GetMapping("/s/{id}/")
    ResponseEntity<byte[]> sale(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        Catalog catalog = sales.catalog(sale);
        return html(page.render(Product.of(mirror.definition(sale), catalog)));
    }

    @GetMapping("/c/*/")
    ResponseEntity<byte[]> collection() {
        return html(collectionPage);
    }

    private static ResponseEntity<byte[]> html(String text) {
        return ResponseEntity.ok().contentType(MediaType.TEXT_HTML).body(text.getBytes(UTF_8));
    }
}
