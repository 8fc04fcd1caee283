package dev.flashgate.eligibility;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.csv.Uploads;
import dev.flashgate.platform.Transactions;
import dev.flashgate.web.BuyerId;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Paging;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The operator's calls on the block list, and the changes that edges follow it by. */
@RestController
class BlockController {
    private static final int CHANGES_PER_CALL = 5000;

    record Page(int size, List<Blocks.Block> buyers) {}

    record Standing(String buyer, boolean blocked, @Nullable Instant since) {}

    record Addition(int added, int size, @JsonUnwrapped Receipt receipt) {}

    record Known(long changes) {}

    /** @param size missing while more changes follow */
    record News(
            long changes,
            Map<String, Boolean> buyers,
            @Nullable Integer size) {}

    private final Uploads uploads = new Uploads(2, 32, Duration.ofMinutes(10));
    private final Blocks blocks;
    private final BlockMapper table;
    private final Transactions transactions;

    BlockController(Blocks blocks, BlockMapper table, Transactions transactions) {
        this.blocks = blocks;
        this.table = table;
        this.transactions = transactions;
    }

    @GetMapping("/admin/blocked")
    Page list(
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return new Page(table.head().size(), table.page(after, Paging.checked(limit)));
    }

    @PostMapping("/admin/blocked")
    Addition upload(
            @RequestParam(required = false) @Nullable String column,
            @RequestParam(defaultValue = "false") boolean dryRun,
            InputStream body)
            throws IOException {
        return uploads.receive(body, bytes -> {
            var file = new IdFile(bytes, column);
            IdCheck.Findings found = file.check();
            List<String> buyers = file.idsAsWritten().distinct().toList();
            int added = dryRun ? blocks.preview(buyers) : transactions.call(() -> blocks.blockAll(buyers));
            List<String> sample = buyers.stream().limit(IdCheck.SAMPLE_SIZE).toList();
            return new Addition(
                    added,
                    table.head().size() + (dryRun ? added : 0),
                    Receipt.of(dryRun, buyers.size(), found, sample));
        });
    }

    @PutMapping("/admin/blocked/{buyer}")
    Standing block(@PathVariable String buyer) {
        return set(BuyerId.inPath(buyer), true);
    }

    @DeleteMapping("/admin/blocked/{buyer}")
    Standing lift(@PathVariable String buyer) {
        return set(BuyerId.inPath(buyer), false);
    }

    @PostMapping("/internal/blocks")
    void tellEdge(@RequestBody Known known, HttpServletResponse response) throws IOException {
        EdgeReply.send(response, transactions.call(() -> newsSince(known.changes)));
    }

    private Standing set(String buyer, boolean blocked) {
        return transactions.call(() -> {
            blocks.set(buyer, blocked);
            return new Standing(
                    buyer, blocked, blocks.find(buyer).map(Blocks.Block::since).orElse(null));
        });
    }

    private News newsSince(long known) {
        BlockMapper.Head head = table.head();
        List<BlockMapper.Changed> changes =
                known >= head.changes() ? List.of() : table.changes(known, head.changes(), CHANGES_PER_CALL);
        Map<String, Boolean> buyers =
                changes.stream().collect(toMap(BlockMapper.Changed::userId, BlockMapper.Changed::inForce));
        return changes.size() == CHANGES_PER_CALL
                ? new News(changes.getLast().changeNo(), buyers, null)
                : new News(head.changes(), buyers, head.size());
    }
}
