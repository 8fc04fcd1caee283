package dev.flashgate.sale;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.platform.Literals;
import dev.flashgate.web.EdgeReply;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Tells an edge which of the sales that Redis does not know exist all the same. */
@RestController
class DirectoryController {
    record Known(boolean retired, boolean takenUp, long startsAt, long endsAt) {}

    private final SaleMapper table;

    DirectoryController(SaleMapper table) {
        this.table = table;
    }

    @PostMapping("/internal/directory")
    void find(@RequestBody List<String> ids, HttpServletResponse response) throws IOException {
        Map<String, Known> known = table.refs(Literals.texts(ids)).stream()
                .map(sale -> table.terms(sale.saleNo()))
                .collect(toMap(
                        Terms::id,
                        terms -> new Known(
                                terms.retired(),
                                table.isTakenUp(terms.saleNo()),
                                terms.startsAt().toEpochMilli(),
                                terms.endsAt().toEpochMilli())));
        EdgeReply.send(response, known);
    }
}
