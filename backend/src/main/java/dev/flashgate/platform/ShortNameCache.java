package dev.flashgate.platform;

import java.security.Security;
import org.springframework.boot.context.event.ApplicationStartingEvent;
import org.springframework.context.ApplicationListener;

/**
 * A failover may move a host name, which the JVM would remember for 30 s. It reads these properties once, at its first
 * look-up, so they are set before any bean is made.
 */
class ShortNameCache implements ApplicationListener<ApplicationStartingEvent> {
    @Override
    public void onApplicationEvent(ApplicationStartingEvent event) {
        Security.setProperty("networkaddress.cache.ttl", "2");
        Security.setProperty("networkaddress.cache.negative.ttl", "1");
        // The last answer still serves while the name server is down.
        Security.setProperty("networkaddress.cache.stale.ttl", "30");
    }
}
