package dev.skewer.building;

import java.util.Locale;
import java.util.Map;

/**
 * A rectangular hole right through a wall.
 *
 * @param at from the start of its segment to its middle
 * @param sill the height of its lower edge
 * @param unknownFields those of a scene file that this version does not know, as JSON text
 */
public record Opening(
        Kind kind,
        int segment,
        double at,
        double width,
        double height,
        double sill,
        Map<String, String> unknownFields) {
    /** What it is for. That changes how a plan marks it, and nothing about the wall. */
    public enum Kind {
        DOOR("Door"),
        WINDOW("Window"),
        GAP("Gap");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        /** What an opening is taken for if its file does not say. */
        public static Kind usualFor(double sill) {
            return sill > 0 ? WINDOW : DOOR;
        }

        public String title() {
            return title;
        }

        public String word() {
            return title.toLowerCase(Locale.ROOT);
        }
    }

    public Opening {
        if (!(width > 0 && height > 0)) {
            throw new IllegalArgumentException("an opening's width and height must be greater than 0");
        }
    }

    public Opening(Kind kind, int segment, double at, double width, double height, double sill) {
        this(kind, segment, at, width, height, sill, Map.of());
    }

    /** From the start of its segment to its nearer side. */
    public double start() {
        return at - width / 2;
    }

    public double end() {
        return at + width / 2;
    }

    /** The height of its upper edge. */
    public double head() {
        return sill + height;
    }

    public Opening placed(int onSegment, double middle) {
        return new Opening(kind, onSegment, middle, width, height, sill, unknownFields);
    }

    public Opening sized(double newWidth, double newHeight, double newSill) {
        return new Opening(kind, segment, at, newWidth, newHeight, newSill, unknownFields);
    }

    public Opening withKind(Kind other) {
        return new Opening(other, segment, at, width, height, sill, unknownFields);
    }
}
