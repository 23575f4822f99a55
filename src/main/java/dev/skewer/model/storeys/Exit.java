package dev.skewer.model.storeys;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Occurrences;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A door that is marked as a way out: a wall's opening with its flag set, or an object with a note.
 *
 * @param at the middle of its threshold
 */
public record Exit(Vec3 at) {
    /** The title of the note, which says {@code yes} or {@code no}. */
    public static final String NOTE = "Exit";

    private static final String IFC_PROPERTY = "Pset_DoorCommon.FireExit";

    /** Those that are drawn, in file order. */
    public static List<Exit> allIn(Hierarchy objects) {
        List<Exit> exits = new ArrayList<>();
        for (Placed placed : Occurrences.of(
                objects,
                one -> isMarked(one.object()) || thresholdsOf(one).findAny().isPresent())) {
            thresholdsOf(placed)
                    .map(placed.worldFromLocal()::point)
                    .map(Exit::new)
                    .forEach(exits::add);
            Bounds bounds = isMarked(placed.object()) ? boundsOf(placed, objects) : Bounds.EMPTY;
            if (!bounds.isEmpty()) {
                exits.add(new Exit(bounds.center().with(Axis.Y, bounds.min().y())));
            }
        }
        return exits;
    }

    /** The user's note overrules what an IFC file says. */
    public static boolean isMarked(SceneObject object) {
        String said = object.notes().getOrDefault(NOTE, object.notes().getOrDefault(IFC_PROPERTY, ""));
        return said.equalsIgnoreCase("yes") || said.equalsIgnoreCase("true");
    }

    private static Stream<Vec3> thresholdsOf(Placed placed) {
        return placed.form().asWall().stream().flatMap(wall -> wall.openings().stream()
                .filter(Opening::exit)
                .map(opening ->
                        wall.path().segment(opening.segment()).at(opening.at()).at(opening.sill())));
    }

    private static Bounds boundsOf(Placed door, Hierarchy objects) {
        Bounds[] bounds = {Bounds.EMPTY};
        objects.walkWithParts(
                door.id(), part -> bounds[0] = part.isDrawn() ? bounds[0].union(part.bounds()) : bounds[0]);
        return bounds[0];
    }
}
