package dev.skewer.output.sheet;

import java.util.List;

/** Something drawn. X runs right and y up, and a line or ring is an array of x and y by turns. */
public sealed interface Figure {
    <E extends Exception> void paintOn(Painter<E> painter) throws E;

    /** One method for each figure. */
    interface Painter<E extends Exception> {
        void strokes(Strokes strokes) throws E;

        void fill(Fill fill) throws E;

        void text(Text text) throws E;
    }

    static Strokes line(Pen pen, double... points) {
        return new Strokes(List.of(points), false, pen);
    }

    /** The ring round a rectangle, from its lower left corner. */
    static double[] rectangle(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y, x + width, y + height, x, y + height};
    }

    /** Lines through points. A closed one does not repeat its first point. */
    record Strokes(List<double[]> lines, boolean closed, Pen pen) implements Figure {
        @Override
        public <E extends Exception> void paintOn(Painter<E> painter) throws E {
            painter.strokes(this);
        }
    }

    /** Areas, each of which is its outer ring and then its holes. They should not overlap. */
    record Fill(List<List<double[]>> areas, Ink ink) implements Figure {
        public static Fill of(double[] ring, Ink ink) {
            return new Fill(List.of(List.of(ring)), ink);
        }

        @Override
        public <E extends Exception> void paintOn(Painter<E> painter) throws E {
            painter.fill(this);
        }
    }

    /**
     * One line of text in any script, with its baseline through a point.
     *
     * @param angle anticlockwise, in radians
     */
    record Text(String text, double x, double y, double angle, TextStyle style) implements Figure {
        public Text {
            text = Lettering.printable(text);
        }

        public Text(String text, double x, double y, TextStyle style) {
            this(text, x, y, 0, style);
        }

        @Override
        public <E extends Exception> void paintOn(Painter<E> painter) throws E {
            painter.text(this);
        }
    }
}
