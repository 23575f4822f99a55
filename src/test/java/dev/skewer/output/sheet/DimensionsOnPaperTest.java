package dev.skewer.output.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DimensionsOnPaperTest {
    @Test
    void aPdfShowsDimensionsAsTheFiguresThatTheyAreMadeOf() throws IOException {
        Figure line = Figure.line(Pen.of(Ink.BLACK, 1), 10, 10, 90, 10);
        Figure backing = Figure.Fill.of(Figure.rectangle(20, 5, 20, 10), Ink.WHITE.withOpacity(0.5));
        Figure first = new Figure.Text("1.200", 20, 12, 0.5, TextStyle.of(6));
        Figure second = new Figure.Text("3.400", 60, 12, TextStyle.of(6));
        Figure dimensions = new Figure.Dimensions(
                List.of(dimension(line, backing, first), dimension(line, second)), LengthUnit.METRES);

        assertThat(pixelsOf(dimensions)).isEqualTo(pixelsOf(line, line, backing, first, second));
    }

    private static Figure.Dimension dimension(Figure line, Figure... number) {
        return new Figure.Dimension(Vec3.ZERO, Vec3.X, Vec3.ZERO, Vec3.X, 1, "1", List.of(line), List.of(number));
    }

    private static int[] pixelsOf(Figure... figures) throws IOException {
        Sheet sheet = new Sheet("", 100, 50, Space.PAPER, List.of(new Sheet.Layer("A", Space.PAPER, List.of(figures))));
        return PdfFile.picture(sheet, 200, 100).getRGB(0, 0, 190, 90, null, 0, 190);
    }
}
