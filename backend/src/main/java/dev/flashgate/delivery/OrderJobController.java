package dev.flashgate.delivery;

import dev.flashgate.order.Order;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.Fields;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The operator's calls on an order's job. */
@RestController
@RequestMapping("/admin/orders/{id}/job")
class OrderJobController {
    private static final int MAX_COURIER_ID_LENGTH = 128;

    record View(
            String orderId,
            Job.State state,
            @Nullable String courierId,
            Instant createdAt,
            @Nullable Instant changedAt) {
        static View of(Job job) {
            return new View(
                    Long.toString(job.orderId()), job.state(), job.courierId(), job.createdAt(), job.changedAt());
        }
    }

    private final Jobs jobs;
    private final OperatorLog log;

    OrderJobController(Jobs jobs, OperatorLog log) {
        this.jobs = jobs;
        this.log = log;
    }

    @GetMapping
    View show(@PathVariable String id) {
        return View.of(jobs.require(Order.parseId(id)));
    }

    /** The courier is named, so that the job is not taken from another who has grabbed it since the operator looked. */
    @PostMapping("/release")
    View release(@PathVariable String id, InputStream body) {
        String courier = Fields.read(body, List.of("courierId")).text("courierId", 0, MAX_COURIER_ID_LENGTH);
        Job job = jobs.require(Order.parseId(id));
        Runnable logIt = () -> log.record(job.sale(), "release-job", Map.of("orderId", id, "courierId", courier));
        return View.of(jobs.release(job.orderId(), courier, logIt).freedFrom(courier));
    }
}
