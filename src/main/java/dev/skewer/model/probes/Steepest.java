package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Quantity;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How steeply, in degrees below the level, a camera may look down on a point and still count there. */
public final class Steepest {
    public static final FieldType<Double> TYPE = new FieldType.Plain<>("steepness");

    /** Straight down. */
    public static final double ANY = 90;

    /** From higher up, a camera sees the top of a head. */
    private static final double FOR_FACES = 30;

    /** The density at which a person is recognised. */
    private static final double FACE_DENSITY = 125;

    private Steepest() {}

    static <R> Field<R, Double> field(Function<R, @Nullable Double> get) {
        return Field.of("steepest", "Steepest", TYPE, get).optional();
    }

    static void require(@Nullable Double degrees) {
        if (degrees != null && !(degrees >= 0 && degrees <= ANY)) {
            throw new UserError("steepest must be from 0 to 90 degrees");
        }
    }

    /** That of a rule whose density was just typed over {@code before}. One that now asks for faces, and has no limit, gets theirs. */
    static @Nullable Double afterTyping(@Nullable Double steepest, @Nullable Double density, @Nullable Double before) {
        return steepest == null && isForFaces(density) && !isForFaces(before) ? (Double) FOR_FACES : steepest;
    }

    private static boolean isForFaces(@Nullable Double density) {
        return density != null && density >= FACE_DENSITY;
    }

    public static double orAny(@Nullable Double degrees) {
        return degrees == null ? ANY : degrees;
    }

    /** For the end of a phrase; empty if there is no limit. */
    public static String phrase(double degrees) {
        return degrees < ANY ? ", no steeper than " + Quantity.ANGLE.format(degrees) : "";
    }
}
