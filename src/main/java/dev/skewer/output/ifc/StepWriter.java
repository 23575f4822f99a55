package dev.skewer.output.ifc;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.model.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the entities of a STEP file (ISO 10303-21) as they come. A value is null for none, a string, a number, a
 * collection, a {@link Ref} or a {@link Token}.
 */
final class StepWriter {
    static final Token DERIVED = new Token("*");

    private static final int MAX_SHARED = 50_000;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** An entity that has been written. */
    record Ref(int number) {}

    /** A value that is in the file's syntax already. */
    record Token(String text) {}

    private final Writer out;
    private final Map<String, Ref> shared = new HashMap<>();
    private int count;
    private long size;

    StepWriter(Writer out) {
        this.out = out;
    }

    static Token constant(String name) {
        return new Token("." + name + ".");
    }

    /** A value with its type, or an entity without its number. */
    static Token typed(String type, @Nullable Object... values) {
        StringBuilder text = new StringBuilder(type.toUpperCase(Locale.ROOT));
        append(Arrays.asList(values), text);
        return new Token(text.toString());
    }

    /** The time is left at zero, so that one scene always gives the same bytes. */
    void begin(String name, String program, String view, String schema) {
        line("ISO-10303-21");
        line("HEADER");
        line(typed("FILE_DESCRIPTION", List.of(view), "2;1").text());
        line(typed("FILE_NAME", name, "1970-01-01T00:00:00", List.of(""), List.of(""), program, program, "")
                .text());
        line(typed("FILE_SCHEMA", List.of(schema)).text());
        line("ENDSEC");
        line("DATA");
    }

    void end() {
        line("ENDSEC");
        line("END-ISO-10303-21");
    }

    Ref add(String type, @Nullable Object... attributes) {
        return add(typed(type, attributes).text());
    }

    /** As {@link #add}, for an entity that others may use too: an equal one that was written lately serves for it. */
    Ref share(String type, @Nullable Object... attributes) {
        if (shared.size() > MAX_SHARED) {
            shared.clear();
        }
        return shared.computeIfAbsent(typed(type, attributes).text(), this::add);
    }

    private Ref add(String entity) {
        Job.checkCancelled();
        line("#" + ++count + "=" + entity);
        return new Ref(count);
    }

    private void line(String text) {
        size += text.length() + 2;
        if (size > Limits.FILE_BYTES) {
            throw new UserError("", "the file would be larger than the limit of 2 GB");
        }
        try {
            out.append(text).append(";\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void append(@Nullable Object value, StringBuilder text) {
        if (value == null) {
            text.append('$');
        } else if (value instanceof Ref ref) {
            text.append('#').append(ref.number());
        } else if (value instanceof Token token) {
            text.append(token.text());
        } else if (value instanceof Double real) {
            String digits = Decimals.exact(real + 0.0);
            text.append(digits).append(digits.indexOf('.') < 0 ? "." : "");
        } else if (value instanceof String string) {
            appendString(string, text);
        } else if (value instanceof Collection<?> list) {
            text.append('(');
            String separator = "";
            for (Object member : list) {
                append(member, text.append(separator));
                separator = ",";
            }
            text.append(')');
        } else {
            text.append(((Integer) value).intValue());
        }
    }

    /** The file is ASCII, so each run of other letters is in hexadecimal, of two or four bytes a letter. */
    private static void appendString(String string, StringBuilder text) {
        text.append('\'');
        int open = 0;
        for (int letter : string.codePoints().toArray()) {
            int bytes = letter >= ' ' && letter <= '~' ? 0 : Character.isBmpCodePoint(letter) ? 2 : 4;
            if (bytes != open) {
                text.append(open == 0 ? "" : "\\X0\\").append(bytes == 0 ? "" : "\\X" + bytes + "\\");
                open = bytes;
            }
            if (bytes == 0) {
                text.append(Character.toString(letter).repeat(letter == '\'' || letter == '\\' ? 2 : 1));
            } else {
                boolean unpaired = Character.getType(letter) == Character.SURROGATE;
                text.append(HEX.toHexDigits(unpaired ? 0xfffd : letter, 2 * bytes));
            }
        }
        text.append(open == 0 ? "" : "\\X0\\").append('\'');
    }
}
