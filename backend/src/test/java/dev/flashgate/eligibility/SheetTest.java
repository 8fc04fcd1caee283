package dev.flashgate.eligibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flashgate.web.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest {
    private static final List<String> IDS = List.of("9007199254740993001", "007", "王小明1", "a@example.com");

    @TempDir
    Path folder;

    private List<String> read(byte[] content) throws IOException {
        var sheet = new Sheet(Files.write(folder.resolve("list"), content), null);
        try (Stream<Sheet.Cell> checked = sheet.cells();
                Stream<Sheet.Cell> cells = sheet.cells()) {
            IdCheck.count(checked, sheet.heading() != null);
            return cells.map(Sheet.Cell::text).toList();
        }
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void everyWayOfSavingGivesTheSameIds() throws IOException {
        var random = new Random(1);
        for (int round = 0; round < 500; round++) {
            String separator = any(random, List.of(",", ";", "\t"));
            String cell = any(random, List.of("%s", "\"%s\"", " %s ", "\"=\"\"%s\"\"\""));
            boolean wide = random.nextBoolean();
            String row = wide
                    ? any(
                            random,
                            List.of("7" + separator + "%s" + separator + "\"Doe, J; Jr\"", "%s" + separator + "x"))
                    : "%s";
            var lines = new ArrayList<String>();
            if (wide || random.nextBoolean()) {
                lines.add(any(random, List.of("", "Members, November", "sep=" + separator)));
                lines.add(
                        row.replace("7", "id").formatted(any(random, List.of("user_id", "User ID", "USERID", "用户ID"))));
            }
            for (String id : IDS) {
                lines.add(row.formatted(cell.formatted(id)));
                lines.addAll(any(random, List.of(List.of(), List.of(""), List.of(wide ? separator : " "))));
            }
            String text = String.join(any(random, List.of("\n", "\r\n", "\r")), lines);
            Charset charset = any(random, List.of(UTF_8, StandardCharsets.UTF_16LE));
            assertThat(read(((!charset.equals(UTF_8) || random.nextBoolean() ? "\uFEFF" : "") + text)
                            .getBytes(charset)))
                    .as(text)
                    .isEqualTo(IDS);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            user_id~1~1.23457E+18 | line 3: 1.23457E+18 has been rounded
            1~~1,23457E+18 | line 3: 1,23457E+18 has been rounded
            12.0~13.0 | line 1: 12.0 has been rounded or formatted
            1234567890123450000~2234567890123450000~3234567890123450000 | line 1: every long id ends in zeros
            Members~1~2 | line 1: looks like a title
            November list~alice~bob | line 1: looks like a title
            1,alice~2,bob | line 1: has several columns
            name,user_id~a,1~b, | line 3: needs a buyer id
            name,user_id~Doe, J,1 | line 2: has more columns
            1~0 | line 2: needs a buyer id
            1~"2~3 | line 2: has a quote
            user_id | has no buyer ids
            """)
    void aDoubtfulFileIsRefusedWithItsLine(String lines, String refusal) {
        assertThatThrownBy(() -> read(lines.replace('~', '\n').getBytes(UTF_8)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(refusal);
    }

    @Test
    void anotherEncodingIsRefusedOnlyWhereItSpoilsAnId() throws IOException {
        Charset gbk = Charset.forName("GBK");
        assertThat(read("user_id,name\n1,王小明".getBytes(gbk))).containsExactly("1");
        assertThatThrownBy(() -> read("1\n王小明".getBytes(gbk))).hasMessageContaining("line 2: is not UTF-8");
    }
}
