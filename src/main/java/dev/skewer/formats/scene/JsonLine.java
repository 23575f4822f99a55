package dev.skewer.formats.scene;

import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.Extras;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds one JSON object on one line, with numbers in their shortest exact form. */
public final class JsonLine {
    private final StringBuilder out = new StringBuilder(160).append('{');
    private final String comma;
    private final String colon;

    private JsonLine(String comma, String colon) {
        this.comma = comma;
        this.colon = colon;
    }

    /** With spaces, for people. */
    public static JsonLine spaced() {
        return new JsonLine(", ", ": ");
    }

    /** Without spaces, for programs. */
    public static JsonLine compact() {
        return new JsonLine(",", ":");
    }

    /** Adds nothing for null. */
    public JsonLine text(String name, @Nullable String value) {
        if (value != null) {
            quote(value, field(name));
        }
        return this;
    }

    public JsonLine textOrNull(String name, @Nullable String value) {
        return value == null ? raw(name, "null") : text(name, value);
    }

    public JsonLine numberOrNull(String name, @Nullable Double value) {
        return value == null ? raw(name, "null") : number(name, value);
    }

    /** JSON has no infinity, so that is written as null. */
    public JsonLine number(String name, double value) {
        return raw(name, spell(value));
    }

    public JsonLine flag(String name, boolean value) {
        return raw(name, Boolean.toString(value));
    }

    public JsonLine vector(String name, Vec3 value) {
        return numbers(name, value.x(), value.y(), value.z());
    }

    public JsonLine numbers(String name, double... values) {
        field(name).append('[');
        for (int i = 0; i < values.length; i++) {
            out.append(i == 0 ? "" : comma).append(spell(values[i]));
        }
        out.append(']');
        return this;
    }

    public JsonLine numbers(String name, List<Double> values) {
        return numbers(name, values.stream().mapToDouble(Double::doubleValue).toArray());
    }

    public JsonLine texts(String name, List<String> values) {
        return raw(name, values.stream().map(JsonLine::quoted).collect(Collectors.joining(comma, "[", "]")));
    }

    public JsonLine object(String name, JsonLine value) {
        field(name).append(value.out).append('}');
        return this;
    }

    public JsonLine objects(String name, List<JsonLine> values) {
        field(name).append('[');
        for (int i = 0; i < values.size(); i++) {
            out.append(i == 0 ? "" : comma).append(values.get(i).out).append('}');
        }
        out.append(']');
        return this;
    }

    /** Adds a value that is JSON text already. */
    public JsonLine raw(String name, String json) {
        field(name).append(json);
        return this;
    }

    JsonLine extras(Extras extras) {
        extras.fields().forEach(this::raw);
        return this;
    }

    /** The fields so far, without braces. */
    public String fields() {
        return out.substring(1);
    }

    /** The text so far, without the closing brace. */
    CharSequence unclosed() {
        return out;
    }

    @Override
    public String toString() {
        return out + "}";
    }

    private StringBuilder field(String name) {
        return quote(name, out.append(out.length() > 1 ? comma : "")).append(colon);
    }

    /** {@code value} as JSON. */
    public static String spell(double value) {
        return Double.isFinite(value) ? Decimals.exact(value) : "null";
    }

    /** {@code text} as a JSON string. */
    public static String quoted(String text) {
        return quote(text, new StringBuilder()).toString();
    }

    /** Appends {@code text} as a JSON string. */
    public static StringBuilder quote(String text, StringBuilder out) {
        out.append('"');
        if (isPlain(text)) {
            return out.append(text).append('"');
        }
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            i += Character.charCount(point);
            if (point == '"' || point == '\\') {
                out.append('\\').append((char) point);
            } else if (point == '\n') {
                out.append("\\n");
            } else if (needsEscape(point)) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) point));
            } else {
                out.appendCodePoint(point);
            }
        }
        return out.append('"');
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '"' || letter == '\\' || needsEscape(letter)) {
                return false;
            }
        }
        return true;
    }

    /** Characters that some programs treat as a line break, and lone surrogates, which UTF-8 cannot hold. */
    private static boolean needsEscape(int point) {
        return Character.isISOControl(point)
                || point == 0x2028
                || point == 0x2029
                || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE);
    }
}
