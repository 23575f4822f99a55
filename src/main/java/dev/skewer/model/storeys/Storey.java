package dev.skewer.model.storeys;

import dev.skewer.model.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One level of a building.
 *
 * @param id that of its object; null for the one storey of a scene that has none
 * @param elevation the world's height of its finished floor
 * @param height up to the next one's floor
 */
public record Storey(@Nullable String id, String name, double elevation, double height) {
    /** What begins this little under a storey's level is its floor, and may lie between a wall and the one that stands on it. */
    public static final double THICKEST_FLOOR = 0.7;

    public static final Storey GROUND = new Storey(null, "Ground floor", 0, Form.Storey.DEFAULT_HEIGHT);

    /** The usual name of the storey this many above the ground floor. */
    public static String nameFor(int number) {
        List<String> low = List.of("Basement", "Ground floor", "First floor", "Second floor", "Third floor");
        return number < -1 ? "Basement " + -number : number + 1 < low.size() ? low.get(number + 1) : "Floor " + number;
    }

    public double top() {
        return elevation + height;
    }
}
