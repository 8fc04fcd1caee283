package dev.flashgate.web;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be wrong with a field. The names are the API's {@code reason}, which the console translates, so they stay. */
public enum Flaw {
    REQUIRED("is required"),
    UNKNOWN_FIELD("is not a field of this call, which takes {fields}"),
    NOT_UTF8("is not UTF-8, or was cut off"),
    NOT_JSON("is not valid JSON: {error}"),
    NOT_AN_OBJECT("must be a JSON object"),
    NOT_A_PICTURE("must be a PNG, JPEG, WebP, GIF or AVIF picture"),
    NOT_TEXT("must be text, in quotes"),
    WRONG_LENGTH("must be from {min} to {max} characters long"),
    WRONG_BYTE_LENGTH("must be 1 to {max} bytes long"),
    HALF_SURROGATE("has half of a surrogate pair"),
    NOT_ASCII("must be printable ASCII"),
    UNFIT_FOR_URL("must be able to stand in a URL, so not . or .. and with no NUL"),
    NOT_A_SLUG("must be a slug: small letters, digits, - and _, starting with a letter or digit"),
    NOT_WHOLE("must be a whole number, not {value}"),
    NOT_WHOLE_UP_TO("must be a whole number of at most {max}"),
    OUT_OF_RANGE("must be from {min} to {max}"),
    ZERO("must not be 0"),
    NOT_A_FLAG("must be true or false"),
    NOT_A_CHOICE("must be {choices}"),
    WRONG_FORM("has the wrong form"),
    NOT_A_TIME("must be an ISO 8601 time with an offset, such as 2030-11-11T20:00:00+08:00"),
    NO_OFFSET("has no UTC offset; add one, such as Z or +08:00"),
    WRONG_YEAR("must be in the years {min} to {max}"),
    IN_THE_FUTURE("is in the future"),
    NOT_AFTER_START("must be after startsAt"),
    NOT_SOON("must be within the next {days} days"),
    NOT_A_CURRENCY("must be an ISO 4217 code, such as CNY or USD"),
    NOT_A_URL("is not a URL: {error}"),
    NOT_A_WEB_URL("must be an http or https URL with a host name and no user name"),
    TOO_MANY_TEXTS("must be an object of at most {max} texts"),
    NOT_A_LIST("must be a list of 1 to {max} objects"),
    REPEATED_ID("{id} is also the id of an earlier item"),
    NOT_WITH_ITEMS("must be left out, since each item has its own"),
    WRONG_TOTAL_STOCK("must have from 1 to {max} units in all"),
    NO_SUCH_ITEM("{id} is not an item of this sale"),
    ONLY_FOR_DRAWS("is only for a sale with mode draw"),
    ONLY_FOR_QUEUES("is only for a sale with mode queue"),
    ONLY_WITH_ENTRIES("is only for a sale with mode queue or draw"),
    NOT_CLAIMS(
            "must be an object of at most {max} claims, each with a text, a whole number, true or false, or a list of up to {values} of those"),
    NOT_A_BUYER("must be 1 to {max} bytes of UTF-8, and not 0"),
    NO_IDEMPOTENCY_KEY("send this header, with 1 to 255 ASCII characters that name this one change"),
    TOO_MUCH_STOCK("would take the stock above {max}"),
    TOO_LARGE_WITHDRAWAL("one call can withdraw at most {max} units"),
    NOT_A_KEY_NAME("takes small letters and digits, and after the first also - _ . and @"),
    RESERVED_KEY_NAME("belongs to a key in the settings"),
    NOT_A_CURSOR("must be the next value of an earlier page"),
    NOT_A_BATCH("must list 1 to {max} buyers, none of them 0"),
    NOT_PERCENT_ENCODED("is not properly percent-encoded"),
    BARE_SEMICOLON("must have each ; written as %3B"),
    NOT_HTTP("has a character that HTTP does not allow there"),
    BROKE_OFF("broke off before its end"),
    FILE_NOT_UTF8("is not UTF-8 text; save it as CSV UTF-8"),
    OPEN_QUOTE("has a quote that is not closed at the end of its cell"),
    NO_HEADINGS("has several columns and no headings; put user_id above the ids"),
    TOO_MANY_COLUMNS("has more columns than the heading; quote a cell that holds the separator"),
    REPEATED_HEADING("several columns have this heading; rename one in the file"),
    NO_SUCH_HEADING(
            "no such heading is in the first {rows} rows; choose one with ?column=HEADING. The columns are {columns}"),
    NO_ID_COLUMN(
            "no heading says which column holds the buyers' ids; choose one with ?column=HEADING. The columns are {columns}"),
    SEVERAL_ID_COLUMNS(
            "more than one column may hold the buyers' ids; choose one with ?column=HEADING. The columns are {columns}"),
    MAYBE_ORDER_IDS("{heading} may be the id of an order; choose one with ?column=HEADING. The columns are {columns}"),
    MAYBE_ROW_NUMBERS("{heading} may only number the rows; choose one with ?column=HEADING. The columns are {columns}"),
    NO_IDS("has no buyer ids; to let everyone take part, delete the list"),
    NO_IDS_IN_COLUMN("has no buyer ids in the column \"{heading}\"; to let everyone take part, delete the list"),
    TOO_MANY_IDS("is past the limit of {max} buyers"),
    ID_ABOVE_HEADING("may be an id, but stands above the heading; move or remove it"),
    ID_TOO_LONG("has an id of more than {max} bytes"),
    ID_WITH_CONTROL("has a line break or a control character in its id"),
    ID_FORMATTED("{id} has been rounded or formatted by a spreadsheet; export the column as text"),
    ID_CONVERTED("{id} has been made a date, time or truth value by a spreadsheet; export the column as text"),
    ID_IS_ERROR("{id} is a spreadsheet's error, not an id; export the column as text"),
    ID_ROUNDED("{id} has only zeros after 15 digits, so a spreadsheet has rounded it; export the column as text"),
    ID_UNPADDED("{id} has lost the zeros that the other ids start with; export the column as text"),
    ID_MASKED("{id} is masked or garbled; export the whole ids"),
    ID_IS_TITLE("{id} looks like a title or a heading; put user_id on the line above the first id"),
    ID_IS_NOTE("{id} looks like a total or a note; remove it, or move it up if it is an id"),
    NO_SALE_HEADINGS("has no row of headings, such as id, title and price, in its first {rows} rows"),
    UNKNOWN_HEADING("is not a heading that an import knows; remove the column, or use one of {headings}"),
    SAME_COLUMN("means the same as the column {other}; remove one"),
    MISSING_COLUMN("this column is missing; add it"),
    NO_HEADING_ABOVE("{value} has no heading above it; add one, or empty the column"),
    NO_SALES("has no sales below its headings"),
    TOO_MANY_ROWS("is past the limit of {sales} sales or {rows} rows; split the file"),
    REPEATED_SALE("line {first} has this id too; give this row another id, or an item"),
    ROWS_DISAGREE("differs from line {first} of the same sale; make them equal, or leave this cell empty"),
    EXISTS_OTHERWISE("the sale exists, and has \"{value}\" here; edit or delete the sale, or change the cell"),
    NOT_AN_AMOUNT("{value} is not an amount; write one such as 19.90 or 19,90"),
    AMBIGUOUS_AMOUNT("{value} can be read in two ways; write {whole} or {fraction}"),
    TOO_MANY_DECIMALS("{value} has more than the {digits} decimals of {currency}; round it"),
    OTHER_CURRENCY("{value} is not in {currency}; correct the amount or the currency"),
    UNREADABLE_TIME("{value} is not a date with a time of day; write one such as 2030-11-21 20:00"),
    AMBIGUOUS_DATE("{value} can be read in two ways; write the date as {dayFirst} or {monthFirst}"),
    NO_ZONE("{value} has no UTC offset; give the time zone of such times with ?zone=NAME"),
    NOT_A_ZONE("must be a time zone, such as Europe/Berlin or +08:00"),
    SKIPPED_TIME("{value} does not exist in {zone}, where the clocks go forward then; choose another time"),
    REPEATED_TIME("{value} comes twice in {zone}, where the clocks go back then; add {earlier} or {later} to it");

    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

    /** A flaw, with a value for each blank in its sentence. */
    public record Found(Flaw flaw, Map<String, String> values) {
        String sentence() {
            return BLANK.matcher(flaw.sentence)
                    .replaceAll(blank -> Matcher.quoteReplacement(values.get(blank.group(1))));
        }
    }

    final String sentence;

    Flaw(String sentence) {
        this.sentence = sentence;
    }

    /** The values are in the order of the blanks. */
    public Found with(Object... values) {
        var named = new LinkedHashMap<String, String>();
        BLANK.matcher(sentence)
                .results()
                .forEachOrdered(blank -> named.put(blank.group(1), values[named.size()].toString()));
        return new Found(this, named);
    }
}
