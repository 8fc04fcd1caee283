package dev.flashgate.monitor;

import dev.flashgate.media.Pictures;
import dev.flashgate.monitor.Finding.Cause;
import dev.flashgate.monitor.Finding.Result;
import dev.flashgate.platform.Settings;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Listing;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Terms;
import dev.flashgate.webhook.Backlog;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The pre-flight checks of what an operator has set in a sale. */
@Component
class SaleChecks {
    private final Pictures pictures;
    private final Backlog webhooks;
    private final String publicUrl;

    SaleChecks(Pictures pictures, Backlog webhooks, Settings settings) {
        this.pictures = pictures;
        this.webhooks = webhooks;
        publicUrl = settings.publicUrl();
    }

    Finding status(Terms terms) {
        return terms.hasEnded() ? Finding.failed(Cause.ENDED, "") : Finding.of(!terms.paused(), Cause.PAUSED, "");
    }

    /** No other host is asked for a picture: any reader could then make a backend call an address. */
    Finding pictures(Listing listing, Catalog catalog) {
        List<String> all = Stream.concat(
                        Stream.ofNullable(listing.imageUrl()),
                        catalog.items().stream().flatMap(item -> Stream.ofNullable(item.imageUrl())))
                .map(url -> url.startsWith(publicUrl + "/") ? url.substring(publicUrl.length()) : url)
                .distinct()
                .toList();
        List<String> missing = all.stream()
                .filter(url -> url.startsWith("/") && !pictures.isServed(url))
                .toList();
        List<String> elsewhere =
                all.stream().filter(url -> !url.startsWith("/")).toList();
        if (!missing.isEmpty()) {
            return Finding.failed(Cause.MISSING_PICTURE, String.join(", ", missing));
        } else if (!elsewhere.isEmpty()) {
            return new Finding(Result.NOT_USED, Cause.PICTURE_ELSEWHERE, String.join(", ", elsewhere));
        }
        return all.isEmpty() ? Finding.NOT_USED : Finding.ok("");
    }

    Finding login(Listing listing) {
        return address(listing.loginUrl(), Cause.NO_LOGIN_URL);
    }

    Finding checkout(Listing listing, Catalog catalog) {
        return catalog.items().stream().allMatch(item -> item.price() == 0)
                ? Finding.NOT_USED
                : address(listing.checkoutUrl(), Cause.NO_CHECKOUT_URL);
    }

    Finding webhook(Sale sale) {
        String url = sale.listing().webhookUrl();
        if (url == null) {
            return Finding.NOT_USED;
        }
        long failed = webhooks.of(sale).failed();
        return webhooks.obstacle(url)
                .map(obstacle -> Finding.failed(
                        obstacle.answered() ? Cause.WEBHOOK_ERROR : Cause.WEBHOOK_UNREACHABLE, obstacle.detail()))
                .orElse(failed == 0 ? Finding.ok(url) : Finding.failed(Cause.WEBHOOKS_FAILED, Long.toString(failed)));
    }

    private static Finding address(@Nullable String url, Cause ifNone) {
        return url == null ? Finding.failed(ifNone, "") : Finding.ok(url);
    }
}
