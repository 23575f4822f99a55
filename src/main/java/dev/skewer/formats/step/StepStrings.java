package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.formats.text.Source;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes strings. A backslash that begins no escape stays, since exporters write paths with single ones. */
final class StepStrings {
    private static final Pattern ESCAPE = Pattern.compile(
            "''|\\\\\\\\|\\\\S\\\\(?<upper>''|.)|\\\\P(?<page>[A-I])\\\\|\\\\X\\\\(?<latin>\\p{XDigit}{2})"
                    + "|\\\\X(?<width>[24])\\\\(?<wide>\\p{XDigit}*+)\\\\X0\\\\");

    private StepStrings() {}

    static String decode(StepFile file, int from, int to) {
        byte[] text = file.text;
        boolean plain = true;
        for (int at = from; at < to; at++) {
            plain &= text[at] >= ' ' && text[at] != '\\' && text[at] != '\'';
        }
        String raw = new String(text, from, to - from, UTF_8);
        if (plain) {
            return raw;
        }
        String decoded = raw.indexOf('\uFFFD') < 0 ? raw : new String(text, from, to - from, file.legacyCharset());
        // Line breaks mean nothing in a file, which may be wrapped anywhere.
        return unescaped(decoded.replace("\r", "").replace("\n", ""));
    }

    private static String unescaped(String text) {
        StringBuilder out = new StringBuilder();
        Charset page = ISO_8859_1;
        Matcher escape = ESCAPE.matcher(text);
        int done = 0;
        for (; escape.find(); done = escape.end()) {
            out.append(text, done, escape.start());
            if (escape.group("upper") != null) {
                out.append(new String(new byte[] {(byte) (escape.group("upper").charAt(0) + 128)}, page));
            } else if (escape.group("page") != null) {
                page = Charset.forName("ISO-8859-" + (escape.group("page").charAt(0) - 'A' + 1));
            } else if (escape.group("latin") != null) {
                out.append((char) HexFormat.fromHexDigits(escape.group("latin")));
            } else if (escape.group("wide") != null) {
                appendWide(escape.group("wide"), escape.group("width").equals("2") ? 4 : 8, out);
            } else {
                out.append(text.charAt(escape.start()));
            }
        }
        return out.append(text, done, text.length()).toString();
    }

    private static void appendWide(String hex, int digitsEach, StringBuilder out) {
        for (int at = 0; at + digitsEach <= hex.length(); at += digitsEach) {
            int code = HexFormat.fromHexDigits(hex, at, at + digitsEach);
            out.appendCodePoint(Character.isValidCodePoint(code) ? code : '\uFFFD');
        }
    }

    /** Judged by the strings with bytes beyond ASCII alone, which the numbers round them would drown. */
    static Charset charsetOf(byte[] text) {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        int opening = 0;
        for (int at = 0; at < text.length && sample.size() < 1 << 16; at++) {
            if (text[at] == '\'') {
                opening = at;
            } else if (text[at] < 0) {
                int end = Math.max(at + 1, Syntax.pastString(text, opening) - 1);
                sample.write(text, opening + 1, end - opening - 1);
                sample.write(' ');
                at = end - 1;
            }
        }
        return Source.charsetOf(sample.toByteArray());
    }
}
