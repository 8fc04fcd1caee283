package dev.flashgate.web;

import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Answers once the backend serves. */
@RestController
class HealthController {
    @GetMapping("/admin/health")
    Map<String, Boolean> health() {
        return Map.of("ok", true);
    }
}
