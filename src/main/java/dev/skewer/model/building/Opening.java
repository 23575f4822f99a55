package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A rectangular hole right through a wall.
 *
 * @param at from the start of its segment to its middle
 * @param sill the height of its lower edge
 *
 */
public record Opening(int segment, double at, double width, double height, double sill, Kind kind, Extras extras) {
    public static final Schema<Opening> SCHEMA = new Schema<>(
            Opening.class,
            Field.of("segment", "", FieldType.INDEX, Opening::segment),
            Field.of("at", "", FieldType.LENGTH, Opening::at),
            Field.of("width", "Width", FieldType.LENGTH, Opening::width),
            Field.of("height", "Height", FieldType.LENGTH, Opening::height),
            Field.of("sill", "Sill", FieldType.LENGTH, Opening::sill).orElse(0.0),
            Field.of(
                            "kind",
                            "Kind",
                            new FieldType.Choice<>(List.of(Kind.values()), Kind::word, Kind::title),
                            Opening::kind)
                    .impliedBy(opening -> Kind.defaultFor(opening.sill)),
            Field.of("", "", Extras.TYPE, Opening::extras));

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
        public static Kind defaultFor(double sill) {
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
        kind = Objects.requireNonNullElse(kind, Kind.defaultFor(sill));
        if (!(width > 0 && height > 0)) {
            throw new UserError("an opening's width and height must be greater than 0");
        }
    }

    public Opening(Kind kind, int segment, double at, double width, double height, double sill) {
        this(segment, at, width, height, sill, kind, Extras.NONE);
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
        return new Opening(onSegment, middle, width, height, sill, kind, extras);
    }

    public Opening sized(double newWidth, double newHeight, double newSill) {
        return new Opening(segment, at, newWidth, newHeight, newSill, kind, extras);
    }
}
