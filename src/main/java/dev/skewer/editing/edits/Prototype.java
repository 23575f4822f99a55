package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Extents;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.picking.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Something to place copies of. In its own space the middle of its base is the origin, and its back faces −Z.
 *
 * @param parts boxes that together hold it
 * @param home where it stood
 * @param turn the angle about Y, in degrees, at which it stood
 * @param original the scene and selection that it was taken from, if its copies are made from those
 * @param building whether it holds walls or slabs
 * @param stair whether it cuts its own way through the slabs that it meets
 * @param component the one of {@code components} that it is a lone instance of, if it is
 * @param copies adds a copy at each transform, and selects them
 */
public record Prototype(
        String name,
        Bounds bounds,
        List<Item<String>> parts,
        Transform home,
        double turn,
        Optional<Snapshot> original,
        boolean building,
        boolean stair,
        Components components,
        Optional<String> component,
        Function<List<Transform>, Edit> copies) {
    /** Past this many parts it counts as one box, so that following the cursor costs the same at any size. */
    private static final int MAX_PARTS = 256;

    /** A flat thing is given this thickness, since a box needs some. */
    private static final double THINNEST = 1e-3;

    /** Objects from outside the scene, with the components that they need. */
    public static Prototype of(Hierarchy thing) {
        List<Placed> roots = thing.childrenOf(null).stream().map(thing::get).toList();
        return of(thing, roots, 0, Optional.empty(), motions -> Creation.place(thing, motions));
    }

    /** The selected objects. Their copies go into the same groups. */
    public static Prototype ofSelection(Snapshot snapshot) {
        List<Placed> roots = snapshot.roots();
        return of(snapshot.objects(), roots, turnOf(roots), Optional.of(snapshot), Creation::duplicate);
    }

    /** The selected objects as they are now, whatever becomes of them. Their copies go to the top level. */
    public static Prototype ofCopy(Snapshot snapshot) {
        Hierarchy copy = Creation.extract(snapshot).objects();
        List<Placed> roots = snapshot.roots();
        return of(snapshot.objects(), roots, turnOf(roots), Optional.empty(), motions -> Creation.place(copy, motions));
    }

    private static double turnOf(List<Placed> roots) {
        Vec3 across = roots.isEmpty() ? Vec3.X : roots.get(0).worldFromLocal().column(Axis.X);
        return Math.abs(across.y()) > 1e-9 * across.length()
                ? 0
                : Rounding.toStep(Math.toDegrees(Math.atan2(-across.z(), across.x())), 1e-9);
    }

    private static Prototype of(
            Hierarchy objects,
            List<Placed> roots,
            double turn,
            Optional<Snapshot> original,
            Function<List<Transform>, Edit> moved) {
        if (roots.isEmpty()) {
            throw new UserError("There is nothing in it to place");
        }
        Transform unturned = Transform.rotation(Vec3.Y, -turn);
        List<PartBox> boxes = new ArrayList<>();
        roots.forEach(root -> addBoxes(boxes, objects, root));
        Bounds around = boxes.stream()
                .map(box -> unturned.times(box.worldFromLocal).apply(box.bounds))
                .reduce(Bounds.EMPTY, Bounds::union);
        Vec3 base = Rounding.tidy(Extents.baseOf(around));
        Transform ownFromWorld = Transform.translation(base.negated()).times(unturned);
        Vec3 size = thickened(Rounding.tidy(around.size()));
        Bounds bounds = Bounds.around(Vec3.Y.times(size.y() / 2), size);
        return new Prototype(
                roots.size() == 1 ? roots.get(0).name() : Decimals.count(roots.size(), "object"),
                bounds,
                boxes.size() > MAX_PARTS
                        ? List.of(box(Transform.IDENTITY, bounds))
                        : boxes.stream()
                                .map(part -> box(ownFromWorld.times(part.worldFromLocal), part.bounds))
                                .toList(),
                ownFromWorld.inverse(),
                turn,
                original,
                boxes.stream().anyMatch(PartBox::building),
                roots.stream().allMatch(root -> root.form().asStair().isPresent()),
                objects.components(),
                roots.size() == 1
                                && roots.get(0).worldScale().distanceTo(Vec3.ONE) < 1e-9
                                && objects.childrenOf(roots.get(0).id()).isEmpty()
                        ? roots.get(0).form().component()
                        : Optional.empty(),
                places -> moved.apply(
                        places.stream().map(place -> place.times(ownFromWorld)).toList()));
    }

    private record PartBox(Transform worldFromLocal, Bounds bounds, boolean building) {}

    /** Adds what is shown of {@code root}; just its origin if nothing is. Once there are many, an instance is one box. */
    private static void addBoxes(List<PartBox> boxes, Hierarchy objects, Placed root) {
        int before = boxes.size();
        Consumer<Placed> add = placed -> {
            Form form = placed.form();
            Shape shape = form.shape();
            if (shape != null
                    && (placed.shown() || !root.shown())
                    && !placed.worldFromLocal().isSingular()) {
                boxes.add(new PartBox(
                        placed.worldFromLocal(), shape.bounds(), form.path().isPresent()));
            }
        };
        objects.walk(root.id(), placed -> {
            add.accept(placed);
            objects.assemblyOf(placed).ifPresent(assembly -> {
                if (boxes.size() + assembly.size() <= MAX_PARTS) {
                    assembly.forEachPart(placed, add);
                } else if (placed.isDrawn() && !assembly.bounds().isEmpty()) {
                    boxes.add(new PartBox(placed.worldFromLocal(), assembly.bounds(), false));
                }
            });
        });
        if (boxes.size() == before) {
            boxes.add(new PartBox(
                    Transform.translation(root.worldFromLocal().origin()), Bounds.EMPTY.including(Vec3.ZERO), false));
        }
    }

    /** The box that {@code bounds} are in the space that {@code worldFromLocal} places. */
    public static Item<String> box(Transform worldFromLocal, Bounds bounds) {
        return new Item<>(
                "", new Box(thickened(bounds.size())), worldFromLocal.times(Transform.translation(bounds.center())));
    }

    private static Vec3 thickened(Vec3 size) {
        return size.map(length -> length > 0 ? length : THINNEST);
    }

    public Vec3 size() {
        return bounds.size();
    }
}
