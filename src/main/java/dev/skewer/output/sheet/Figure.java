package dev.skewer.output.sheet;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** Something drawn. X runs right and y up, and a line or ring is an array of x and y by turns. */
public sealed interface Figure {
    <E extends Exception> void paintOn(Painter<E> painter) throws E;

    /** One method for each figure. */
    interface Painter<E extends Exception> {
        void strokes(Strokes strokes) throws E;

        void fill(Fill fill) throws E;

        void text(Text text) throws E;

        /** For a format that has no dimensions of its own. The numbers come last, since they pale the lines under them. */
        default void dimensions(Dimensions dimensions) throws E {
            for (Dimension dimension : dimensions.all()) {
                paint(dimension.lines());
            }
            for (Dimension dimension : dimensions.all()) {
                paint(dimension.number());
            }
        }

        default void paint(List<? extends Figure> figures) throws E {
            for (Figure figure : figures) {
                figure.paintOn(this);
            }
        }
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

    /** Dimensions whose numbers are in one unit. */
    record Dimensions(List<Dimension> all, LengthUnit unit) implements Figure {
        @Override
        public <E extends Exception> void paintOn(Painter<E> painter) throws E {
            painter.dimensions(this);
        }
    }

    /**
     * It measures from {@code from} to {@code to}, along its line from {@code start} to {@code end}. Their z is 0.
     *
     * @param length in metres; more than its line shows, if it slopes out of the sheet
     * @param text that length as it is written
     * @param number the figures that write it, if there was room
     */
    record Dimension(
            Vec3 from,
            Vec3 to,
            Vec3 start,
            Vec3 end,
            double length,
            String text,
            List<Figure> lines,
            List<Figure> number) {
        // In millimetres on paper.
        public static final double TEXT = 3;
        /** From the measured point to its extension line. */
        public static final double GAP = 1.2;
        /** Of each line past the one that it meets. */
        public static final double OVERSHOOT = 1.5;
        /** From the middle of a tick to its end, both along and across the line. */
        public static final double TICK = 0.8;

        /** A metric number is given to the millimetre. */
        public static int decimalsIn(LengthUnit unit) {
            return (int) Math.round(Math.log10(unit.metres() * 1000));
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
