package dev.flashgate.access;

import dev.flashgate.platform.Settings;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RestController;

/** Tells a key's holder, such as the console, what it may do. */
@RestController
class SessionController {
    record Session(String name, Role role, boolean readOnly, List<String> calls, ZoneId timeZone, Instant serverTime) {}

    private final Settings settings;

    SessionController(Settings settings) {
        this.settings = settings;
    }

    @GetMapping("/admin/session")
    Session session(@RequestAttribute(AccessFilter.KEY) Key key) {
        return new Session(
                key.name(),
                key.role(),
                Calls.onlyReads(key.role()),
                Calls.of(key.role()),
                settings.timeZone(),
                Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }
}
