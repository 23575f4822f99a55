package dev.skewer.formats.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.formats.text.Source;
import dev.skewer.model.Limits;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;

/** Parses text FBX into records. Assimp has accepted the file already, so this looks for no faults of its own. */
final class FbxText {
    private enum Token {
        NAME,
        QUOTED,
        WORD,
        OPEN,
        CLOSE,
        END
    }

    private final Reader in;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder text = new StringBuilder();
    private int filled;
    private int at;
    private Token token = Token.END;

    private FbxText(Reader in) {
        this.in = in;
    }

    static FbxRecord parse(Source source) throws IOException {
        // Only keywords and numbers matter here, so any encoding of the names will do.
        try (Reader in = new InputStreamReader(source.bytes(), ISO_8859_1)) {
            FbxText parser = new FbxText(in);
            parser.advance();
            return new FbxRecord("", List.of(), parser.records(true, 1));
        }
    }

    /** Reads up to and including the brace that closes this level. */
    private List<FbxRecord> records(boolean wanted, int level) throws IOException {
        Limits.requireNesting(level);
        List<FbxRecord> records = new ArrayList<>();
        while (token != Token.CLOSE && token != Token.END) {
            String name = token == Token.NAME ? text.toString() : "";
            boolean kept = wanted && !FbxRecord.isSkipped(name);
            advance();
            List<Object> values = values(kept, name.equals("a"));
            List<FbxRecord> children = List.of();
            if (token == Token.OPEN) {
                advance();
                children = records(kept, level + 1);
            }
            if (kept) {
                records.add(new FbxRecord(name, values, children));
            }
        }
        advance();
        return records;
    }

    private List<Object> values(boolean kept, boolean isArray) throws IOException {
        List<Object> values = new ArrayList<>();
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (; token == Token.WORD || token == Token.QUOTED; advance()) {
            if (kept) {
                Object value = token == Token.QUOTED ? text.toString() : numberOrWord(text.toString());
                if (isArray) {
                    numbers.add(value instanceof Number number ? number.doubleValue() : Double.NaN);
                } else {
                    values.add(value);
                }
            }
        }
        return isArray ? List.<Object>of(numbers.build().toArray()) : values;
    }

    /** Ids need all 64 bits, which a double does not have. */
    private static Object numberOrWord(String word) {
        try {
            if (word.indexOf('.') < 0 && word.indexOf('e') < 0 && word.indexOf('E') < 0) {
                return Long.valueOf(word);
            }
            return Double.valueOf(word);
        } catch (NumberFormatException e) {
            return word;
        }
    }

    private void advance() throws IOException {
        text.setLength(0);
        int next = peek();
        for (boolean comment = false;
                next >= 0 && (comment || next <= ' ' || next == ',' || next == ';');
                next = peek()) {
            comment = next == ';' || (comment && next != '\n' && next != '\r');
            at++;
        }
        if (next < 0) {
            token = Token.END;
        } else if (next == '{' || next == '}') {
            token = next == '{' ? Token.OPEN : Token.CLOSE;
            at++;
        } else if (next == '"') {
            at++;
            takeUntil(letter -> letter == '"');
            at++;
            token = Token.QUOTED;
        } else {
            takeUntil(letter -> letter <= ' ' || ",:;{}\"".indexOf(letter) >= 0);
            while (peek() == ' ' || peek() == '\t') {
                at++;
            }
            token = peek() == ':' ? Token.NAME : Token.WORD;
            at += token == Token.NAME ? 1 : 0;
        }
    }

    private void takeUntil(IntPredicate ends) throws IOException {
        for (int next = peek(); next >= 0 && !ends.test(next); next = peek()) {
            text.append((char) next);
            at++;
        }
    }

    private int peek() throws IOException {
        if (at >= filled) {
            filled = in.read(buffer);
            at = 0;
        }
        return filled < 0 ? -1 : buffer[at];
    }
}
