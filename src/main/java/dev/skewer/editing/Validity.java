package dev.skewer.editing;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Change;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Limits;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.storeys.Joinery;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the editor from making a scene that a reader would refuse. */
public final class Validity {
    private Validity() {}

    /** The result of an edit, with all that follows it, and nothing selected that it removed. {@code picker} is that of {@code before}. */
    static Snapshot apply(Edit own, Snapshot before, ScenePicker picker) {
        Edit edit = open -> WallFollowers.apply(open, own.apply(open), picker);
        // The parts of an open instance are objects only while the edit runs.
        Edit checked = before.openInstances().isEmpty()
                ? edit
                : open -> {
                    Snapshot edited = edit.apply(open);
                    edited.objects().changesSince(open.objects()).forEach(Validity::requireLockKept);
                    return edited;
                };
        Snapshot after = DistinctIds.of(InPlace.apply(checked, before), before);
        after = after.with(InPlace.movedIntoStoreys(after, before.objects()));
        // A linked file decides where its walls are, locked or not, and how near its storeys lie.
        if (after.scene().links().equals(before.scene().links())) {
            require(before.objects(), after.objects());
        } else {
            requireRoomFor(after.objects().size());
            Storeys.requireValid(after.objects());
        }
        after = after.with(Joinery.refitted(before.objects(), after.objects(), picker::near));
        return after.with(Followers.updated(before.scene(), after.scene())).pruned();
    }

    /** One edit of several, each of which finds the walls, floors and dimensions as the one before has left them. */
    public static Edit inSteps(List<Edit> steps, ScenePicker known) {
        return before -> {
            Snapshot now = before;
            ScenePicker picker = known;
            for (Edit step : steps) {
                picker = picker.update(now.objects());
                Snapshot next = WallFollowers.apply(now, step.apply(now), picker);
                now = next.with(Followers.updated(now.scene(), next.scene()));
            }
            return now;
        };
    }

    static void require(Hierarchy before, Hierarchy after) {
        requireRoomFor(after.size());
        List<String> instances = new ArrayList<>();
        boolean restructured = !after.sharesStructureWith(before);
        for (Change change : after.changesWithInstancesSince(before)) {
            Job.checkCancelled();
            Placed placed = change.after();
            if (placed == null) {
                continue;
            }
            requireLockKept(change);
            if (!isWithinLimits(placed)) {
                throw new UserError("That would put a number of “" + placed.name() + "” beyond the limit of 10¹²");
            }
            if (restructured
                    && placed.parent() != null
                    && after.get(placed.parent()).form().kind().isSensor()) {
                throw new UserError("A camera or scanner cannot hold other objects");
            }
            if (restructured && placed.parent() != null && isNestedTooDeep(after, change)) {
                throw new UserError("Objects can be nested at most " + Limits.NESTING + " deep");
            }
            placed.form().component().ifPresent(of -> instances.add(placed.id()));
        }
        Limits.requireOfParts(after, instances);
        UserError.unlessValid(() -> Storeys.requireValid(after));
        if (lowest(after) < Math.min(Storey.THICKEST_FLOOR, lowest(before))) {
            throw new UserError("That would leave a storey less than 0.7 m high");
        }
    }

    /** A locked object keeps its shape and its place. It may be regrouped, relinked or carried by its parent. */
    private static void requireLockKept(Change change) {
        Placed old = change.before();
        Placed next = change.after();
        if (old == null || next == null || !old.frozen() || !next.frozen()) {
            return;
        }
        FormKind kind = old.form().kind();
        boolean reshaped = kind == next.form().kind()
                && kind != FormKind.MODEL
                && !kind.isHolder()
                && !specOf(old.form()).equals(specOf(next.form()));
        boolean moved = !old.object().placement().equals(next.object().placement())
                && Stream.of(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.Z)
                        .anyMatch(point -> old.worldFromLocal()
                                        .point(point)
                                        .distanceTo(next.worldFromLocal().point(point))
                                > Proximity.TOUCH);
        if (reshaped || moved) {
            throw new UserError("“" + old.name() + "” is locked; unlock it first");
        }
    }

    private static double lowest(Hierarchy objects) {
        return Storeys.of(objects).all().stream()
                .mapToDouble(Storey::height)
                .min()
                .orElseThrow();
    }

    /** Without what is worked out from the objects round it. */
    private static Object specOf(Form form) {
        return form.asBuilt().<Object>map(spec -> spec).orElse(form);
    }

    public static void requireRoomFor(long objects) {
        if (objects > Limits.OBJECTS) {
            throw new UserError("A scene holds at most " + Decimals.count(Limits.OBJECTS, "object"));
        }
    }

    private static boolean isNestedTooDeep(Hierarchy objects, Change change) {
        return objects.pathTo(change.id()).size() - 1 + height(objects, change.id()) > Limits.NESTING;
    }

    private static int height(Hierarchy objects, String id) {
        return 1
                + objects.childrenOf(id).stream()
                        .mapToInt(child -> height(objects, child))
                        .max()
                        .orElse(0);
    }

    private static boolean isWithinLimits(Placed placed) {
        SceneObject object = placed.object();
        Transform world = placed.worldFromLocal();
        return Limits.allows(world.column(Axis.X))
                && Limits.allows(world.column(Axis.Y))
                && Limits.allows(world.column(Axis.Z))
                && Limits.allows(world.origin())
                && Limits.allows(object.placement().position())
                && (!(object.placement() instanceof Placement.Trs parts)
                        || (Limits.allows(parts.rotation()) && Limits.allows(parts.scale())))
                && object.form().isWithinLimits();
    }
}
