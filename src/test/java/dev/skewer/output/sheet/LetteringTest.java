package dev.skewer.output.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class LetteringTest {
    @Test
    void linesBreakBetweenWordsAndWithinOneThatIsTooLong() {
        double width = Lettering.width("goods in", 3);
        assertThat(Lettering.wrapped("goods in and out\n\n0000000", 3, width))
                .containsExactly("goods in", "and out", "", "000000", "0");
        assertThat(Lettering.shortened("goods in and out", 3, width)).isEqualTo("goods…");
    }

    @Test
    void hebrewRunsFromTheRight() {
        // Lamed is the only letter that rises above the others, and comes first here.
        ShapedText word = ShapedText.of("לבבב");
        Area tall = new Area(word.outline());
        tall.intersect(new Area(
                new Rectangle2D.Double(-1, 0.98 * word.outline().getBounds2D().getMaxY(), 9, 1)));
        assertThat(tall.getBounds2D().getMinX()).isGreaterThan(word.advance() / 2);
    }

    @Test
    void arabicLettersJoin() {
        assertThat(ShapedText.of("ببب").missing()).isEmpty();
        assertThat(Lettering.width("ببب", 1)).isLessThan(0.8 * 3 * Lettering.width("ب", 1));
    }

    @Test
    void outlinedTextCanBeCopiedAndAMissingCharacterIsNamed() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String unassigned = Character.toString(0x5fff0);
        try (PdfFile pdf = new PdfFile("t")) {
            pdf.addPage(100, 100)
                    .draw(
                            new Figure.Text("საწყობი 2", 10, 50, TextStyle.of(4)),
                            new Figure.Text("a" + unassigned, 10, 20, TextStyle.of(4)));
            pdf.writeTo(bytes);
            assertThat(pdf.missingCharacters()).isEqualTo(unassigned);
        }
        try (PDDocument read = Loader.loadPDF(bytes.toByteArray())) {
            assertThat(new PDFTextStripper().getText(read)).contains("საწყობი 2");
        }
    }
}
