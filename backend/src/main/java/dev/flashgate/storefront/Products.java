package dev.flashgate.storefront;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Json;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.EdgeReply;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Tells an edge the products of those of its sales that exist. */
@RestController
class Products {
    private final Sales sales;

    Products(Sales sales) {
        this.sales = sales;
    }

    @PostMapping("/internal/products")
    void find(@RequestBody List<String> ids, HttpServletResponse response) throws IOException {
        EdgeReply.send(
                response,
                ids.stream()
                        .flatMap(id -> sales.existing(id).stream())
                        .collect(toMap(SaleRef::id, sale -> new Copy(Json.write(sales.product(sale)), null))));
    }
}
