package dev.skewer.viewport;

import dev.skewer.tools.Ink;
import javafx.scene.paint.Color;

/**
 * The colours that canvases draw in, which a stylesheet cannot reach.
 *
 * @param wire edges in the wireframe view
 * @param text text and lines straight on a panel or on the view's background
 */
public record Inks(Color grid, Color wire, Color text) {
    static final Inks DARK = new Inks(Color.web("#aab4c8"), Color.web("#9aa5b8"), Color.web("#dfe3ea"));
    static final Inks LIGHT = new Inks(Color.web("#2a3548"), Color.web("#48536a"), Color.web("#222833"));

    /** Behind every mark, so that the same bright inks read on any object and in either theme. */
    static final Color HALO = Color.web("#101216");

    public static Inks of(boolean lightTheme) {
        return lightTheme ? LIGHT : DARK;
    }

    public Color of(Ink ink) {
        return Color.web(
                switch (ink) {
                    case X -> "#ff6168";
                    case Y -> "#86dc55";
                    case Z -> "#58a0ff";
                    case HOT -> "#fff17a";
                    case PLAIN, HOVER -> "#ffffff";
                    case GUIDE -> "#56e0e8";
                    case RAY -> "#ff8af0";
                    case PASS -> "#62e39b";
                    case FAIL -> "#ff6b5e";
                    case CAMERA -> "#b9aaff";
                    case SELECTED -> "#ff8c1f";
                    case ACTIVE -> "#ffc04d";
                });
    }
}
