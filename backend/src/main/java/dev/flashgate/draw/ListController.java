package dev.flashgate.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.zip.GZIPOutputStream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Serves a draw's published lists. */
@RestController
class ListController {
    private final DrawMapper table;
    private final Lists lists;
    private final Sales sales;
    private final Replicas replicas;

    private final AllotmentRecord allotment;

    ListController(DrawMapper table, Lists lists, AllotmentRecord allotment, Sales sales, Replicas replicas) {
        this.table = table;
        this.lists = lists;
        this.allotment = allotment;
        this.sales = sales;
        this.replicas = replicas;
    }

    @GetMapping("/api/sales/{id}/draw/{name:tickets|ranking}.txt")
    void list(
            @PathVariable String id,
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.ACCEPT_ENCODING, defaultValue = "") String encoding,
            HttpServletResponse response)
            throws IOException {
        SaleRef sale = sales.require(id);
        Lists.Name list = Lists.Name.valueOf(name.toUpperCase(Locale.ROOT));
        Draw draw = table.find(sale.saleNo()).orElseThrow(Draw::notADraw);
        if (list == Lists.Name.TICKETS ? draw.ticketsHash() == null : draw.step() != Draw.Step.RANKED) {
            throw new Problem(409, "not_drawn", "This list is not published yet.");
        }
        // A draw without entries can still be deleted, and its address used again.
        if (draw.entries() > 0) {
            response.setHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=600");
        }
        send(first -> lists.text(sale, list, first), encoding, response);
    }

    /** It grows, so it is kept only as long as the draw's other facts. */
    @GetMapping("/api/sales/{id}/draw/allotment.txt")
    void allotment(
            @PathVariable String id,
            @RequestHeader(name = HttpHeaders.ACCEPT_ENCODING, defaultValue = "") String encoding,
            HttpServletResponse response)
            throws IOException {
        SaleRef sale = sales.require(id);
        if (table.find(sale.saleNo()).orElseThrow(Draw::notADraw).step() != Draw.Step.RANKED
                || !Draw.hasWishes(sales.terms(sale), sales.catalog(sale))) {
            throw new Problem(
                    409, "not_drawn", "This list comes with the ranking, in a draw with items or quantities.");
        }
        send(first -> allotment.text(sale, first), encoding, response);
    }

    private void send(IntFunction<List<String>> pagesFrom, String encoding, HttpServletResponse response)
            throws IOException {
        response.setContentType(MediaType.TEXT_PLAIN_VALUE);
        response.setHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        OutputStream body = response.getOutputStream();
        // The edge asks for just this or nothing, and keeps both answers.
        if (encoding.equals("gzip")) {
            response.setHeader(HttpHeaders.CONTENT_ENCODING, encoding);
            body = new GZIPOutputStream(body);
        }
        int sent = 0;
        List<String> pages;
        do {
            int first = sent;
            pages = replicas.read(() -> pagesFrom.apply(first));
            body.write(String.join("", pages).getBytes(UTF_8));
            sent += pages.size();
        } while (!pages.isEmpty());
        // Not after a failure, or half a list would look whole.
        body.close();
    }
}
