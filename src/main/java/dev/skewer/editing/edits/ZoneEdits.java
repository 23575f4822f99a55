package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Clash;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.CutWalls;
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
    public static Edit inFrontOf(Element element, Vec3 near, ScenePicker known) {
        return before -> {
            Opening opening = element.openingIn(before.scene())
                    .orElseThrow(() -> new UserError("Select a door, a window or a gap first"));
            Placed placed = before.objects().get(element.id());
            WallSpec wall = placed.form().asWall().orElseThrow();
            Transform hole = placed.worldFromLocal().times(wall.wallFromOpening(opening));
            Vec3 across = hole.column(Axis.Z).normalized();
            Vec3 offset = across.times(hole.column(Axis.Z).length() / 2 + DEPTH / 2);
            ScenePicker picker = known.update(before.objects());
            CutWalls walls = new CutWalls(picker, hole.origin().y());
            Vec3 centre = Stream.of(hole.origin().plus(offset), hole.origin().minus(offset))
                    .min(Comparator.comparing((Vec3 side) ->
                                    walls.spaceAround(PlanPoint.of(side)).isEmpty())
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
