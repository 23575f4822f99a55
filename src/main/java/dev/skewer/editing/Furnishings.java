package dev.skewer.editing;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.building.WallShift;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves what stands against a wall that has moved, what is mounted on it, and the names of the rooms that it would pass over. */
final class Furnishings {
    /** Furniture this close to a wall stands against it, and a sensor this close is mounted on it. */
    static final double AGAINST = 0.1;

    private static final double MOUNTED = 0.25;

    private final Snapshot before;
    private final Hierarchy edited;
    private final Storeys storeys;
    private final List<WallShift> moved;

    Furnishings(Snapshot before, Hierarchy edited, List<WallShift> moved) {
        this.before = before;
        this.edited = edited;
        this.storeys = before.scene().storeys();
        this.moved = moved;
    }

    Hierarchy carried(Placed thing, Hierarchy objects) {
        boolean sensor = thing.form().kind().isSensor();
        Placed parent = thing.parent() == null ? null : before.objects().get(thing.parent());
        boolean fills = parent != null
                && parent.form().asWall().isPresent()
                && Fillings.of(before.objects(), parent.id()).containsValue(thing.id());
        if (fills
                || thing.worldFromLocal().isSingular()
                || (parent != null
                        && !parent.form().kind().isHolder()
                        && !parent.form().kind().isBuilt())) {
            return objects;
        }
        List<Vec3> corners = Extents.own(before.objects(), thing).corners().stream()
                .map(thing.worldFromLocal()::point)
                .toList();
        double lowest = corners.stream().mapToDouble(Vec3::y).min().orElseThrow();
        Stream<WallShift> level = moved.stream().filter(shift -> {
            Placed wall = before.objects().get(shift.wall());
            return lowest > wall.worldFromLocal().origin().y() - 0.01
                    && lowest < wall.bounds().max().y() - 0.01;
        });
        return motionOf(corners.stream().map(PlanPoint::of).toList(), level, sensor ? MOUNTED : AGAINST)
                .map(motion -> {
                    Transform parentFromWorld = parent == null
                            ? Transform.IDENTITY
                            : objects.get(parent.id()).worldFromLocal().inverse();
                    return objects.update(
                            thing.id(),
                            object -> object.withPlacement(Placement.like(
                                    parentFromWorld.times(motion).times(thing.worldFromLocal()), object.placement())));
                })
                .orElse(objects);
    }

    /** That of something with these corners, if it stood against the face of a segment that has moved aside. */
    static Optional<Transform> motionOf(List<PlanPoint> corners, Stream<WallShift> shifts, double reach) {
        PlanPoint middle =
                corners.stream().reduce(PlanPoint.ZERO, PlanPoint::plus).times(1.0 / corners.size());
        return shifts.filter(shift -> {
                    double side = Math.signum(shift.before().beside(middle));
                    double gap = corners.stream()
                                    .mapToDouble(corner -> side * shift.before().beside(corner))
                                    .min()
                                    .orElseThrow()
                            - shift.half();
                    double along = shift.before().along(middle);
                    return gap > -shift.half() - 1e-6
                            && gap < reach
                            && along > 0
                            && along < shift.before().length()
                            && shift.carried(middle).distanceTo(middle) > 1e-9;
                })
                .map(shift -> shift.motionAt(middle))
                .reduce((first, second) -> first.point(middle.at(0)).distanceTo(second.point(middle.at(0))) < 1e-6
                        ? first
                        : second.times(first));
    }

    /** A name that a wall runs over is pushed along, so that it goes on naming the same room. */
    TextLabel keptInItsRoom(TextLabel label) {
        Attachment at = label.at();
        if (!label.showsArea()
                || (at.object() != null
                        && !(edited.contains(at.object())
                                && edited.get(at.object()).form().kind() == FormKind.STOREY))) {
            return label;
        }
        Storey storey = StoreyFilter.storeyOf(at, storeys, edited);
        Vec3 world = at.inWorld(edited);
        PlanPoint point = PlanPoint.of(world);
        for (WallShift shift : moved) {
            double side = Math.signum(shift.before().beside(point));
            double along = shift.before().along(point);
            double clear = shift.half() * shift.spread() + AGAINST;
            if (along > 0
                    && along < shift.before().length()
                    && side * shift.after().beside(point)
                            < Math.min(clear, side * shift.before().beside(point) - 1e-6)
                    && storeys.of(before.objects().get(shift.wall())).equals(storey)) {
                point = shift.after().at(shift.after().along(point), side * (clear + AGAINST));
            }
        }
        return point.equals(PlanPoint.of(world))
                ? label
                : label.movedTo(new Attachment(
                        at.object(),
                        Rounding.tidy(at.worldFromLocal(edited).inverse().point(point.at(world.y())))));
    }
}
