package dev.flashgate.delivery;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.sale.Goods;
import dev.flashgate.sale.Sales;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows jobs to couriers, with what there is to carry but not what it cost. */
@Component
class JobViews {
    record View(
            @JsonUnwrapped Job job, int quantity, @Nullable List<Line> items) {}

    record Line(String id, String title, @Nullable String sku, int quantity) {}

    private final Sales sales;

    JobViews(Sales sales) {
        this.sales = sales;
    }

    View of(Job job) {
        Goods goods = sales.catalog(job.sale()).goods(job.basket().wish());
        return new View(
                job,
                goods.quantity(),
                goods.items() == null
                        ? null
                        : goods.items().stream()
                                .map(line -> new Line(line.id(), line.title(), line.sku(), line.quantity()))
                                .toList());
    }

    List<View> of(List<Job> jobs) {
        return jobs.stream().map(this::of).toList();
    }
}
