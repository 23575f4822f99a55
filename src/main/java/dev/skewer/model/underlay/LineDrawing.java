package dev.skewer.model.underlay;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** A CAD drawing with its blocks expanded and its curves flattened: strokes and text on layers, with a spatial index. */
public final class LineDrawing implements UnderlayContent {
    /** The colour that is black on a light ground and white on a dark one. */
    public static final int FOREGROUND = -1;

    private final List<Layer> layers;
    private final List<Stroke> strokes;
    private final List<Text> texts;
    private final List<Envelope> layerExtents;
    private final HPRtree index = new HPRtree();

    /** A layer, which is {@code on} if the file shows it. */
    public record Layer(String name, int rgb, boolean on) {}

    /**
     * One line of text.
     *
     * @param stretch how much wider than usual its letters are; or, if it is {@code fitted}, its whole width over its height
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
            double stretch,
            boolean fitted,
            double angle,
            double across,
            double up) {
        /** A guess, since it depends on the font. */
        public Envelope extents() {
            double width = height * stretch * (fitted ? 1 : 0.8 * text.length());
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            Envelope box = new Envelope(
                    x - across * width * cos,
                    x + (1 - across) * width * cos,
                    y - across * width * sin,
                    y + (1 - across) * width * sin);
            box.expandBy(height);
            return box;
        }
    }

    /** A chain of straight pieces. */
    public static final class Stroke {
        private final int layer;
        private final int rgb;
        private final Dashes dashes;
        private final boolean annotation;
        private final double[] xy;

        /** Takes ownership of {@code xy}. An annotation, such as a dimension, is drawn and is no edge of anything. */
        public Stroke(int layer, int rgb, Dashes dashes, boolean annotation, double[] xy) {
            this.dashes = dashes;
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

        public Dashes dashes() {
            return dashes;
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
        this.layerExtents = layers.stream().map(layer -> new Envelope()).toList();
        for (Stroke stroke : strokes) {
            Envelope box = stroke.extents();
            layerExtents.get(stroke.layer).expandToInclude(box);
            index.insert(box, stroke);
        }
        texts.forEach(text -> layerExtents.get(text.layer).expandToInclude(text.extents()));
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
        return extents(layer -> true);
    }

    /** Of the layers that are {@code on}; or of all, if those hold nothing. */
    public Envelope extents(Predicate<Layer> on) {
        Envelope all = new Envelope();
        Envelope shown = new Envelope();
        for (int layer = 0; layer < layers.size(); layer++) {
            all.expandToInclude(layerExtents.get(layer));
            if (on.test(layers.get(layer))) {
                shown.expandToInclude(layerExtents.get(layer));
            }
        }
        return shown.isNull() ? all : shown;
    }

    /** Visits the strokes whose boxes meet {@code window}. */
    public void strokesIn(Envelope window, Consumer<Stroke> visitor) {
        index.query(window, item -> visitor.accept((Stroke) item));
    }
}
