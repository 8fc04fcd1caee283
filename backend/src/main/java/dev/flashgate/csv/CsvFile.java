package dev.flashgate.csv;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The rows of a text file that are not empty. It can be read any number of times, one after the other. */
public final class CsvFile {
    public static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    private static final String MARKDOWN_FENCE = "```";

    private final SeekableByteChannel bytes;
    private final Charset charset;
    private final int start;

    public CsvFile(SeekableByteChannel bytes) throws IOException {
        this.bytes = bytes;
        var mark = ByteBuffer.allocate(3);
        bytes.position(0).read(mark);
        charset = mark.getChar(0) == 0xFEFF || mark.getChar(0) == 0xFFFE ? UTF_16 : UTF_8;
        start = mark.clear().equals(UTF_8.encode("\uFEFF")) ? mark.capacity() : 0;
        try {
            text().transferTo(Writer.nullWriter());
        } catch (CharacterCodingException _) {
            throw notUtf8();
        }
    }

    public Stream<Row> rows(char separator) throws IOException {
        Iterator<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(text())
                .iterator();
        return Stream.iterate(next(records, 0), row -> !row.equals(Row.END), row -> next(records, row.line()))
                .filter(row -> !row.isEmptyFrom(0) && !row.cell(0).startsWith(MARKDOWN_FENCE))
                .filter(row -> row.line() > 1 || !row.cell(0).startsWith("sep="));
    }

    /** The first rows, as far as they can be read with a separator that may be the wrong one. */
    public List<Row> top(char separator, int count) throws IOException {
        var top = new ArrayList<Row>();
        try {
            rows(separator).limit(count).forEach(top::add);
        } catch (Problem _) {
            // With the right separator, reading the whole file meets this again.
        }
        return top;
    }

    private Reader text() throws IOException {
        return Channels.newReader(bytes.position(start), charset);
    }

    private static Row next(Iterator<CsvRecord> records, long lastLine) {
        try {
            if (!records.hasNext()) {
                return Row.END;
            }
            CsvRecord record = records.next();
            // UTF-16 without its mark passes for UTF-8 that is full of these.
            if (record.getField(0).indexOf(0) >= 0) {
                throw notUtf8();
            }
            return new Row(record.getStartingLineNumber(), record.getFields());
        } catch (CsvParseException _) {
            throw Problem.inFile(lastLine + 1, null, Flaw.OPEN_QUOTE.with());
        }
    }

    private static Problem notUtf8() {
        return Problem.invalid("body", Flaw.FILE_NOT_UTF8);
    }
}
