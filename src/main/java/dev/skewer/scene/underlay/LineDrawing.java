package dev.skewer.scene.underlay;

import java.util.List;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** A CAD drawing with its blocks expanded and its curves flattened: strokes and text on layers, with a spatial index. */
public final class LineDrawing implements UnderlayContent {
    /** The colour that is black on a light ground and white on a dark one. */
    public static final int FOREGROUND = -1;

    private final List<Layer> layers;
    private final List<Stroke> strokes;
    private final List<Text> texts;
    private final Envelope extents = new Envelope();
    private final HPRtree index = new HPRtree();

    /** @param on whether the file shows it */
    public record Layer(String name, int rgb, boolean on) {}

    /**
     * One line of text.
     *
     * @param angle radians anticlockwise
     * @param across how much of its width lies before the point: 0, 0.5 or 1
     * @param up how much of its height lies below the point
     */
    public record Text(
            String text,
            int layer,
            int rgb,
            double x,
            double y,
            double height,
            double angle,
            double across,
            double up) {}

    /** A chain of straight pieces. */
    public static final class Stroke {
        private final int layer;
        private final int rgb;
        private final boolean annotation;
        private final double[] xy;

        /** Takes ownership of {@code xy}. An annotation, such as a dimension, is drawn and is no edge of anything. */
        public Stroke(int layer, int rgb, boolean annotation, double[] xy) {
            this.layer = layer;
            this.rgb = rgb;
            this.annotation = annotation;
            this.xy = xy;
        }

        public int layer() {
            return layer;
        }

        public int rgb() {
            return rgb;
        }

        public boolean annotation() {
            return annotation;
        }

        public int points() {
            return xy.length / 2;
        }

        public double x(int point) {
            return xy[2 * point];
        }

        public double y(int point) {
            return xy[2 * point + 1];
        }

        public Envelope extents() {
            Envelope box = new Envelope();
            for (int point = 0; point < points(); point++) {
                box.expandToInclude(x(point), y(point));
            }
            return box;
        }
    }

    public LineDrawing(List<Layer> layers, List<Stroke> strokes, List<Text> texts) {
        this.layers = List.copyOf(layers);
        this.strokes = List.copyOf(strokes);
        this.texts = List.copyOf(texts);
        for (Stroke stroke : strokes) {
            Envelope box = stroke.extents();
            extents.expandToInclude(box);
            index.insert(box, stroke);
        }
        texts.forEach(text -> extents.expandToInclude(text.x(), text.y()));
        index.build();
    }

    public List<Layer> layers() {
        return layers;
    }

    public List<Stroke> strokes() {
        return strokes;
    }

    public List<Text> texts() {
        return texts;
    }

    @Override
    public Envelope extents() {
        return extents.copy();
    }

    /** Visits the strokes whose boxes meet {@code window}. */
    public void strokesIn(Envelope window, Consumer<Stroke> visitor) {
        index.query(window, item -> visitor.accept((Stroke) item));
    }
}
