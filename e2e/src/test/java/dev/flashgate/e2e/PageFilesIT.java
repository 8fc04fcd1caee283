package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a first visit loads, and what a browser gets where there is no page. */
class PageFilesIT {
    private final Site site = Site.shared();

    @Test
    void aPageLoadsOneScriptAndOneStyleSheetThatAreKeptForEver() {
        TestSale sale = site.saleOfSizes(1, List.of(1, 1), fields -> fields.put("collection", "bundled"));
        for (String page : List.of("/s/" + sale.id() + "/", "/c/bundled/")) {
            List<String> files = Pattern.compile("\"(/[^\"]+\\.(js|css))\"")
                    .matcher(asBrowser(page).expect(200).text())
                    .results()
                    .map(found -> found.group(1))
                    .toList();
            assertThat(files).hasSize(2);
            for (String file : files) {
                Reply bundle = Site.send("GET", site.keys.publicUrl() + file, null, "", "Accept-Encoding", "gzip");
                assertThat(bundle.expect(200).header("Cache-Control")).contains("immutable");
                assertThat(bundle.header("Content-Encoding")).isEqualTo("gzip");

                Reply ofAnotherRelease =
                        asBrowser(file.replaceFirst("\\.\\w+\\.", ".AAAAAAAA.")).expect(302);
                assertThat(ofAnotherRelease.header("Cache-Control")).isEqualTo("no-store");
                asBrowser(ofAnotherRelease.header("Location")).expect(200);
            }
        }
    }

    @Test
    void aBrowserGetsAPageWhereThereIsNoSale() {
        TestSale deleted = site.sale(1);
        site.admin("DELETE", "/admin/sales/" + deleted.id(), null).expect(204);
        for (String path : List.of("/s/typo/", "/s/Typo/", "/s/demo/more", "/c/No/", "/s/" + deleted.id() + "/")) {
            Reply page = asBrowser(path).expect(404);
            assertThat(page.header("Content-Type")).startsWith("text/html");
            assertThat(page.text()).contains("There is no sale here", "没有这场抢购");
        }
        assertThat(asBrowser("/api/sales/typo").verdict()).isEqualTo("404 no_such_sale");
    }

    private Reply asBrowser(String path) {
        return Site.send("GET", site.keys.publicUrl() + path, null, "", "Accept", "text/html,*/*;q=0.8");
    }
}
