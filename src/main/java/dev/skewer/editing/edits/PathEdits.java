package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.model.storeys.Storey;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Edits to the corners and segments of walls and slabs, in the object's own space. */
public final class PathEdits {
    private PathEdits() {}

    public static Edit change(String id, Function<PlanPath, PathChange> how) {
        return before -> {
            Form form = WallEdits.unlocked(before, id).form();
            PathChange change = UserError.unlessValid(
                            () -> how.apply(form.path().orElseThrow()))
                    .map(PathEdits::tidy);
            return form.asSlab()
                    .map(slab -> {
                        Form changed = Form.Slab.of(UserError.unlessValid(
                                () -> new SlabSpec(change.path().corners(), slab.holes(), slab.height())));
                        return before.with(before.objects().update(id, object -> object.withForm(changed)));
                    })
                    .or(() -> form.asRoof().map(roof -> {
                        List<PlanPoint> corners = change.path().corners();
                        PlanPath old = new PlanPath(roof.outline(), true);
                        List<Double> pitches = IntStream.range(0, corners.size())
                                .mapToObj(edge -> roof.pitch(
                                        corners.size() == old.segmentCount()
                                                ? edge
                                                : old.segmentNearest(change.path()
                                                        .segment(edge)
                                                        .middle())))
                                .toList();
                        Form changed = UserError.unlessValid(
                                () -> Form.Roof.of(new RoofSpec(corners, pitches, roof.overhang(), roof.thickness())));
                        return before.with(before.objects().update(id, object -> object.withForm(changed)));
                    }))
                    .orElseGet(() -> WallEdits.change(id, change::appliedTo).apply(before));
        };
    }

    /** Adds a corner on a segment, and in the walls that stand on it there, and selects it. */
    public static Edit addCorner(String id, int segment, double distance) {
        return change(id, path -> {
                    if (distance <= 0 || distance >= path.segment(segment).length()) {
                        throw new UserError("There is a corner there already");
                    }
                    return PathChange.addCorner(path, segment, distance);
                })
                .then(after -> withCornerAbove(after, after.objects().get(id), segment + 1))
                .then(after -> after.with(Selection.of(new Element(Element.Kind.CORNER, id, segment + 1))));
    }

    private static Snapshot withCornerAbove(Snapshot before, Placed lower, int corner) {
        WallSpec wall = lower.form().asWall().orElse(null);
        if (wall == null) {
            return before;
        }
        Vec3 top = lower.worldFromLocal().point(wall.path().corner(corner).at(wall.height()));
        Snapshot after = before;
        for (Placed upper : before.objects().all()) {
            WallSpec spec = upper.form()
                    .asWall()
                    .filter(WallSpec::followsBelow)
                    .filter(any -> upper.isUpright() && !upper.frozen())
                    .orElse(null);
            Vec3 local = spec == null ? top : upper.worldFromLocal().inverse().point(top);
            if (spec != null && Math.abs(local.y()) < Math.min(Storey.THICKEST_FLOOR, wall.height() / 2)) {
                int number = spec.path().segmentNearest(PlanPoint.of(local));
                PlanSegment line = spec.path().segment(number);
                double along = line.along(PlanPoint.of(local));
                boolean parallel = Math.abs(upper.worldFromLocal()
                                .direction(line.directionAt(along).at(0))
                                .normalized()
                                .dot(lower.worldFromLocal()
                                        .direction(wall.path()
                                                .segment(corner)
                                                .startDirection()
                                                .at(0))
                                        .normalized()))
                        > 1 - 1e-6;
                if (parallel
                        && line.distanceTo(PlanPoint.of(local)) < wall.thickness() / 2
                        && along > wall.thickness()
                        && along < line.length() - wall.thickness()) {
                    after = addCorner(upper.id(), number, along).apply(after);
                }
            }
        }
        return after;
    }

    /** Removes the selected opening, corner or segment, and selects what is left of its object. */
    static Edit delete() {
        return before -> before.selection().elements().stream()
                .filter(element -> element.isSubObject() && element.isIn(before.scene()))
                .findFirst()
                .map(element -> removed(before, element)
                        .with(element.kind() == Element.Kind.OPENING ? Selection.NONE : Selection.of(element.id())))
                .orElse(before);
    }

    private static Snapshot removed(Snapshot before, Element element) {
        if (element.kind() == Element.Kind.OPENING) {
            return WallEdits.withoutOpenings(before, element.id(), number -> number == element.number());
        }
        PlanPath path = element.pathIn(before.scene()).orElseThrow();
        boolean wall = WallEdits.unlocked(before, element.id()).form().asWall().isPresent();
        boolean atAnEnd = !path.closed() && (element.number() == 0 || element.number() == path.segmentCount());
        if (wall && (element.kind() == Element.Kind.SEGMENT || atAnEnd)) {
            return withoutSegment(before, element.id(), path, Math.min(element.number(), path.segmentCount() - 1));
        }
        if (element.kind() == Element.Kind.SEGMENT) {
            throw new UserError("An outline stays closed; remove one of its corners instead");
        }
        return change(element.id(), old -> PathChange.removeCorner(old, element.number()))
                .apply(before);
    }

    /** A closed wall opens; an open one gets shorter, falls into two walls, or is gone. */
    private static Snapshot withoutSegment(Snapshot before, String id, PlanPath path, int segment) {
        int after = path.segmentCount() - segment - 1;
        if (path.closed()) {
            return keeping(before, id, segment + 1, path.segmentCount() - 1);
        }
        if (segment == 0 || after == 0) {
            return path.segmentCount() == 1
                    ? before.with(before.objects().remove(id))
                    : keeping(before, id, segment == 0 ? 1 : 0, path.segmentCount() - 1);
        }
        Snapshot doubled = Creation.duplicate(Vec3.ZERO).apply(before.with(Selection.of(id)));
        String second = doubled.selection().ids().get(0);
        Hierarchy objects = doubled.objects();
        Collection<String> panes = Fillings.of(objects, second).values();
        for (String child : objects.childrenOf(second)) {
            objects = panes.contains(child) ? objects : objects.remove(child);
        }
        return keeping(keeping(doubled.with(objects), id, 0, segment), second, segment + 1, after);
    }

    private static Snapshot keeping(Snapshot before, String id, int first, int count) {
        WallSpec wall = WallEdits.planOf(before, id);
        Snapshot cleared = WallEdits.withoutOpenings(
                before,
                id,
                number -> Math.floorMod(
                                wall.openings().get(number).segment() - first,
                                wall.path().segmentCount())
                        >= count);
        return change(id, path -> PathChange.part(path, first, count)).apply(cleared);
    }

    public static PlanPoint tidy(PlanPoint point) {
        return new PlanPoint(Rounding.tidy(point.x()), Rounding.tidy(point.z()));
    }
}
