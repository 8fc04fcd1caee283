package dev.flashgate.demoshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/** Draws the shop's pages in English or Chinese, and knows where Flashgate's are. */
final class Pages {
    private final String publicUrl;
    private final Template template = Mustache.compiler().compile(Project.template("shop.html"));

    Pages(String publicUrl) throws IOException {
        this.publicUrl = publicUrl;
    }

    String sale(String id) {
        return publicUrl + "/s/" + URLEncoder.encode(id, UTF_8) + "/";
    }

    String board() {
        return publicUrl + "/couriers/";
    }

    /** A page that says one thing, which is named as in the wording. */
    void tell(Visit visit, int status, String message, Map<String, ?> details) throws IOException {
        var values = new HashMap<String, Object>(details);
        values.put("message", Map.of("name", message, "text", words(visit).getString(message)));
        show(visit, status, values);
    }

    void show(Visit visit, int status, Map<String, ?> content) throws IOException {
        var values = new HashMap<String, Object>(content);
        values.put("publicUrl", publicUrl);
        ResourceBundle words = words(visit);
        values.put("words", words.keySet().stream().collect(toMap(name -> name, words::getString)));
        if (visit.route().startsWith("GET ")) { // a link cannot repeat a form
            values.put("canSwitch", true);
            values.put("query", visit.query().replaceAll("^lang=\\w*&?", ""));
        }
        visit.send(status, template.execute(values));
    }

    private static ResourceBundle words(Visit visit) {
        return ResourceBundle.getBundle("dev.flashgate.demoshop.words", Locale.of(visit.language()));
    }
}
