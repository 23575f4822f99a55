package dev.skewer.editor.edits;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.StoreyWalls;
import dev.skewer.building.Opening;
import dev.skewer.building.WallPlan;
import dev.skewer.concurrent.UserError;
import dev.skewer.editor.Edit;
import dev.skewer.editor.Selection;
import dev.skewer.editor.Thing;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Placement;
import dev.skewer.scene.Role;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.SolidKind;
import dev.skewer.scene.probes.Clash;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Edits that add spaces to keep clear. */
public final class ZoneEdits {
    private static final double DEPTH = 1.2;

    private ZoneEdits() {}

    /**
     * Adds a zone as wide and as high as an opening, and the rule that keeps it clear. It goes on the side where there is a
     * room; with one on both sides or on neither, on the side of {@code near}.
     */
    public static Edit inFrontOf(Thing part, Vec3 near, ScenePicker known) {
        return before -> {
            Opening opening = part.openingIn(before.scene())
                    .orElseThrow(() -> new UserError("Select a door, a window or a gap first"));
            Placed placed = before.objects().get(part.id());
            WallPlan wall = placed.form().asWall().orElseThrow();
            Transform hole = placed.worldFromLocal().times(wall.wallFromOpening(opening));
            Vec3 across = hole.column(Axis.Z).normalized();
            Vec3 offset = across.times(hole.column(Axis.Z).length() / 2 + DEPTH / 2);
            ScenePicker picker = known.update(before.objects());
            double floor = placed.bounds().min().y();
            Vec3 centre = Stream.of(hole.origin().plus(offset), hole.origin().minus(offset))
                    .min(Comparator.comparing((Vec3 side) -> StoreyWalls.areaAround(picker, side.with(Axis.Y, floor))
                                    .isEmpty())
                            .thenComparingDouble(near::distanceTo))
                    .orElseThrow();
            Vec3 size =
                    new Vec3(hole.column(Axis.X).length(), hole.column(Axis.Y).length(), DEPTH);
            SceneObject zone = new Namer(before)
                    .numbered(SceneObject.of("zone", SolidKind.BOX.sized(Rounding.tidy(size)))
                            .withName("Zone"))
                    .withRole(Role.ZONE)
                    .withPlacement(Placement.of(Transform.ofColumns(
                            hole.column(Axis.X).normalized(),
                            hole.column(Axis.Y).normalized(),
                            across,
                            centre)));
            return ProbeEdits.ask("Keep clear", new Clash(List.of(zone.id()), List.of(), 0))
                    .apply(before.with(before.objects().add(zone, null)))
                    .with(Selection.of(zone.id()));
        };
    }
}
