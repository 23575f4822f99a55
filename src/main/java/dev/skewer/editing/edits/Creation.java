package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Extents;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.Validity;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Joinery;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** Edits that add objects, and select what they added. */
public final class Creation {
    /** One direction of an array: {@code count} places, the original's among them, {@code step} apart. */
    public record Run(int count, Vec3 step) {
        public static final Run NONE = new Run(1, Vec3.ZERO);
    }

    private Creation() {}

    /** Adds a solid at the top level. */
    public static Edit add(SolidKind kind, Vec3 size, Placement placement) {
        return before -> {
            SceneObject object = new Namer(before)
                    .numbered(SceneObject.of(kind.word(), Sizing.sized(kind, size))
                            .withName(kind.title()))
                    .withPlacement(placement);
            return before.with(before.objects().add(object, null)).with(Selection.of(object.id()));
        };
    }

    /** Copies the selection, {@code offset} away. */
    public static Edit duplicate(Vec3 offset) {
        return duplicate(List.of(Transform.translation(offset)));
    }

    /** Copies the selection once for each motion. Probes and labels are copied once, and are not turned. */
    public static Edit duplicate(List<Transform> motions) {
        return before -> {
            if (before.selection().soleElement().filter(Element::isSubObject).isPresent()) {
                return OpeningEdits.duplicate().apply(before);
            }
            Vec3 middle = before.selection().hasObjects()
                    ? Extents.of(before.objects(), before.roots()).center()
                    : Vec3.ZERO;
            Vec3 offset = Rounding.tidy(motions.get(0).point(middle).minus(middle));
            return ProbeEdits.insert(ProbeEdits.extract(before), offset).apply(repeat(before, motions, List.of()));
        };
    }

    /** Adds the objects of another scene once for each motion. */
    public static Edit place(Hierarchy source, List<Transform> motions) {
        return insert(source, true).then(inserted -> {
            Snapshot all = repeat(
                    inserted,
                    motions.subList(1, motions.size()),
                    inserted.selection().ids());
            Hierarchy objects = all.objects();
            for (Placed root : inserted.roots()) {
                objects = Moves.move(objects, root, motions.get(0));
            }
            return all.with(objects);
        });
    }

    /** Repeats the selection along two directions. The originals stay selected. */
    public static Edit array(Run first, Run second) {
        return before -> {
            long places = (long) first.count() * second.count();
            requireRoomFor(before, places - 1);
            List<Transform> offsets = LongStream.range(1, places)
                    .mapToObj(place -> {
                        long row = place / first.count();
                        return first.step()
                                .times((double) (place % first.count()))
                                .plus(second.step().times((double) row));
                    })
                    .map(Transform::translation)
                    .toList();
            return repeat(before, offsets, before.selection().ids());
        };
    }

    /** The selection as a scene of its own, with everything where it is in the world. */
    public static Scene extract(Snapshot from) {
        Hierarchy source = from.objects();
        Hierarchy copy = Hierarchy.EMPTY;
        for (Placed root : from.roots()) {
            SceneObject object = root.object().withPlacement(Grouping.placementIn(source, root, Transform.IDENTITY));
            copy = copyChildren(source, root.id(), copy.add(object, null), root.id(), UnaryOperator.identity());
        }
        return ProbeEdits.extract(from)
                .withObjects(
                        Joinery.fitted(copy.withComponents(source.components().keeping(copy.componentsInUse()))));
    }

    /** Adds all that {@link #extract} took, where it was, but on the current storey. */
    public static Edit paste(Scene copied) {
        return before -> {
            Storeys storeys = before.scene().storeys();
            Bounds bounds = copied.bounds();
            Vec3 rise = bounds.isEmpty()
                    ? Vec3.ZERO
                    : Vec3.Y.times(before.storey().elevation()
                            - storeys.at(bounds.min().y() + Storey.THICKEST_FLOOR)
                                    .elevation());
            Hierarchy objects = copied.objects();
            for (String id : objects.childrenOf(null)) {
                objects = objects.update(id, object -> object.withPlacement(Moves.shifted(object.placement(), rise)));
            }
            return insert(objects).then(ProbeEdits.insert(copied, rise)).apply(before);
        };
    }

    /** Adds the objects of another scene, and the components that they need. */
    public static Edit insert(Hierarchy other) {
        return insert(other, false);
    }

    /** What is pasted is numbered only beside its original; with {@code alwaysNumber}, beside anything of the same name. */
    private static Edit insert(Hierarchy other, boolean alwaysNumber) {
        return before -> {
            Hierarchy source = ComponentMerge.of(before.objects().components(), other);
            Hierarchy objects = before.objects().withComponents(source.components());
            Namer namer = new Namer(before, source::contains);
            Storeys storeys = before.scene().storeys();

            List<String> added = new ArrayList<>();
            for (String id : source.childrenOf(null)) {
                SceneObject root = source.get(id).object();
                root = alwaysNumber || namer.isTakenInScene(id) ? namer.arriving(root) : root;
                // Where there is a storey already, what arrives goes into that.
                double level = source.get(id).worldFromLocal().origin().y();
                boolean taken = storeys.areStored()
                        && storeys.all().stream()
                                .anyMatch(storey -> Math.abs(storey.elevation() - level) < Storey.THICKEST_FLOOR);
                root = root.form().kind() == FormKind.STOREY && taken ? root.withForm(Form.GROUP) : root;
                String rootId = root.id();
                objects = copyChildren(
                        source,
                        id,
                        objects.add(root, null),
                        rootId,
                        child -> namer.isTakenInScene(child.id()) ? namer.inside(rootId, child) : child);
                added.add(root.id());
            }
            return before.with(objects).with(Selection.of(added));
        };
    }

    private static void requireRoomFor(Snapshot before, long copies) {
        Validity.requireRoomFor(before.objects().sizeWithParts()
                + copies * Math.max(1, ResolvedSelection.of(before).sizeWithParts()));
    }

    private static Snapshot repeat(Snapshot before, List<Transform> motions, List<String> alsoSelected) {
        requireRoomFor(before, motions.size());
        Hierarchy source = before.objects();
        Hierarchy objects = source;
        Namer namer = new Namer(before);
        List<Placed> roots = before.roots();
        if (!motions.isEmpty() && roots.stream().anyMatch(root -> root.form().kind() == FormKind.STOREY)) {
            throw new UserError("To copy a storey, use Build › Storey › Copy This Storey Upwards");
        }
        List<String> selected = new ArrayList<>(alsoSelected);
        for (Transform motion : motions) {
            for (Placed root : roots) {
                SceneObject copy = namer.copyOf(root);
                objects = objects.add(copy, root.parent());
                objects = Moves.move(objects, objects.get(copy.id()), motion);
                objects = copyChildren(source, root.id(), objects, copy.id(), child -> namer.inside(copy.id(), child));
                selected.add(copy.id());
            }
        }
        return before.with(objects).with(Selection.of(selected));
    }

    static Hierarchy copyChildren(
            Hierarchy source, String sourceId, Hierarchy into, String parent, UnaryOperator<SceneObject> rename) {
        Hierarchy objects = into;
        for (String child : source.childrenOf(sourceId)) {
            SceneObject copy = rename.apply(source.get(child).object());
            objects = copyChildren(source, child, objects.add(copy, parent), copy.id(), rename);
        }
        return objects;
    }
}
