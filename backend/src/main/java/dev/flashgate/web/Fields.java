package dev.flashgate.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.flashgate.platform.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.Currency;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.StringNode;

/** A request's JSON object, read strictly: each refusal names the field and the cause. */
public final class Fields {
    private static final int MAX_URL_LENGTH = 2000;
    private static final int MAX_QUOTED_LENGTH = 60;
    private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]*");
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final JsonMapper STRICT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxDocumentLength(256 * 1024)
                            .maxNestingDepth(8)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .build();

    private final JsonNode body;

    /** What stands before a field's name in a refusal, such as {@code items[3].} */
    private final String place;

    private Fields(JsonNode body, String place, Collection<String> known) {
        this.body = body;
        this.place = place;
        for (String name : body.propertyNames()) {
            if (!known.contains(name)) {
                throw invalid(shortened(name), Flaw.UNKNOWN_FIELD, String.join(", ", known));
            }
        }
    }

    public static Fields read(InputStream input, Collection<String> known) {
        JsonNode body;
        try {
            // Jackson's own decoder takes overlong forms, and so would read different bytes as the same id.
            var text = new PushbackReader(new InputStreamReader(input, UTF_8.newDecoder()));
            int first = text.read();
            if (first >= 0 && first != BYTE_ORDER_MARK) {
                text.unread(first);
            }
            body = STRICT.readTree(text);
        } catch (IOException | JacksonIOException e) {
            throw Problem.invalid("body", Flaw.NOT_UTF8);
        } catch (JacksonException e) {
            throw Problem.invalid("body", Flaw.NOT_JSON, e.getOriginalMessage());
        }
        if (!body.isObject()) {
            throw Problem.invalid("body", Flaw.NOT_AN_OBJECT);
        }
        return new Fields(body, "", known);
    }

    /** For fields that came in another form than JSON. */
    public static Fields of(JsonNode object, Collection<String> known) {
        return new Fields(object, "", known);
    }

    public Problem invalid(String name, Flaw flaw, Object... values) {
        return Problem.invalid(place + name, flaw, values);
    }

    /** Whether the field was sent, even as null. */
    public boolean mentions(String name) {
        return body.has(name);
    }

    public boolean has(String name) {
        return body.hasNonNull(name);
    }

    public String text(String name, int minLength, int maxLength) {
        return checkedText(name, required(name), minLength, maxLength);
    }

    public String slug(String name) {
        String slug = text(name, 1, 64);
        if (!SLUG.matcher(slug).matches()) {
            throw invalid(name, Flaw.NOT_A_SLUG);
        }
        return slug;
    }

    /** An id from another system, which is stored and compared as bytes. */
    public String foreignId(String name, int maxBytes) {
        String id = text(name, 1, maxBytes);
        if (id.getBytes(UTF_8).length > maxBytes) {
            throw invalid(name, Flaw.WRONG_BYTE_LENGTH, maxBytes);
        }
        if (id.equals(".") || id.equals("..") || id.indexOf('\0') >= 0) {
            throw invalid(name, Flaw.UNFIT_FOR_URL);
        }
        return id;
    }

    public long integer(String name, long min, long max) {
        JsonNode value = required(name);
        if (!value.isIntegralNumber()) {
            throw invalid(name, Flaw.NOT_WHOLE, shortened(value.toString()));
        }
        if (!value.canConvertToLong() || value.longValue() < min || value.longValue() > max) {
            throw invalid(name, Flaw.OUT_OF_RANGE, min, max);
        }
        return value.longValue();
    }

    public int integerOr(int fallback, String name, int min, int max) {
        return has(name) ? (int) integer(name, min, max) : fallback;
    }

    public boolean flag(String name) {
        JsonNode value = required(name);
        if (!value.isBoolean()) {
            throw invalid(name, Flaw.NOT_A_FLAG);
        }
        return value.booleanValue();
    }

    public <E extends Enum<E>> E choice(String name, E fallback) {
        if (!has(name)) {
            return fallback;
        }
        Set<E> choices = EnumSet.allOf(fallback.getDeclaringClass());
        String text = text(name, 1, 32);
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findAny()
                .orElseThrow(() -> invalid(
                        name,
                        Flaw.NOT_A_CHOICE,
                        choices.stream().map(Json::name).collect(joining(" or "))));
    }

    public Instant time(String name) {
        TemporalAccessor time;
        try {
            // Also as SQL and date(1) write it: with a space, or an offset without its colon.
            String text = text(name, 1, 64).replace(' ', 'T').replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2");
            time = DateTimeFormatter.ISO_DATE_TIME.parse(text);
        } catch (DateTimeParseException e) {
            throw invalid(name, Flaw.NOT_A_TIME);
        }
        if (!time.isSupported(ChronoField.OFFSET_SECONDS)) {
            throw invalid(name, Flaw.NO_OFFSET);
        }
        int year = time.get(ChronoField.YEAR);
        if (year < 2000 || year > 2999) {
            throw invalid(name, Flaw.WRONG_YEAR, 2000, 2999);
        }
        return Instant.from(time).truncatedTo(ChronoUnit.MILLIS);
    }

    /** An ISO 4217 code in either case, since some payment providers write them small. */
    public String currency(String name) {
        try {
            return Currency.getInstance(text(name, 3, 3).toUpperCase(Locale.ROOT))
                    .getCurrencyCode();
        } catch (IllegalArgumentException e) {
            throw invalid(name, Flaw.NOT_A_CURRENCY);
        }
    }

    public String url(String name) {
        return url(name, UnaryOperator.identity());
    }

    /** A URL with blanks in it, which must be sound once they are filled in. */
    public String url(String name, UnaryOperator<String> filledIn) {
        String url = text(name, 1, MAX_URL_LENGTH);
        try {
            var uri = new URI(filledIn.apply(url));
            if (uri.getHost() != null
                    && uri.getPort() <= 65535
                    && uri.getUserInfo() == null
                    && ("https".equals(uri.getScheme()) || "http".equals(uri.getScheme()))) {
                return url;
            }
        } catch (URISyntaxException e) {
            throw invalid(name, Flaw.NOT_A_URL, e.getReason());
        }
        throw invalid(name, Flaw.NOT_A_WEB_URL);
    }

    /** A full URL, or a path on the buyers' port. */
    public String urlOrPath(String name) {
        String text = text(name, 1, MAX_URL_LENGTH);
        return text.matches("/[\\w.~-][\\w./~%-]*") ? text : url(name);
    }

    public Fields object(String name, Collection<String> known) {
        JsonNode object = required(name);
        if (!object.isObject()) {
            throw invalid(name, Flaw.NOT_AN_OBJECT);
        }
        return new Fields(object, place + name + ".", known);
    }

    public List<Fields> objects(String name, int most, Collection<String> known) {
        JsonNode list = required(name);
        if (!list.isArray()
                || list.isEmpty()
                || list.size() > most
                || !list.valueStream().allMatch(JsonNode::isObject)) {
            throw invalid(name, Flaw.NOT_A_LIST, most);
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Fields(list.get(i), place + name + "[" + i + "].", known))
                .toList();
    }

    public Map<String, String> texts(String name, int maxEntries, int maxLength) {
        JsonNode object = required(name);
        if (!object.isObject() || object.size() > maxEntries) {
            throw invalid(name, Flaw.TOO_MANY_TEXTS, maxEntries);
        }
        var texts = new LinkedHashMap<String, String>();
        for (var entry : object.properties()) {
            String key = checkedText(name, StringNode.valueOf(entry.getKey()), 1, maxLength);
            texts.put(key, checkedText(name + "." + shortened(key), entry.getValue(), 0, maxLength));
        }
        return texts;
    }

    public JsonNode asSent() {
        return body;
    }

    private JsonNode required(String name) {
        if (!has(name)) {
            throw invalid(name, Flaw.REQUIRED);
        }
        return body.get(name);
    }

    private String checkedText(String name, JsonNode value, int minLength, int maxLength) {
        if (!value.isString()) {
            throw invalid(name, Flaw.NOT_TEXT);
        }
        String text = value.stringValue();
        if (text.codePointCount(0, text.length()) > maxLength || text.strip().length() < minLength) {
            throw invalid(name, Flaw.WRONG_LENGTH, minLength, maxLength);
        }
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw invalid(name, Flaw.HALF_SURROGATE);
        }
        return text;
    }

    private static String shortened(String text) {
        return text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
    }
}
