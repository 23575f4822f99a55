package dev.skewer.output.sheet;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.TrueTypeFont;

/**
 * A line of text as outlines of size 1, with y up. The JDK orders and joins its letters, and the system's fonts supply
 * those that ours lacks.
 *
 * @param missing the characters that no font has
 */
record ShapedText(Shape outline, double advance, String missing) {
    private static final float SIZE = 200;
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private static final class Fonts {
        static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
        static final List<Font> PREFERRED = preferred();
        static final Map<String, Optional<Font>> BY_CHARACTER = new ConcurrentHashMap<>();

        /** None where the JDK cannot load fonts at all, as on a server without fontconfig. */
        private static List<Font> preferred() {
            try (InputStream file = Lettering.fontFile()) {
                Font system = new Font(Font.SANS_SERIF, Font.PLAIN, (int) SIZE);
                Font own = Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(SIZE);
                return system.canDisplay('a') ? List.of(own, system) : List.of(own);
            } catch (IOException | FontFormatException | RuntimeException | LinkageError | InternalError | AWTError e) {
                return List.of();
            }
        }

        static Optional<Font> having(String character) {
            return BY_CHARACTER.computeIfAbsent(character, unused -> firstWith(character, PREFERRED.stream())
                    .or(() -> firstWith(
                            character,
                            Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                    .getAllFonts()))));
        }

        private static Optional<Font> firstWith(String character, Stream<Font> fonts) {
            return fonts.filter(font -> font.canDisplayUpTo(character) < 0)
                    .findFirst()
                    .map(font -> font.deriveFont(SIZE));
        }
    }

    static ShapedText of(String line) {
        if (Fonts.PREFERRED.isEmpty()) {
            return unshaped(line);
        }
        AttributedString styled = new AttributedString(line);
        List<String> missing = new ArrayList<>();
        Matcher characters = CHARACTER.matcher(line);
        while (characters.find()) {
            Optional<Font> font = Fonts.having(characters.group());
            if (font.isEmpty()) {
                missing.add(characters.group());
            }
            styled.addAttribute(
                    TextAttribute.FONT, font.orElse(Fonts.PREFERRED.get(0)), characters.start(), characters.end());
        }
        TextLayout layout = new TextLayout(styled.getIterator(), Fonts.CONTEXT);
        return new ShapedText(
                layout.getOutline(AffineTransform.getScaleInstance(1 / SIZE, -1 / SIZE)),
                layout.getAdvance() / SIZE,
                String.join("", missing.stream().distinct().toList()));
    }

    /** The letters of our own font that need no shaping, and a box for each of the others. */
    private static ShapedText unshaped(String line) {
        Path2D path = new Path2D.Double();
        StringBuilder missing = new StringBuilder();
        double advance = 0;
        try (TrueTypeFont font = Lettering.parsedFont()) {
            double scale = 1.0 / font.getUnitsPerEm();
            for (int letter : line.codePoints().toArray()) {
                int glyph = Lettering.isPlain(Character.toString(letter))
                        ? font.getUnicodeCmapLookup().getGlyphId(letter)
                        : 0;
                if (glyph == 0) {
                    missing.appendCodePoint(letter);
                }
                path.append(
                        font.getGlyph()
                                .getGlyph(glyph)
                                .getPath()
                                .getPathIterator(new AffineTransform(scale, 0, 0, scale, advance, 0)),
                        false);
                advance += scale * font.getAdvanceWidth(glyph);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new ShapedText(path, advance, missing.toString());
    }
}
