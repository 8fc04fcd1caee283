package dev.flashgate.page;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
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

    PageController(Sales sales, SalePage page, Mirror mirror) {
        this.sales = sales;
        this.page = page;
        this.mirror = mirror;
    }

    @GetMapping("/s/{id}/")
    ResponseEntity<byte[]> page(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        return ResponseEntity.ok()
                .contentType(MediaType.TEXT_HTML)
                .body(page.render(mirror.definition(sale), sales.catalog(sale)));
    }
}
