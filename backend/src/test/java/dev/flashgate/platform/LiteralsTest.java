package dev.flashgate.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LiteralsTest {
    @Test
    void anyTextStaysOneLiteral() {
        var random = new Random(2);
        int[] alphabet = "'\"\\;-#{}$?\0\n a中😀".codePoints().toArray();
        for (int trial = 0; trial < 2000; trial++) {
            String text = random.ints(random.nextInt(12), 0, alphabet.length)
                    .mapToObj(i -> Character.toString(alphabet[i]))
                    .collect(joining());
            String literal = Literals.texts(List.of(text)).toString();
            assertThat(literal).matches("x'[0-9a-f]*'|'[\\w-]*'");
            String content = literal.substring(literal.indexOf('\'') + 1, literal.length() - 1);
            assertThat(literal.startsWith("x") ? new String(HexFormat.of().parseHex(content), UTF_8) : content)
                    .isEqualTo(text);
        }
    }

    @Test
    void rowsAndCasesAreSeparatedAsSqlWants() {
        assertThat(Literals.rows(
                        List.of(1L, 2L), (row, n) -> row.number(n).text(null).instant(Instant.ofEpochMilli(n))))
                .hasToString("(1,NULL,TIMESTAMP'1970-01-01 00:00:00.001'),(2,NULL,TIMESTAMP'1970-01-01 00:00:00.002')");
        assertThat(Literals.byOrder(List.of(1L, 2L), n -> n, _ -> "a")).hasToString("ELT(FIELD(order_id,1,2),'a','a')");
        assertThat(Literals.orderIdIn(List.of(9L, 1L)))
                .hasToString("order_id BETWEEN 1 AND 9 AND 0 + order_id IN (9,1)");
        assertThat(Literals.orderIdIn(List.of(900L, 1L))).hasToString("order_id IN (900,1)");
    }
}
