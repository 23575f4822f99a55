package dev.skewer.output.sheet;

/**
 * How text is written.
 *
 * @param size of the font, in millimetres on paper; capitals are {@link Lettering#CAPITALS} times as high
 */
public record TextStyle(double size, Ink ink, boolean bold, Align align) {
    /** Bold letters are stroked as well as filled, by this share of their size, and so are no wider than plain ones. */
    static final double BOLD = 0.03;

    /** Which part of the text's baseline lies at its point. */
    public enum Align {
        LEFT,
        CENTRE,
        RIGHT;

        /** The share of the text's width that lies before its point. */
        public double share() {
            return switch (this) {
                case LEFT -> 0;
                case CENTRE -> 0.5;
                case RIGHT -> 1;
            };
        }
    }

    public static TextStyle of(double size) {
        return new TextStyle(size, Ink.BLACK, false, Align.LEFT);
    }

    public TextStyle sized(double size) {
        return new TextStyle(size, ink, bold, align);
    }

    public TextStyle in(Ink ink) {
        return new TextStyle(size, ink, bold, align);
    }

    public TextStyle inBold() {
        return new TextStyle(size, ink, true, align);
    }

    public TextStyle aligned(Align align) {
        return new TextStyle(size, ink, bold, align);
    }
}
