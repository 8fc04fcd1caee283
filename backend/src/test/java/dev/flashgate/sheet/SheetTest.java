package dev.flashgate.sheet;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.flashgate.csv.CsvFile;
import dev.flashgate.platform.Json;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

/** In these files @ stands for a start and an end. */
class SheetTest {
    private static final String HEADINGS = "id,title,currency,startsAt,endsAt,item,price,stock,sku\n";
    private static final String SHOES = HEADINGS + "shoe,Shoe,EUR,@,42.5,10,3,007\nshoe,,,,,XL,12,4,\n";

    @TempDir
    Path folder;

    private final Map<String, ObjectNode> existing = new HashMap<>();

    private List<Sheet.Entry> read(String text) throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.csv"), text.replace("@", "2030-01-01 10:00Z,2030-01-02 10:00Z"));
        try (var bytes = Files.newByteChannel(file)) {
            return Sheet.read(new CsvFile(bytes), null, id -> Optional.ofNullable(existing.get(id)));
        }
    }

    private List<String> mistakes(String text) {
        return Json.MAPPER
                .readTree(assertThrows(Problem.class, () -> read(text)).json())
                .path("errors")
                .valueStream()
                .map(error -> Stream.of("line", "column", "reason")
                        .map(name -> error.path(name).asString("-"))
                        .collect(joining(" ")))
                .toList();
    }

    @Test
    void rowsWithOneIdAreItsItemsEvenUnderMergedCells() throws IOException {
        List<Sheet.Entry> sales = read(SHOES + ",,,,,红 M,\"10,00\",5,\nlamp,Lamp,EUR,@,,5,\"1,000\",L\n");
        assertThat(sales.getFirst().given().path("items").toString().replace('"', '\''))
                .isEqualTo("[{'title':'42.5','stock':3,'sku':'007','id':'42-5'},"
                        + "{'title':'XL','price':1200,'stock':4,'id':'xl'},{'title':'红 M','stock':5,'id':'u7ea2-m'}]");
        assertThat(sales).map(sale -> sale.complete().path("stock").asInt()).containsExactly(12, 1000);
        assertThat(sales).map(sale -> sale.given().path("sku").asString("-")).containsExactly("-", "L");
    }

    @Test
    void aTitleLineAndAnotherSeparatorChangeNothing() throws IOException {
        String saved = "\uFEFFPrice list, autumn\n;;\n"
                + SHOES.replace("@", "2030/1/1 10:00Z,2.1.2030 10:00Z").replace(',', ';');
        assertThat(read(saved).getFirst().given())
                .isEqualTo(read(SHOES).getFirst().given());
    }

    @Test
    void everyBadCellIsNamedOnceAndNoGoodOne() {
        assertThat(mistakes(HEADINGS + """
                        Bad Id,,EURO,@,,abc,0,1.2E+12
                        shoe,Shoe,EUR,@,S,1.299,,
                        shoe,Boot,,,,s,,2.5,
                        lamp,Lamp,EUR,2030-01-02 10:00Z,2030-01-01 10:00Z,,1,1,
                        lamp,Lamp,EUR,@,,1,1,
                        split,Split,EUR,@,,19,90,5,
                        local,Local,EUR,2030-01-01 10:00,2030-01-02 10:00,,1,1,
                        """))
                .containsExactlyInAnyOrder(
                        "2 id not_a_slug",
                        "2 title required",
                        "2 currency wrong_length",
                        "2 price not_an_amount",
                        "2 stock out_of_range",
                        "2 sku id_formatted",
                        "3 price ambiguous_amount",
                        "3 stock required",
                        "4 title rows_disagree",
                        "4 item repeated_id",
                        "4 stock not_whole",
                        "5 endsAt not_after_start",
                        "6 id repeated_sale",
                        "7 - too_many_columns",
                        "8 startsAt no_zone");
    }

    @Test
    void headingsMustBeKnownSingleAndComplete() {
        assertThat(mistakes("id,title,Name,currency,start,end,prize,stock\na,A,A,EUR,@,1,1\nb,B,B,EUR,@,1,1"))
                .containsExactly("1 Name same_column", "1 prize unknown_heading", "1 price missing_column");
    }

    @Test
    void aQueueHasItsRulesAndClaimsKeepTheirTypes() throws IOException {
        String headings =
                "id,title,currency,start,end,price,stock,mode,turnSeconds,pace,maxHolds,requires.tier,requires.human\n";
        String file = headings + "a,A,EUR,@,1,1,Fair line,30,600,2,\"gold, 7，007, \"\"8\"\", \"\"a,b\"\"\",TRUE\n";
        ObjectNode sale = read(file).getFirst().complete();
        assertThat(Stream.of("mode", "turnSeconds", "releasePerMinute", "maxHolds", "requires"))
                .map(name -> sale.path(name).toString().replace('"', '\''))
                .containsExactly("'queue'", "30", "600", "2", "{'tier':['gold',7,'007','8','a,b'],'human':true}");

        existing.put("a", sale);
        assertThat(mistakes(file.replace("TRUE", "false"))).containsExactly("2 requires.human exists_otherwise");
        assertThat(mistakes(headings + "b,B,EUR,@,1,1,,30,600,,\"gold,,staff\",\nc,C,EUR,@,1,1,kew,30,,,,\n"))
                .containsExactlyInAnyOrder(
                        "2 turnSeconds only_for_queues",
                        "2 pace only_with_entries",
                        "2 requires not_claims",
                        "3 mode not_a_choice");
    }

    @Test
    void theListOfMistakesHasAnEnd() {
        assertThat(mistakes(HEADINGS + ",A,EUR,@,,1,1,\n".repeat(500))).hasSize(Mistakes.MAX_LISTED);
    }

    @Test
    void aSaleThatExistsMustHaveTheFilesValues() throws IOException {
        existing.put("shoe", read(SHOES).getFirst().complete().put("description", "Not in the file"));
        assertThat(read(SHOES).getFirst().exists()).isTrue();
        assertThat(mistakes(SHOES.replace("007", "").replace(",12,", ",13,")))
                .containsExactly("2 sku exists_otherwise", "3 price exists_otherwise");
        assertThat(mistakes(SHOES + "shoe,,,,,S,,1,")).containsExactly("2 item exists_otherwise");
    }

    @Test
    void theConsolesLabelsAreHeadings() throws IOException {
        assertThat(Pattern.compile("\"field\\.(\\w+)\": \\[\"(.+)\", \"(.+)\"]")
                        .matcher(Files.readString(Path.of("../web/console/words.js")))
                        .results())
                .hasSizeGreaterThan(20)
                .allSatisfy(label -> assertThat(Stream.of(label.group(2), label.group(3)))
                        .map(text ->
                                Column.called(text).map(column -> column.field).orElse(text))
                        .containsOnly(label.group(1)));
    }
}
