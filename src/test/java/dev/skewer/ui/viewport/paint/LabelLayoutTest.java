package dev.skewer.ui.viewport.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Viewport;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class LabelLayoutTest {
    private static final Rectangle2D SLIDER = new Rectangle2D(710, 120, 90, 230);
    private static final Rectangle2D CAPTION = new Rectangle2D(0, 0, 220, 30);

    private final LabelLayout layout = new LabelLayout(Viewport.of(800, 350), List.of(SLIDER, CAPTION));

    private static Rectangle2D plate(double x, double y, double width) {
        return new Rectangle2D(x, y, width, LabelLayout.HEIGHT);
    }

    @Test
    void aReadoutSlidesOutFromUnderAControl() {
        assertThat(layout.besideCursor(new Pixel(300, 200), 250)).isEqualTo(plate(318, 218, 250));
        assertThat(layout.besideCursor(new Pixel(470, 250), 250)).isEqualTo(plate(458, 268, 250));
        assertThat(layout.besideCursor(new Pixel(705, 300), 60)).isEqualTo(plate(648, 318, 60));
    }

    @Test
    void aLabelLeavesTheCaptionButStaysNearItsPoint() {
        assertThat(layout.above(new Pixel(60, 35), 50)).contains(plate(35, 43, 50));
        assertThat(layout.above(new Pixel(230, 35), 50)).contains(plate(222, 7, 50));
    }

    @Test
    void labelsOfOnePointStackUntilThereIsNoRoom() {
        for (double top : new double[] {172, 208, 152, 228, 132}) {
            assertThat(layout.above(new Pixel(400, 200), 50)).contains(plate(375, top, 50));
        }
        assertThat(layout.above(new Pixel(400, 200), 50)).isEmpty();
    }
}
