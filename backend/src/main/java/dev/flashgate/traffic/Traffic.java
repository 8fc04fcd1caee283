package dev.flashgate.traffic;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.RedisScript;
import dev.flashgate.platform.Settings;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.UnifiedJedis;

/** Reads the counters. */
@RestController
public class Traffic {
    private static final RedisScript READ_PERIOD = RedisScript.named("read_period");
    private static final int MAX_PERIODS = 62;

    /** A whole sale's counts. Visitors are an estimate. */
    public record Totals(long views, long visitors, long buyers) {}

    /** How far the counts can be trusted. They are still rising while {@code counting}. */
    public record Coverage(
            boolean counting,
            @Nullable Instant buyersSince,
            @Nullable Instant lastLossAt) {}

    record Row(LocalDate start, long views, long visitors, long buyers, long returningBuyers) {}

    record Table(ZoneId timeZone, @JsonUnwrapped Coverage coverage, List<Row> periods) {}

    private final UnifiedJedis redis;
    private final Sales sales;
    private final Settings settings;

    Traffic(UnifiedJedis redis, Sales sales, Settings settings) {
        this.redis = redis;
        this.sales = sales;
        this.settings = settings;
    }

    public Totals totals(SaleRef sale) {
        return new Totals(
                Long.parseLong(requireNonNullElse(redis.get(TrafficKeys.of("views", sale.id())), "0")),
                redis.pfcount(TrafficKeys.of("visitors", sale.id())),
                redis.scard(TrafficKeys.of("tried", sale.id())));
    }

    public Coverage coverage() {
        List<String> state = redis.hmget(TrafficKeys.STATE, "buyersSince", "lostAt");
        return new Coverage(redis.exists(TrafficKeys.QUEUE), instant(state.get(0)), instant(state.get(1)));
    }

    /** Newest first. A period whose first day is no longer kept is left out, since it would look smaller than it was. */
    @GetMapping("/admin/traffic")
    Table table(
            @RequestParam(required = false) @Nullable String sale,
            @RequestParam(defaultValue = "day") String by,
            @RequestParam(defaultValue = "14") int periods) {
        if (periods < 1 || periods > MAX_PERIODS) {
            throw Problem.invalid("periods", Flaw.OUT_OF_RANGE, 1, MAX_PERIODS);
        }
        String scope = sale == null ? TrafficKeys.SITE : sales.require(sale).id();
        LocalDate today = LocalDate.now(settings.timeZone());
        LocalDate lastLost = LocalDate.ofInstant(Instant.now().minus(settings.keepCounts()), settings.timeZone());
        record Calendar(LocalDate current, Period length) {}
        Calendar calendar = switch (by) {
            case "day" -> new Calendar(today, Period.ofDays(1));
            case "week" -> new Calendar(today.with(DayOfWeek.MONDAY), Period.ofWeeks(1));
            case "month" -> new Calendar(today.withDayOfMonth(1), Period.ofMonths(1));
            default -> throw Problem.invalid("by", Flaw.NOT_A_CHOICE, "day, week or month");
        };
        return new Table(
                settings.timeZone(),
                coverage(),
                Stream.iterate(
                                calendar.current,
                                start -> start.isAfter(lastLost),
                                start -> start.minus(calendar.length))
                        .limit(periods)
                        .map(start -> read(scope, start, start.plus(calendar.length)))
                        .toList());
    }

    private Row read(String scope, LocalDate start, LocalDate end) {
        var keys = new ArrayList<>(List.of(TrafficKeys.SCRATCH));
        start.datesUntil(end)
                .forEach(day -> Collections.addAll(
                        keys,
                        TrafficKeys.of("views", scope, day),
                        TrafficKeys.of("visitors", scope, day),
                        TrafficKeys.of("buyers", scope, day),
                        TrafficKeys.of("first-number", TrafficKeys.SITE, day)));
        var sums = (List<?>) READ_PERIOD.run(redis, keys, List.of());
        return new Row(start, (Long) sums.get(0), (Long) sums.get(1), (Long) sums.get(2), (Long) sums.get(3));
    }

    private static @Nullable Instant instant(@Nullable String seconds) {
        return seconds == null ? null : Instant.ofEpochSecond(Long.parseLong(seconds));
    }
}
