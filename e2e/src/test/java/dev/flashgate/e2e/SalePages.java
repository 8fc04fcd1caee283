package dev.flashgate.e2e;

import java.util.Map;

/** What tests of the buyers' pages do to a browser. */
final class SalePages {
    private SalePages() {}

    /** A buyer's sign-in outlasts its tab. */
    static void forgetSignIn(Browser browser, Site site) {
        browser.driver.executeCdpCommand(
                "Storage.clearDataForOrigin", Map.of("origin", site.keys.publicUrl(), "storageTypes", "local_storage"));
    }

    static String addressOf(TestSale sale) {
        return sale.site().keys.publicUrl() + "/s/" + sale.id() + "/";
    }

    /** A headless tab is never left, so it is only told that the buyer is back. */
    static void comeBack(Browser browser) {
        browser.driver.executeScript("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
    }
}
