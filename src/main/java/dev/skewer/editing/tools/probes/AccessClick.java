package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Access;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.routes.Bay;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Asks whether a truck that starts at a click gets to the bays of the selected kinds, or else to all racking. */
public final class AccessClick implements Drag.OneClick {
    /** Those of a reach truck. */
    private static final Route.Heights HEIGHTS = new Route.Heights(0.05, 2.2);

    private static final double AISLE_WIDTH = 2.8;

    private final ToolContext context;
    private Vec3 start = Vec3.ZERO;

    public AccessClick(ToolContext context) {
        this.context = context;
    }

    @Override
    public Feedback follow(Input input, String typed) {
        PointSnapper snapper = new PointSnapper(context);
        SurfacePoint surface = snapper.freeOrOnGridAt(input);
        start = surface.point().map(value -> Rounding.toStep(value, 0.01)).with(Axis.Y, snapper.floorAt(surface));
        return new Feedback(List.of(AccessMarks.truck(start, AISLE_WIDTH, Cue.GUIDE)), "", ToolKind.ACCESS.hint());
    }

    @Override
    public Optional<Drag> release() {
        Vec3 at = start;
        context.editor.edit("Add Access Rule", before -> {
            Storey storey = before.scene().storeys().at(at.y());
            Route.Heights heights = HEIGHTS.raised(at.y() - storey.elevation());
            return ProbeEdits.ask(
                            "Access",
                            new Access(PlanPoint.of(at), selectedBays(before), heights, AISLE_WIDTH, storey.id()))
                    .apply(before);
        });
        return Optional.empty();
    }

    /** A row of racking stands for its bays. */
    private static List<String> selectedBays(Snapshot snapshot) {
        Hierarchy objects = snapshot.objects();
        Set<Assembly> kinds = new LinkedHashSet<>();
        snapshot.selected()
                .forEach(root ->
                        objects.walk(root, placed -> objects.assemblyOf(placed).ifPresent(kinds::add)));
        return kinds.stream()
                .flatMap(kind -> Bay.rackingIn(kind).isEmpty()
                        ? Stream.of(kind.component().id())
                        : Bay.rackingIn(kind).stream())
                .distinct()
                .toList();
    }
}
