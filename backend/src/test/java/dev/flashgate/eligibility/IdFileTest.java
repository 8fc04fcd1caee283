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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdFileTest {
    private static final List<String> IDS = List.of("9007199254740993001", "007", "王小明1", "a@example.com");

    @TempDir
    Path folder;

    private record Read(IdCheck.Findings found, List<String> ids) {}

    private Read read(byte[] content, String column) throws IOException {
        try (var bytes = Files.newByteChannel(Files.write(folder.resolve("list"), content))) {
            var file = new IdFile(bytes, column);
            return new Read(file.check(), file.ids().toList());
        }
    }

    private List<String> read(byte[] content) throws IOException {
        return read(content, null).ids;
    }

    private Read read(String lines, String column) throws IOException {
        return read(lines.replace('~', '\n').getBytes(UTF_8), column);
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

    /** The file, the column asked for, and then the ids, the heading and the rows without an id, of guests and of totals. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            Customer ID,First Name,Email,Total Spent,Total Orders~'7012345678901,Ann,a@x.com,9.00,1~'7012345678902,Bo,,0.00,0 => => 7012345678901 7012345678902 / Customer ID 0 0 0
            Order Number,Customer ID,Email (Billing)~501,12,a@x.com~502,0,g@x.com~503,,h@x.com~504,15,b@x.com => => 12 15 / Customer ID 1 1 0
            ID,Name,Email,Group,Customer Since~41,Ann Lee,a@x.com,General,"Jan 5, 2026"~977,Bo,b@x.com,General, => => 41 977 / ID 0 0 0
            会员导出~导出时间：2026-11-01~序号,会员ID,昵称,消费金额~1,8801,甲,10~2,8802,乙,20~合计,2,,30 => => 8801 8802 / 会员ID 0 0 1
            订单编号,买家会员名,总金额~="3012345678901234567",tb_甲,9~="3012345678901234568",乙88,8 => 买家会员名 => tb_甲 乙88 / 买家会员名 0 0 0
            Email Address,First Name,State~Ann@X.com,Ann,ID~b@x.com,Bo,WA => email address => ann@x.com b@x.com / Email Address 0 0 0
            ,user_id,spent~0,17,1.5~1,,2.0~2,NaN,3~3,19,4.5 => => 17 19 / user_id 2 0 0
            November members;;~;;~No.;User ID;Spent~1;17;1,5~2;19;2~;Grand Total;3,5 => => 17 19 / User ID 0 0 1
            Members, November~id,name~17,Ann~19,Bo => => 17 19 / id 0 0 0
            Exported by,admin~User ID,4711~user_id,name~17,Ann => => 17 / user_id 0 0 0
            name,user_id,email~Total,17,oil@x.com~Sum,19,~Bo,21,~Total,3, => => 17 19 21 / user_id 0 0 1
            id,user_id~1,1~2,2 => => 1 2 / user_id 0 0 0
            id,name~1,Ann~2,Bo => id => 1 2 / id 0 0 0
            ID,id~17,1~19,2 => ID => 17 19 / ID 0 0 0
            id~1~2~3 => => 1 2 3 / id 0 0 0
            Username~alice~total~bob~Total => => alice total bob / Username 0 0 1
            Members~E-mail~A@x.com~b@x.com~Total: 2 => => a@x.com b@x.com / E-mail 0 0 1
            用户ID~user_id~17~用户ID~19~共2条 => => 17 19 / 用户ID 2 0 1
            alice~buyer~id~Bob@home~(4 rows) => => alice buyer id Bob@home / null 0 0 1
            auth0|5f7c~google-oauth2|1082 => => auth0|5f7c google-oauth2|1082 / null 0 0 0
            user_id~okta|5f7c~github|1082 => => okta|5f7c github|1082 / user_id 0 0 0
            ```csv~17~19~``` => => 17 19 / null 0 0 0
            name|user_id~Ann|17 => => 17 / user_id 0 0 0
            \u200B17\u00A0~="1-Mar"~007~7~12e45 => => 17 1-Mar 007 7 12e45 / null 0 0 0
            """)
    void anExportIsRead(String lines, String column, String expected) throws IOException {
        Read read = read(lines, column);
        IdCheck.Skipped skipped = read.found.skipped();
        assertThat("%s / %s %d %d %d"
                        .formatted(
                                String.join(" ", read.ids),
                                read.found.column(),
                                skipped.withoutId(),
                                skipped.guests(),
                                skipped.totals()))
                .isEqualTo(expected);
        assertThat(read.found.sample()).isEqualTo(read.ids.stream().limit(3).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,email~1,a@x.com~2,b@x.com | "id" may only number the rows; choose one with ?column=HEADING. The columns are "id" (1), "email" (a@x.com)
            email,ID~a@x.com,3~b@x.com,0~c@x.com,1 | "ID" may only number the rows
            ID,Username~17,alice | more than one column
            Customer ID,User ID~17,19 | more than one column
            Name,Email,Lineitem name,Id~#1001,a@x.com,Shoes,5501 | "Id" may be the id of an order
            Email Address,State~a@x.com,ID~b@x.com,WA | no heading says which column
            Card,Country~A17,ID~B19,SG | no heading says which column
            No.,Customer~1,Ann | The columns are "Customer" (Ann), "No." (1)
            ,email~0,a@x.com | The columns are "email" (a@x.com)
            1,alice~2,bob | line 1: has several columns
            17~19~user_id~21 | line 1: may be an id
            Members~1~2 | line 1: Members looks like a title
            Nickname~alice~bob | line 1: Nickname looks like a title
            November list~alice~bob | line 1: November list looks like a title
            VIP2026~17~19~21 | line 1: VIP2026 looks like a title
            user_id~17~19~Exported by admin | line 4: Exported by admin looks like a total or a note
            17~19~21~Totaal | line 4: Totaal looks like a total
            email~a@x.com~b@x.com~2 | line 4: 2 looks like a total
            name,user_id~Doe, J,1 | line 2: has more columns
            1~"2~3 | line 2: has a quote
            user_id,name~~17,"Ann~19,Bo | line 3: has a quote
            user_id~0~NULL | has no buyer ids in the column "user_id"
            user_id | has no buyer ids
            ~ | has no buyer ids
            user_id~1~1.23457E+18 | line 3: 1.23457E+18 has been rounded or formatted by a spreadsheet; export the column as text (column "user_id")
            1~~1,23457E+18 | line 3: 1,23457E+18 has been rounded
            user_id~1,234,567 | line 2: 1,234,567 has been rounded
            1234567890123450000 | line 1: 1234567890123450000 has only zeros after 15 digits
            1234567890123450~2234567890123450~3234567890123450 | has only zeros
            1234567890123456789~2234567890123450000~3234567890123450000 | line 2: 2234567890123450000 has only zeros
            000017~000019~21~004711 | line 3: 21 has lost the zeros
            """)
    void aDoubtfulFileIsRefusedWithItsCause(String lines, String refusal) {
        assertThatThrownBy(() -> read(lines, null)).isInstanceOf(Problem.class).hasMessageContaining(refusal);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1E+18",
                "1.2e18",
                "12.0",
                "12,00",
                "1,234",
                "1.234.567",
                "1 234",
                "1\u202F234",
                "1'234",
                "12,34,567",
                "1,234.00",
                "$1,234.00",
                "12 €",
                "12%",
                "1-Mar",
                "Mar-01",
                "01. Mrz",
                "3/1/2026",
                "2026/3/1",
                "2026-03-01 00:00:00",
                "3月1日",
                "12:30:00",
                "TRUE",
                "#####",
                "#NAME?",
                "#REF!",
                "138****1234"
            })
    void anIdThatWasChangedIsRefused(String id) {
        assertThatThrownBy(() -> read("name;user_id~Ann;17~Bo;" + id + "~Cy;19", null))
                .hasMessageStartingWith("line 3: " + id + " ");
    }

    @Test
    void longIdsThatEndInZerosByChanceAreKept() throws IOException {
        var random = new Random(1);
        for (int round = 0; round < 50; round++) {
            long lowest = Math.powExact(10L, 15 + round % 4);
            int zeroBits = any(random, List.of(0, 12));
            List<String> ids = random.longs(random.nextInt(10, 2000), 2 * lowest, 9 * lowest)
                    .mapToObj(id -> Long.toString(id >> zeroBits << zeroBits))
                    .toList();
            assertThat(read(String.join("~", ids), null).ids).isEqualTo(ids);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK | 用户ID,姓名~17,王小明
            GBK | name,user_id~Ann,17~合计,1
            ISO-8859-1 | user_id~José
            UTF-16LE | user_id~17
            UTF-16BE | 17~19
            """)
    void anotherEncodingIsToldJustThat(Charset charset, String lines) {
        assertThatThrownBy(() -> read(lines.replace('~', '\n').getBytes(charset)))
                .hasMessage("body: is not UTF-8 text; save it as CSV UTF-8");
    }
}
