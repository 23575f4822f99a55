package dev.skewer.formats.dxf;

import dev.skewer.formats.text.Source;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a drawing's strings into plain text: its code page, its escapes and its formatting codes. */
final class DxfText {
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\[Uu]\\+(\\p{XDigit}{4})|\\\\[Mm]\\+([1-5])(\\p{XDigit}{4})");
    private static final List<String> MULTIBYTE = List.of("932", "950", "949", "1361", "936");
    private static final Pattern SYMBOL = Pattern.compile("%%(\\d{3}|[cdpuok%])", Pattern.CASE_INSENSITIVE);
    private static final Pattern FORMATTING =
            Pattern.compile("\\\\S((?:\\\\.|[^;\\\\]){0,80});|\\\\[ACcFfHQTWp][^;]{0,200};|\\\\(.)|[{}]|\\^[IJ ]");
    private static final Pattern STACK = Pattern.compile("((?:\\\\.|[^\\\\/#^])*)(?:[/#]|\\^ ?)(.*)");
    private static final String PLAIN = "0123456789+-=()";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎";

    private Charset codePage = Source.DEFAULT_CHARSET;
    private boolean unicode;

    void setVersion(String version) {
        unicode = version.trim().compareTo("AC1021") >= 0;
    }

    void setCodePage(String name) {
        codePage = charsetOf(name.replaceAll("(?i)ansi_?|dos|\\s", ""));
    }

    private static Charset charsetOf(String number) {
        for (String name : List.of(number.equals("1361") ? "x-Johab" : "windows-" + number, "cp" + number, number)) {
            if (name.matches("\\w[\\w-]*") && Charset.isSupported(name)) {
                return Charset.forName(name);
            }
        }
        return Source.DEFAULT_CHARSET;
    }

    /** {@code raw} holds a char for each byte of the file, unless that was UTF-16. */
    String decode(String raw) {
        int highest = raw.chars().max().orElse(0);
        String text = highest < 128 || highest > 255 ? raw : fromBytes(raw.getBytes(StandardCharsets.ISO_8859_1));
        return text.indexOf('\\') < 0
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(escape -> Matcher.quoteReplacement(
                                escape.group(1) != null
                                        ? Character.toString(Integer.parseInt(escape.group(1), 16))
                                        : new String(
                                                HexFormat.of().parseHex(escape.group(3)),
                                                charsetOf(MULTIBYTE.get(Integer.parseInt(escape.group(2)) - 1)))));
    }

    /** Many programs write UTF-8 whatever the header says, and text in a one-byte code page is almost never valid as that. */
    private String fromBytes(byte[] bytes) {
        try {
            return unicode || codePage.newEncoder().maxBytesPerChar() == 1
                    ? StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes))
                            .toString()
                    : new String(bytes, codePage);
        } catch (CharacterCodingException e) {
            return new String(bytes, codePage);
        }
    }

    /** The words of a TEXT or an attribute. */
    String line(String raw) {
        return withSymbols(decode(raw)).replace("^I", " ").replace("^J", " ").replace("^ ", "^");
    }

    private static String withSymbols(String text) {
        return SYMBOL.matcher(text)
                .replaceAll(symbol -> Matcher.quoteReplacement(
                        switch (symbol.group(1).toLowerCase(Locale.ROOT)) {
                            case "c" -> "Ø";
                            case "d" -> "°";
                            case "p" -> "±";
                            case "%" -> "%";
                            case "u", "o", "k" -> "";
                            default -> Character.toString(Integer.parseInt(symbol.group(1)));
                        }));
    }

    /** The paragraphs of an MTEXT. */
    List<String> paragraphs(String raw) {
        StringBuilder text = new StringBuilder();
        Matcher code = FORMATTING.matcher(withSymbols(decode(raw)));
        while (code.find()) {
            code.appendReplacement(text, "");
            text.append(
                    code.group(1) != null
                            ? unstacked(code.group(1), text)
                            : switch (code.group()) {
                                case "\\P", "\\N", "\\X", "^J" -> "\n";
                                case "\\~", "^I" -> " ";
                                case "^ " -> "^";
                                case "\\\\", "\\{", "\\}" -> code.group(2);
                                default -> "";
                            });
        }
        return code.appendTail(text).toString().lines().toList();
    }

    /** With one half empty, a stack is a superscript or a subscript. A fraction keeps apart from a whole number before it. */
    private static String unstacked(String stack, CharSequence before) {
        Matcher halves = STACK.matcher(stack);
        if (!halves.matches()) {
            return unescaped(stack);
        }
        String upper = unescaped(halves.group(1));
        String lower = unescaped(halves.group(2));
        if (upper.isEmpty() || lower.isEmpty()) {
            return shifted(upper, RAISED) + shifted(lower, LOWERED);
        }
        boolean afterDigit = !before.isEmpty() && Character.isDigit(before.charAt(before.length() - 1));
        return (afterDigit ? " " : "") + upper + "/" + lower;
    }

    private static String unescaped(String text) {
        return text.replaceAll("\\\\(.)", "$1").strip();
    }

    /** As it is, if there is no raised or lowered form of one of its characters. */
    private static String shifted(String text, String forms) {
        StringBuilder shifted = new StringBuilder();
        text.chars().map(PLAIN::indexOf).filter(at -> at >= 0).forEach(at -> shifted.append(forms.charAt(at)));
        return shifted.length() == text.length() ? shifted.toString() : text;
    }
}
