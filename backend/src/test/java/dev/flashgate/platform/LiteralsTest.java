package dev.flashgate.platform;

class LiteralsTest {
    @Test
    void anyTextStaysOneHexLiteral() {
        var random = new Random(2);
        int[] alphabet = "'\"\\;-#{}$?\0\n a中😀".codePoints().toArray();
        for (int trial = 0; trial < 2000; trial++) {
            String text = random.ints(random.nextInt(12), 0, alphabet.length).mapToObj(i -> Character.toString(alphabet[i])).collect(joining());
            String literal = Literals.texts(List.of(text)).toString();
            assertThat(literal).matches("x'[0-9a-f]*'");
            assertThat(new String(HexFormat.of().parseHex(literal, 2, literal.length() - 1), UTF_8)).isEqualTo(text);
        }
    }

    @Test
    void rowsAndCasesAreSeparatedAsSqlWants() {
        assertThat(Literals.rows(List.of(1L, 2L), (row, n) -> row.number(n).text(null).instant(Instant.ofEpochMilli(n))))
                .hasToString("(1,NULL,TIMESTAMP'1970-01-01 00:00:00.001'),(2,NULL,TIMESTAMP'1970-01-01 00:00:00.002')");
        assertThat(Literals.cases(List.of(1L, 2L), n -> n, _ -> "a")).hasToString(" WHEN 1 THEN x'61' WHEN 2 THEN x'61'");
    }
}
