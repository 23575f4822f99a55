package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Extents;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Sweep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Edits that move the selection through the world. Locked objects stay where they are. */
public final class Moves {
    /** Which side of its bounds an object is lined up by. */
    public enum Side {
        MIN,
        CENTER,
        MAX;

        double of(Bounds bounds, Axis axis) {
            return switch (this) {
                case MIN -> bounds.min().get(axis);
                case CENTER -> bounds.center().get(axis);
                case MAX -> bounds.max().get(axis);
            };
        }
    }

    private Moves() {}

    public static Edit by(Transform worldMotion) {
        return before -> {
            Hierarchy objects = before.objects();
            for (Placed root : movable(before)) {
                objects = move(objects, root, worldMotion);
            }
            return before.with(objects);
        };
    }

    public static Edit by(Vec3 offset) {
        return by(Transform.translation(offset));
    }

    /** Lines up one side of each selected object with the same side of the whole selection. */
    public static Edit align(Axis axis, Side side) {
        return before -> {
            double line = side.of(Extents.of(before.objects(), before.roots()), axis);
            Hierarchy objects = before.objects();
            for (Placed root : movable(before)) {
                objects = slide(objects, root, axis, line - side.of(Extents.of(objects, root), axis));
            }
            return before.with(objects);
        };
    }

    /** Makes the gaps between the selected objects equal. The outer two stay. */
    public static Edit distribute(Axis axis) {
        return before -> {
            record Span(Placed root, double start, double length) {}
            List<Span> spans = movable(before).stream()
                    .map(root -> {
                        Bounds bounds = Extents.of(before.objects(), root);
                        return new Span(
                                root, bounds.min().get(axis), bounds.size().get(axis));
                    })
                    .sorted(Comparator.comparingDouble(span -> span.start() + span.length() / 2))
                    .toList();
            if (spans.size() < 3) {
                throw new UserError("Select at least three objects to distribute");
            }
            Span last = spans.get(spans.size() - 1);
            double next = spans.get(0).start();
            double free = last.start()
                    + last.length()
                    - next
                    - spans.stream().mapToDouble(Span::length).sum();
            Hierarchy objects = before.objects();
            for (Span span : spans.subList(0, spans.size() - 1)) {
                objects = slide(objects, span.root(), axis, next - span.start());
                next += span.length() + free / (spans.size() - 1);
            }
            return before.with(objects);
        };
    }

    /** Lets each selected object fall, lowest first, onto what is below it, or else onto its storey's floor. */
    public static Edit drop(ScenePicker known) {
        return before -> {
            List<Placed> roots = new ArrayList<>(movable(before));
            roots.sort(Comparator.comparingDouble(
                    root -> Extents.of(before.objects(), root).min().y()));
            Hierarchy objects = before.objects();
            ScenePicker picker = known;
            for (Placed root : roots) {
                picker = picker.isFragmented() ? ScenePicker.of(objects) : picker.update(objects);
                Set<String> falling = new HashSet<>();
                objects.walk(root.id(), placed -> falling.add(placed.id()));
                double fall = Sweep.freeDistance(picker, falling, Vec3.Y.negated())
                        .orElse(Math.max(
                                0,
                                Extents.of(objects, root).min().y()
                                        - Storeys.of(objects).of(root).elevation()));
                objects = slide(objects, root, Axis.Y, -fall);
            }
            return before.with(objects);
        };
    }

    static List<Placed> movable(Snapshot snapshot) {
        List<Placed> roots = snapshot.movableRoots();
        if (roots.isEmpty() && snapshot.selection().hasObjects()) {
            throw new UserError("The selection is locked; unlock it first");
        }
        return roots;
    }

    static Transform worldFromParent(Hierarchy objects, @Nullable String parent) {
        return parent == null ? Transform.IDENTITY : objects.get(parent).worldFromInside();
    }

    static Hierarchy move(Hierarchy objects, Placed root, Transform worldMotion) {
        Transform parentFromWorld = root.parent() == null
                ? Transform.IDENTITY
                : worldFromParent(objects, root.parent()).inverse();
        Placement old = root.object().placement();
        // A pure shift leaves the rotation and scale exactly as the user wrote them.
        Placement moved = isShift(worldMotion)
                ? shifted(old, parentFromWorld.direction(worldMotion.origin()))
                : Placement.like(parentFromWorld.times(worldMotion).times(root.worldFromLocal()), old);
        return objects.update(root.id(), object -> object.withPlacement(moved));
    }

    /** Moves a placement in its parent's space. A coordinate that does not move is not rounded either. */
    static Placement shifted(Placement placement, Vec3 offset) {
        Vec3 position = placement.position();
        for (Axis axis : Axis.values()) {
            if (Rounding.tidy(offset.get(axis)) != 0) {
                position = position.with(axis, Rounding.tidy(position.get(axis) + offset.get(axis)));
            }
        }
        return placement.withPosition(position);
    }

    private static Hierarchy slide(Hierarchy objects, Placed root, Axis axis, double distance) {
        return move(objects, root, Transform.translation(axis.unit().times(distance)));
    }

    private static boolean isShift(Transform motion) {
        for (Axis axis : Axis.values()) {
            if (motion.column(axis).distanceTo(axis.unit()) != 0) {
                return false;
            }
        }
        return true;
    }
}
