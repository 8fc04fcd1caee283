package dev.flashgate.page;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import dev.flashgate.platform.Resources;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Loads the built-in template or the shop's, and tries it, so that a broken one stops start-up and not a sale. */
final class PageTemplate {
    private static final List<String> PARTIALS = List.of("head", "panel", "brand", "logo");

    private static final Pattern HAS_PANEL = Pattern.compile("\\bid=[\"']?panel\\b");

    private PageTemplate() {}

    /** The template escapes nothing: its values must be HTML already. */
    static Template load(String file, List<Map<String, Object>> samples) {
        String source = file.isEmpty() ? builtIn("sale") : read(Path.of(file));
        try {
            Template template = compile(source);
            List<String> pages = samples.stream().map(template::execute).toList();
            if (!pages.stream().allMatch(page -> HAS_PANEL.matcher(page).find())) {
                throw refusal(file, "gives buyers no way to buy: every sale's page needs {{>panel}}");
            } else if (!pages.stream().allMatch(page -> page.contains("<script"))) {
                throw refusal(file, "loads no script: every sale's page needs {{>head}}");
            }
            return template;
        } catch (MustacheException e) {
            throw refusal(file, "is broken: " + e.getMessage());
        }
    }

    /** It is the same for every collection, since its script reads the name from the address. */
    static String collectionPage(PageSettings settings) {
        return compile(builtIn("collection")).execute(settings.brand());
    }

    private static Template compile(String source) {
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .strictSections(true)
                .escapeHTML(false)
                .withLoader(PageTemplate::partial)
                .compile(source);
    }

    private static String read(Path file) {
        if (!file.isAbsolute()) {
            throw refusal(file, "must be an absolute path");
        }
        try {
            String source = Files.readString(file);
            if (source.isBlank()) {
                throw refusal(file, "is empty");
            }
            return source;
        } catch (CharacterCodingException e) {
            throw refusal(file, "must be in UTF-8");
        } catch (IOException e) {
            throw refusal(file, "is not a readable file");
        }
    }

    private static Reader partial(String name) {
        if (!PARTIALS.contains(name)) {
            throw new MustacheException("there is no partial " + name + ", only " + PARTIALS);
        }
        return new StringReader(builtIn(name));
    }

    private static String builtIn(String name) {
        return Bundles.linkIn(Resources.text("templates/" + name + ".html"));
    }

    private static IllegalArgumentException refusal(Object file, String cause) {
        return new IllegalArgumentException("flashgate.page.template " + file + " " + cause);
    }
}
