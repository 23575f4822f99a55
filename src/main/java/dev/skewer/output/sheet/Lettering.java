package dev.skewer.output.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Measures and breaks text. The font is Liberation Sans, which PDFBox carries and which is as wide as Arial; what it lacks,
 * and what needs shaping, goes to {@link ShapedText}. Sizes and widths are in one unit, usually millimetres.
 */
public final class Lettering {
    /** The height of capitals, for a font of size 1. */
    public static final double CAPITALS = 0.7;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");
    private static final Pattern NEEDS_SHAPING = Pattern.compile("[\\p{M}\\p{Cf}]");
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private record Metrics(CmapLookup glyphs, HorizontalMetricsTable advances, double unitsPerEm) {
        static final Metrics FONT = read();

        private static Metrics read() {
            try (TrueTypeFont font = parsedFont()) {
                return new Metrics(font.getUnicodeCmapLookup(), font.getHorizontalMetrics(), font.getUnitsPerEm());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Lettering() {}

    public static double width(String text, double size) {
        String line = printable(text);
        if (!isPlain(line)) {
            return ShapedText.of(line).advance() * size;
        }
        Metrics font = Metrics.FONT;
        return line.codePoints()
                        .map(letter -> font.advances.getAdvanceWidth(font.glyphs.getGlyphId(letter)))
                        .sum()
                * size
                / font.unitsPerEm;
    }

    /** The lines of a text, broken at its own line ends, between words, and within a word that is too long. */
    public static List<String> wrapped(String text, double size, double width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            String rest = paragraph.strip();
            do {
                int end = fitting(rest, size, width);
                if (end < rest.length()) {
                    BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
                    words.setText(rest);
                    int gap = words.preceding(end + 1);
                    end = gap > 0 && gap <= end && rest.charAt(end) != ' ' ? gap : end;
                }
                lines.add(rest.substring(0, end).strip());
                rest = rest.substring(end).strip();
            } while (!rest.isEmpty());
        }
        return lines;
    }

    /** The text on one line, ending in an ellipsis if it is too wide. */
    public static String shortened(String text, double size, double width) {
        return fitting(text, size, width) == text.length()
                ? text
                : text.substring(0, fitting(text, size, width - size)).stripTrailing() + "…";
    }

    /** With spaces for line ends and other control characters, and with accents joined to their letters. */
    static String printable(String text) {
        return Normalizer.normalize(UNPRINTABLE.matcher(text).replaceAll(" "), Normalizer.Form.NFC);
    }

    /** Whether the font has every character, and they stand one after another from the left. */
    static boolean isPlain(String line) {
        return line.codePoints().allMatch(letter -> Metrics.FONT.glyphs.getGlyphId(letter) != 0)
                && !NEEDS_SHAPING.matcher(line).find()
                && !Bidi.requiresBidi(line.toCharArray(), 0, line.length());
    }

    static InputStream fontFile() {
        return Objects.requireNonNull(
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
    }

    static TrueTypeFont parsedFont() throws IOException {
        try (InputStream file = fontFile()) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(file));
            // Ligatures would change the widths that were measured, and the text that a reader copies.
            font.setEnableGsub(false);
            return font;
        }
    }

    /** The length of the longest start of a text that fits; at least one character. */
    private static int fitting(String text, double size, double width) {
        List<Integer> ends = new ArrayList<>();
        Matcher characters = CHARACTER.matcher(text);
        // No character is narrower than this, so a long text is not measured whole.
        while (ends.size() < 2 + 8 * width / size && characters.find()) {
            ends.add(characters.end());
        }
        int low = 0;
        int high = ends.size() - 1;
        for (int tried = high; low < high; tried = (low + high + 1) / 2) {
            if (width(text.substring(0, ends.get(tried)), size) <= width) {
                low = tried;
            } else {
                high = tried - 1;
            }
        }
        return ends.isEmpty() ? text.length() : ends.get(low);
    }
}
