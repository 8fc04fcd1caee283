package dev.flashgate.delivery;

import dev.flashgate.order.Order;
import dev.flashgate.platform.Replicas;
import dev.flashgate.web.Caller;
import dev.flashgate.web.Paging;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** A courier's calls other than grabbing. The edge lets only couriers' tokens through. */
@RestController
@RequestMapping("/api/deliveries")
class JobController {
    private final JobMapper table;
    private final Jobs jobs;
    private final Watchers watchers;
    private final Replicas replicas;

    private final JobViews views;

    JobController(JobMapper table, Jobs jobs, JobViews views, Watchers watchers, Replicas replicas) {
        this.table = table;
        this.jobs = jobs;
        this.views = views;
        this.watchers = watchers;
        this.replicas = replicas;
    }

    @GetMapping
    List<JobViews.View> open(
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return replicas.read(() -> views.of(table.open(after, Paging.checked(limit))));
    }

    @GetMapping("/mine")
    List<JobViews.View> mine(
            @RequestHeader(Caller.HEADER) Caller courier,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return replicas.read(() -> views.of(table.takenBy(courier.id(), after, Paging.checked(limit))));
    }

    @GetMapping("/events")
    ResponseEntity<SseEmitter> events(@RequestHeader(Caller.HEADER) Caller courier) {
        return ResponseEntity.ok().header("X-Accel-Buffering", "no").body(watchers.add(courier));
    }

    @PostMapping("/{id}/release")
    JobViews.View release(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller courier) {
        return views.of(jobs.release(Order.parseId(id), courier.id(), () -> {}).freedFrom(courier.id()));
    }

    @PostMapping("/{id}/delivered")
    JobViews.View deliver(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller courier) {
        return views.of(jobs.deliver(Order.parseId(id), courier.id()).heldBy(courier.id()));
    }
}
