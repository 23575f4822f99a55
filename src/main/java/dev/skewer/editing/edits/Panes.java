package dev.skewer.editing.edits;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.Rgb;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * The glass in a wall's windows. Each pane is an ordinary child of the wall, and belongs to the opening that it exactly
 * fills. So it needs no link that a copy or an earlier file could break, and one that is moved out is on its own.
 */
public final class Panes {
    private static final double THICKNESS = 0.02;
    private static final Rgb COLOR = new Rgb(0x9cc9e8);

    private Panes() {}

    /** The id of the pane in each opening that has one, by the opening's number. */
    public static Map<Integer, String> of(Hierarchy objects, String wallId) {
        // Openings that were pushed together may stand in one place.
        Map<Placement, Deque<String>> byPlace = new HashMap<>();
        for (String child : objects.childrenOf(wallId)) {
            SceneObject object = objects.get(child).object();
            if (object.role() == Role.GLASS) {
                byPlace.computeIfAbsent(object.placement(), place -> new ArrayDeque<>())
                        .add(child);
            }
        }
        WallSpec wall = objects.get(wallId).form().asWall().orElseThrow();
        Map<Integer, String> panes = new HashMap<>();
        for (int number = 0; number < wall.openings().size() && !byPlace.isEmpty(); number++) {
            String pane = byPlace.getOrDefault(placement(wall, wall.openings().get(number)), new ArrayDeque<>())
                    .poll();
            if (pane != null) {
                panes.put(number, pane);
            }
        }
        return panes;
    }

    static SceneObject create(Namer namer, WallSpec wall, Opening opening) {
        return fitted(
                namer.numbered(SceneObject.of("glass", Form.GROUP).withName("Glass"))
                        .withColor(COLOR)
                        .withRole(Role.GLASS),
                wall,
                opening);
    }

    static SceneObject fitted(SceneObject pane, WallSpec wall, Opening opening) {
        return pane.withForm(SolidKind.BOX.sized(
                        new Vec3(opening.width(), opening.height(), Math.min(THICKNESS, wall.thickness()))))
                .withPlacement(placement(wall, opening));
    }

    private static Placement placement(WallSpec wall, Opening opening) {
        PlanPoint along = wall.path().segment(opening.segment()).direction();
        return new Placement.Trs(
                Rounding.tidy(wall.wallFromOpening(opening).origin()),
                Rounding.tidy(Vec3.Y.times(Math.toDegrees(Math.atan2(-along.z(), along.x())))),
                Vec3.ONE);
    }
}
