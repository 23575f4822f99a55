package dev.skewer.ui.viewport.paint;

import dev.skewer.editing.marks.Cue;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** The colours that canvases and 3D lines draw in, which a stylesheet cannot reach. */
public final class Inks {
    /** Behind every mark, so that the same bright colours can be seen on any object and in either theme. */
    static final Color HALO = Color.web("#101216");

    /** From near to far. They differ in lightness too, so their order shows without colour vision. */
    public static final List<Color> RANGES = Stream.of("#fff36b", "#ffb63b", "#f7764a", "#dd4f8c", "#9a4ed8", "#4f5fe8")
            .map(Color::web)
            .toList();

    private Inks() {}

    /** The colour of a return at a share of the farthest one's distance. */
    static Color ofRange(double share) {
        return RANGES.get((int) Math.min(RANGES.size() - 1, share * RANGES.size()));
    }

    /** For text and lines straight on a panel or on the view's background. */
    public static Color plain(boolean lightTheme) {
        return Color.web(lightTheme ? "#394254" : "#b9c1d0");
    }

    public static Color of(Cue cue) {
        return switch (cue) {
            case X -> Color.rgb(255, 97, 104);
            case Y -> Color.rgb(134, 220, 85);
            case Z -> Color.rgb(88, 160, 255);
            case HOT -> Color.rgb(255, 241, 122);
            case PLAIN, HOVER -> Color.WHITE;
            case FAINT -> Color.rgb(150, 157, 170);
            case GUIDE -> Color.rgb(86, 224, 232);
            case RAY -> Color.rgb(255, 138, 240);
            case PASS -> Color.rgb(98, 227, 155);
            case FAIL -> Color.rgb(255, 107, 94);
            case CAMERA -> Color.rgb(185, 170, 255);
            case SELECTED -> Color.rgb(255, 140, 31);
            case ACTIVE -> Color.rgb(255, 192, 77);
        };
    }

    /** About the colour that the stylesheets give a view's background. */
    public static Color background(boolean lightTheme, boolean plan) {
        return Color.web(plan ? (lightTheme ? "#f6f7f9" : "#4d5461") : (lightTheme ? "#d1d7e0" : "#2f333c"));
    }
}
