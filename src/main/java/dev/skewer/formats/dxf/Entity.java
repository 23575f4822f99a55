package dev.skewer.formats.dxf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.LineDrawing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a block or model space holds, in its own coordinates. */
sealed interface Entity {
    Style style();

    /** What a curve is good for, from the most to the least. */
    enum Use {
        MEASURED,
        TRACED,
        ANNOTATION
    }

    /** {@code name} is in capitals, and is that of a line type, or else {@code BYLAYER} or {@code BYBLOCK}. */
    record LineType(String name, double scale) {
        static final LineType SOLID = new LineType("CONTINUOUS", 1);
        static final LineType BY_LAYER = new LineType("BYLAYER", 1);

        boolean isByLayer() {
            return name.equals(BY_LAYER.name);
        }
    }

    /**
     * How an entity is drawn.
     *
     * @param frozenLayer that of an insert round it, which hides it whatever its own layer is
     * @param rgb a colour, {@link LineDrawing#FOREGROUND}, or one of the two constants here
     */
    record Style(String layer, @Nullable String frozenLayer, int rgb, LineType lineType, Use use) {
        static final int BY_LAYER = -2;
        static final int BY_BLOCK = -3;

        /** As it is drawn by an insert of the style {@code outer}. */
        Style within(Style outer) {
            return new Style(
                    layer.equals("0") ? outer.layer : layer,
                    outer.frozenLayer,
                    rgb == BY_BLOCK ? outer.rgb : rgb,
                    lineType.name.equals("BYBLOCK") ? new LineType(outer.lineType.name, lineType.scale) : lineType,
                    use.compareTo(outer.use) > 0 ? use : outer.use);
        }

        Style frozen() {
            return new Style(layer, shownWith(), rgb, lineType, use);
        }

        /** The layer that shows and hides it. */
        String shownWith() {
            return frozenLayer == null ? layer : frozenLayer;
        }
    }

    record Drawn(Style style, Curve curve) implements Entity {}

    /**
     * A line of text.
     *
     * @param along its direction, as long as its capitals are high times its width factor; or, if {@code fitted}, its
     *     whole baseline
     * @param upward as long as its capitals are high
     */
    record TextLine(
            Style style, String text, Vec3 at, Vec3 along, Vec3 upward, double across, double up, boolean fitted)
            implements Entity {
        TextLine placed(Transform placement) {
            return new TextLine(
                    style,
                    text,
                    placement.point(at),
                    placement.direction(along),
                    placement.direction(upward),
                    across,
                    up,
                    fitted);
        }
    }

    /**
     * A block, placed once or in a grid.
     *
     * @param dictionary the handle that leads to its clip, if it has one
     * @param attributes in the coordinates that the insert itself is in
     */
    record Insert(
            Style style,
            String block,
            Transform placement,
            int columns,
            int rows,
            Vec3 columnStep,
            Vec3 rowStep,
            String dictionary,
            List<Entity> attributes)
            implements Entity {
        static Insert once(Style style, String block, Transform placement) {
            return new Insert(style, block, placement, 1, 1, Vec3.ZERO, Vec3.ZERO, "", List.of());
        }
    }
}
