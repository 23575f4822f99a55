package dev.skewer.io.dxf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.underlay.LineDrawing;

/** What a block or model space holds, in its own coordinates. */
sealed interface Entity {
    Style style();

    /** What a curve is good for, from the most to the least. */
    enum Use {
        MEASURED,
        TRACED,
        ANNOTATION
    }

    /** How an entity is drawn. {@code rgb} is a colour, {@link LineDrawing#FOREGROUND}, or one of the two constants here. */
    record Style(String layer, int rgb, Use use) {
        static final int BY_LAYER = -2;
        static final int BY_BLOCK = -3;

        /** As it is drawn by an insert of the style {@code outer}. */
        Style within(Style outer) {
            return new Style(
                    layer.equals("0") ? outer.layer : layer,
                    rgb == BY_BLOCK ? outer.rgb : rgb,
                    use.compareTo(outer.use) > 0 ? use : outer.use);
        }
    }

    record Drawn(Style style, Curve curve) implements Entity {}

    /**
     * A line of text.
     *
     * @param along its direction, as long as its capitals are high times its width factor
     * @param upward as long as its capitals are high
     */
    record Words(Style style, String text, Vec3 at, Vec3 along, Vec3 upward, double across, double up)
            implements Entity {}

    /** A block, placed once or in a grid. */
    record Insert(Style style, String block, Transform placement, int columns, int rows, Vec3 columnStep, Vec3 rowStep)
            implements Entity {}
}
