package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Numbers;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A stream of JSON as people type it, with comments and trailing commas. Each method reads the current value. */
final class JsonInput {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION, StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final JsonParser parser;
    private final Migration migration;

    /** Reads the current value. */
    interface Value<T> {
        T read(JsonInput in) throws IOException;
    }

    JsonInput(Reader text, Migration migration) throws IOException {
        this.parser = FACTORY.createParser(text);
        this.migration = migration;
    }

    /** At the value that {@code json} spells. */
    static JsonInput of(String json) throws IOException {
        JsonInput in = new JsonInput(new StringReader(json), Migration.NONE);
        in.next();
        return in;
    }

    @Nullable
    JsonToken next() throws IOException {
        return parser.nextToken();
    }

    boolean is(JsonToken token) {
        return parser.hasToken(token);
    }

    /** Moves to the value of the next field and returns its name; null at the end of the object. */
    @Nullable
    String nextField() throws IOException {
        String name = parser.nextFieldName();
        if (name != null) {
            name = migration.nameOf(name, parser.getParsingContext());
            parser.nextToken();
        }
        return name;
    }

    /** Moves to the next item; false at the end of the list. */
    boolean nextItem() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    void expectObject() throws IOException {
        expect(is(JsonToken.START_OBJECT), "an object in { }");
    }

    void expectList() throws IOException {
        expect(is(JsonToken.START_ARRAY), "a list in [ ]");
    }

    /** A number is taken as text too, since ids and names are often typed without quotes. */
    String text() throws IOException {
        expect(is(JsonToken.VALUE_STRING) || isNumber(), "text in quotes");
        return parser.getText();
    }

    /** Text whose letter case and surrounding spaces do not matter. */
    String word() throws IOException {
        return text().strip().toLowerCase(Locale.ROOT);
    }

    boolean flag() throws IOException {
        expect(parser.currentToken().isBoolean(), "true or false");
        return parser.getBooleanValue();
    }

    double number() throws IOException {
        expect(isNumber(), "a number");
        return Limits.requireNumber(parser.getDoubleValue());
    }

    double[] numbers(int count) throws IOException {
        expect(is(JsonToken.START_ARRAY), "a list of numbers in [ ]");
        double[] numbers = new double[count];
        int found = 0;
        for (; nextItem(); found++) {
            numbers[Math.min(found, count - 1)] = number();
        }
        if (found != count) {
            throw new UserError("expected " + count + " numbers, but found " + found);
        }
        return numbers;
    }

    <T> List<T> list(Value<T> item) throws IOException {
        return list(item, Integer.MAX_VALUE);
    }

    <T> List<T> list(Value<T> item, int longest) throws IOException {
        List<T> items = new ArrayList<>();
        for (expectList(); nextItem(); ) {
            items.add(item.read(this));
            if (items.size() > longest) {
                throw new UserError("the list is longer than the limit of " + Decimals.count(longest) + " items");
            }
        }
        return items;
    }

    /** A list in which no two items have the same id. */
    <T> List<T> listWithIds(Value<T> item, Function<T, String> idOf) throws IOException {
        Set<String> ids = new HashSet<>();
        return list(in -> {
            T read = item.read(in);
            if (!ids.add(idOf.apply(read))) {
                throw new UserError("duplicate id: " + Messages.quote(idOf.apply(read)) + " is used twice");
            }
            return read;
        });
    }

    /** The constant whose word the text is. */
    <E> E choice(List<E> constants, Function<E, String> wordOf) throws IOException {
        String word = word();
        return constants.stream()
                .filter(constant -> wordOf.apply(constant).equals(word))
                .findFirst()
                .orElseThrow(() -> new UserError("expected one of "
                        + Messages.listed(constants.stream().map(wordOf).toList()) + ", but found "
                        + Messages.quote(word)));
    }

    Vec3 vector() throws IOException {
        double[] parts = numbers(3);
        return new Vec3(parts[0], parts[1], parts[2]);
    }

    /** The value as strict JSON on one line, with every digit of its numbers. */
    String raw() throws IOException {
        StringBuilder out = new StringBuilder();
        copy(out);
        return out.toString();
    }

    private void copy(StringBuilder out) throws IOException {
        String separator = "";
        if (is(JsonToken.START_OBJECT)) {
            out.append('{');
            for (String name = nextField(); name != null; name = nextField(), separator = ", ") {
                JsonLine.quote(name, out.append(separator)).append(": ");
                copy(out);
            }
            out.append('}');
        } else if (is(JsonToken.START_ARRAY)) {
            out.append('[');
            for (; nextItem(); separator = ", ") {
                copy(out.append(separator));
            }
            out.append(']');
        } else if (is(JsonToken.VALUE_STRING)) {
            JsonLine.quote(parser.getText(), out);
        } else {
            String text = parser.getText();
            boolean typedLoosely = isNumber() && !parser.isNaN() && text.matches("\\+.*|-?\\..*|.*\\.(\\D.*)?");
            out.append(typedLoosely ? Decimals.exact(Numbers.parse(text)) : text);
        }
    }

    private boolean isNumber() {
        return is(JsonToken.VALUE_NUMBER_INT) || is(JsonToken.VALUE_NUMBER_FLOAT);
    }

    private void expect(boolean found, String wanted) throws IOException {
        if (!found) {
            throw new UserError("expected " + wanted + ", but found " + Messages.quote(parser.getText()));
        }
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    /** The line and column of the current token, and the way to it: {@code line 3, column 9 (objects[2].size)}. */
    String place() {
        String path = parser.getParsingContext()
                .pathAsPointer()
                .toString()
                .replaceAll("/(\\d+)", "[$1]")
                .replace('/', '.')
                .replaceFirst("^\\.", "");
        String shown = path.length() > 80 ? "…" + path.substring(path.length() - 60) : path;
        return lineAndColumn(parser.currentTokenLocation())
                + (shown.isEmpty() ? "" : " (" + Messages.printable(shown) + ")");
    }

    static String lineAndColumn(JsonLocation location) {
        return "line " + location.getLineNr() + ", column " + Math.max(1, location.getColumnNr());
    }

    /** Jackson's error message, without its references to Jackson's own settings. */
    static String causeOf(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "the text ends too early; the file may be cut short, or a bracket or quote is not closed";
        }
        if (message.matches("(?s).*code 82(16|17|20|21|22) .*")) {
            return "a curly quotation mark, as word processors write them; JSON needs straight ones (\")";
        }
        if (message.contains("'`' (code 96)")) {
            return "a ` mark, as round code in a chat or a README; delete the lines that start with ```";
        }
        return "not valid JSON: "
                + Messages.printable(
                        message.replaceAll("(?s)  \\(for \\w+ starting at.*|, from `[^`]*`|: enable `.*", ""));
    }
}
