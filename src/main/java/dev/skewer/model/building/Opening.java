package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangular hole right through a wall.
 *
 * @param at from the start of its segment to its middle
 * @param sill the height of its lower edge
 * @param hinge at which end of its segment a door hangs
 * @param swing to which side of its segment a door opens; null for the side that the wall turns round
 * @param exit whether it is a way out, at which an escape ends
 */
public record Opening(
        int segment,
        double at,
        double width,
        double height,
        double sill,
        Kind kind,
        String name,
        Hinge hinge,
        @Nullable Swing swing,
        boolean exit,
        Extras extras) {
    public static final Schema<Opening> SCHEMA = new Schema<>(
            Opening.class,
            Field.of("segment", "", FieldType.INDEX, Opening::segment),
            Field.of("at", "", FieldType.LENGTH, Opening::at),
            Field.of("width", "Width", FieldType.LENGTH, Opening::width),
            Field.of("height", "Height", FieldType.LENGTH, Opening::height),
            Field.of("sill", "Sill", FieldType.LENGTH, Opening::sill).orElse(0.0),
            Field.of("kind", "Kind", FieldType.Choice.of(Kind.values()), Opening::kind)
                    .impliedBy(opening -> Kind.defaultFor(opening.sill)),
            Field.of("name", "Name", FieldType.TEXT, Opening::name).orElse(""),
            Field.of("hinge", "Hinge at", FieldType.Choice.of(Hinge.values()), Opening::hinge)
                    .orElse(Hinge.START),
            Field.of("swing", "Swings", FieldType.Choice.of(Swing.values()), Opening::swing)
                    .optional()
                    .showing("Inwards"),
            Field.of("exit", "Exit", FieldType.FLAG, Opening::exit).orElse(false),
            Field.of("", "", Extras.TYPE, Opening::extras));

    public enum Hinge {
        START,
        END
    }

    public enum Swing {
        LEFT,
        RIGHT
    }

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
        this(segment, at, width, height, sill, kind, "", Hinge.START, null, false, Extras.NONE);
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
        return new Opening(onSegment, middle, width, height, sill, kind, name, hinge, swing, exit, extras);
    }

    public Opening sized(double newWidth, double newHeight, double newSill) {
        return new Opening(segment, at, newWidth, newHeight, newSill, kind, name, hinge, swing, exit, extras);
    }

    public Opening named(String other) {
        return new Opening(segment, at, width, height, sill, kind, other, hinge, swing, exit, extras);
    }

    public Opening hung(Hinge newHinge, Swing newSwing) {
        return new Opening(segment, at, width, height, sill, kind, name, newHinge, newSwing, exit, extras);
    }

    public Opening asExit(boolean isExit) {
        return new Opening(segment, at, width, height, sill, kind, name, hinge, swing, isExit, extras);
    }

    /** The side to which it opens in a wall along {@code path}. */
    public Swing swingIn(PlanPath path) {
        return swing != null ? swing : path.signedArea() < 0 ? Swing.RIGHT : Swing.LEFT;
    }

    public boolean overlaps(Opening other) {
        return segment == other.segment
                && Math.abs(at - other.at) < (width + other.width) / 2 - 1e-6
                && sill < other.head() - 1e-6
                && other.sill < head() - 1e-6;
    }
}
