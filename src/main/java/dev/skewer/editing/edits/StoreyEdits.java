package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.OtherOptions;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Edits to the storeys. Each acts on the current one. A scene gets its first storey when it gets its second. */
public final class StoreyEdits {
    private StoreyEdits() {}

    /** Makes a storey the current one. It changes no document. */
    public static Edit goTo(Storey storey) {
        return before -> before.with(Selection.NONE).within(null).on(storey);
    }

    /** Goes up, or with a negative number down, as far as there are storeys. */
    public static Edit step(int storeys) {
        return before -> {
            List<Storey> all = before.scene().storeys().all();
            int next = Math.max(0, Math.min(all.size() - 1, all.indexOf(before.storey()) + storeys));
            return all.get(next).equals(before.storey())
                    ? before
                    : goTo(all.get(next)).apply(before);
        };
    }

    /** Raises the selected objects and drawings from y = 0 to the current storey's floor. */
    public static Edit ontoCurrent() {
        return before -> {
            Vec3 rise = Vec3.Y.times(before.storey().elevation());
            return rise.y() == 0
                    ? before
                    : before.selection().elements().stream()
                            .filter(element -> element.kind() == Element.Kind.UNDERLAY)
                            .map(element -> UnderlayEdits.change(
                                    element.id(),
                                    old -> old.withPlacement(old.placement()
                                            .withPosition(
                                                    old.placement().position().plus(rise)))))
                            .reduce(Moves.by(rise), Edit::then)
                            .apply(before);
        };
    }

    public static Edit addAbove() {
        return OtherOptions.included(first().then(before -> above(before, false)));
    }

    /** With its walls, floors and the names of its rooms. */
    public static Edit copy() {
        return OtherOptions.included(first().then(before -> above(before, true)));
    }

    public static Edit addBelow() {
        return OtherOptions.included(first().then(before -> {
            Storey current = before.storey();
            double height = Form.Storey.DEFAULT_HEIGHT;
            boolean lowest = before.scene().storeys().below(current).isEmpty();
            Snapshot raised = lowest ? before : before.with(StoreyShift.of(before.scene(), current, height));
            return added(raised, lowest ? current.elevation() - height : current.elevation(), height);
        }));
    }

    /** Those above move with it, and so does a roof on it. */
    public static Edit setHeight(String id, DoubleUnaryOperator change) {
        return OtherOptions.included(before -> {
            Storeys storeys = before.scene().storeys();
            Storey storey = storeys.get(id);
            Form.Storey form = UserError.unlessValid(() -> new Form.Storey(change.applyAsDouble(storey.height())));
            double rise = form.height() - storey.height();
            Scene scene = storeys.above(storey)
                    .map(next -> StoreyShift.of(before.scene(), next, rise))
                    .orElse(before.scene());
            Hierarchy objects = scene.objects().update(id, object -> object.withForm(form));
            for (Placed placed : onTopOf(storey, before.objects())) {
                objects = Moves.move(objects, objects.get(placed.id()), Transform.translation(Vec3.Y.times(rise)));
            }
            return before.with(scene.withObjects(objects));
        });
    }

    /** With all that belongs to it. Those above come down, unless it is the lowest. */
    public static Edit delete() {
        return OtherOptions.included(before -> {
            Storeys storeys = before.scene().storeys();
            Storey storey = before.storey();
            if (storeys.all().size() < 2) {
                throw new UserError("A scene keeps at least one storey");
            }
            StoreyFilter here = new StoreyFilter(before.objects(), storey);
            requireNoOtherOption(before.scene(), storey);
            Set<Probe> shared = storeys.all().stream()
                    .filter(other -> !other.equals(storey))
                    .flatMap(other -> StoreyFilter.applied(before.scene(), other).probes().stream())
                    .collect(Collectors.toSet());
            Scene scene = before.scene()
                    .withLabels(before.scene().labels().stream()
                            .filter(label -> !here.holds(label.at()))
                            .toList())
                    .withUnderlays(before.scene().underlays().stream()
                            .filter(underlay -> !here.holds(underlay))
                            .toList())
                    .withProbes(before.scene().probes().stream()
                            .filter(shared::contains)
                            .toList());
            Hierarchy objects = scene.objects();
            for (Placed root : StoreyShift.rootsOf(objects, storeys, storey::equals)) {
                objects = objects.remove(WallEdits.unlocked(before, root.id()).id());
            }
            Scene rest = scene.withObjects(objects);
            Optional<Storey> below = storeys.below(storey);
            Optional<Storey> next =
                    storeys.above(storey).flatMap(above -> rest.storeys().find(above.id()));
            Scene closed = next.filter(above -> below.isPresent())
                    .map(above -> StoreyShift.of(rest, above, -storey.height()))
                    .orElse(rest);
            Hierarchy kept = below.map(lower -> closed.objects()
                            .update(
                                    Objects.requireNonNull(lower.id()),
                                    object -> object.withForm(new Form.Storey(lower.height()))))
                    .orElse(closed.objects());
            return goTo(below.or(() -> next).orElseThrow()).apply(before.with(closed.withObjects(kept)));
        });
    }

    /** What cannot be seen must not be deleted. */
    private static void requireNoOtherOption(Scene whole, Storey storey) {
        Scene own = StoreyFilter.applied(whole, storey);
        List<@Nullable String> options = new ArrayList<>();
        for (Placed root : StoreyShift.rootsOf(whole.objects(), whole.storeys(), storey::equals)) {
            whole.objects().walk(root, member -> options.add(whole.objects().optionOf(member.id())));
        }
        own.labels().forEach(label -> options.add(label.option()));
        own.probes().forEach(probe -> options.add(probe.option()));
        for (String option : options) {
            if (option != null && whole.alternatives().excludes(option)) {
                throw new UserError("“" + whole.alternatives().get(option).name()
                        + "” has things of its own on this storey; delete them there first");
            }
        }
    }

    /** Gathers a scene that has no storey in a ground floor, as high as its longest wall. Walls whose height nobody chose follow it. */
    private static Edit first() {
        return before -> {
            if (before.scene().storeys().areStored()) {
                return before;
            }
            if (before.inside() != null) {
                throw new UserError("Come out to the scene first, with Esc");
            }
            List<Placed> walls = before.objects().all().stream()
                    .filter(placed -> placed.form().asWall().isPresent()
                            && placed.isUpright()
                            && placed.worldFromLocal().origin().y() == 0)
                    .toList();
            double height = walls.stream()
                    .map(wall -> wall.form().asWall().orElseThrow())
                    .max(Comparator.comparingDouble(wall -> wall.path().length()))
                    .map(WallSpec::height)
                    .filter(typed -> typed > WallSpec.DEFAULT_HEIGHT)
                    .orElse(Form.Storey.DEFAULT_HEIGHT);
            List<Placed> roofs = onTopOf(new Storey(null, "", 0, WallSpec.DEFAULT_HEIGHT), before.objects());
            Snapshot after = added(before, 0, height);
            Hierarchy objects = after.objects();
            for (String id : before.objects().childrenOf(null)) {
                objects = objects.reparent(
                        id, after.storeyId(), objects.get(id).object().placement());
            }
            for (Placed wall : walls) {
                WallSpec spec = wall.form().asWall().orElseThrow();
                boolean follows =
                        !wall.frozen() && (spec.height() == WallSpec.DEFAULT_HEIGHT || spec.height() == height);
                objects = follows ? Fillings.withWall(objects, wall.id(), spec.withHeight(height, true)) : objects;
            }
            for (Placed roof : roofs) {
                objects = Moves.move(
                        objects,
                        objects.get(roof.id()),
                        Transform.translation(Vec3.Y.times(height - WallSpec.DEFAULT_HEIGHT)));
            }
            return after.with(objects);
        };
    }

    private static Snapshot above(Snapshot before, boolean copying) {
        Storeys storeys = before.scene().storeys();
        Storey current = before.storey();
        Optional<Storey> next = storeys.above(current);
        Snapshot after = added(
                before.with(next.map(above -> StoreyShift.of(before.scene(), above, current.height()))
                        .orElse(before.scene())),
                current.top(),
                current.height());
        String parent = Objects.requireNonNull(after.storeyId());
        Transform up = Transform.translation(Vec3.Y.times(current.height()));
        Transform parentFromWorld =
                after.objects().get(parent).worldFromLocal().inverse().times(up);
        Hierarchy objects = after.objects();
        Namer namer = new Namer(after);
        Set<String> roofs = new HashSet<>();
        for (Placed placed : before.objects().all()) {
            if (!placed.form().kind().isBuilt()
                    || !placed.isUpright()
                    || !storeys.of(placed).equals(current)) {
                continue;
            }
            Placement placement = Placement.like(
                    parentFromWorld.times(placed.worldFromLocal()),
                    placed.object().placement());
            String option = before.objects().optionOf(placed.id());
            if (placed.form().asRoof().isPresent()) {
                // The roof stays on top of the building.
                if (next.isEmpty()) {
                    objects = objects.reparent(placed.id(), parent, placement)
                            .update(placed.id(), roof -> roof.withOption(option));
                    roofs.add(placed.id());
                }
            } else if (copying && placed.form().asStair().isEmpty()) {
                SceneObject copy = namer.copyOf(placed)
                        .withPlacement(placement)
                        .withLocked(false)
                        .withOption(option);
                objects = Creation.copyChildren(
                        before.objects(),
                        placed.id(),
                        objects.add(copy, parent),
                        copy.id(),
                        child -> namer.inside(copy.id(), child));
            }
        }
        for (Placed placed : before.objects().all()) {
            WallSpec wall = placed.form().asWall().orElse(null);
            if (wall != null && wall.under() != null && roofs.contains(wall.under())) {
                objects = Fillings.withWall(objects, placed.id(), wall.withRoof(null));
            }
        }
        after = after.with(OpeningEdits.withNewNames(objects, parent));
        List<TextLabel> labels = new ArrayList<>(after.scene().labels());
        for (TextLabel label : StoreyFilter.applied(before.scene(), current).labels()) {
            if (copying && label.showsArea()) {
                labels.add(label.withId(namer.numbered("Label").id())
                        .withOption(
                                label.option() != null
                                        ? label.option()
                                        : before.objects().optionOf(label.at().object()))
                        .movedTo(Attachment.on(
                                objects.get(parent), up.point(label.at().inWorld(before.objects())))));
            }
        }
        return after.with(after.scene().withLabels(labels));
    }

    /** The roofs and ceilings that rest on a storey's top. */
    private static List<Placed> onTopOf(Storey storey, Hierarchy objects) {
        Storeys storeys = Storeys.of(objects);
        return objects.all().stream()
                .filter(placed -> placed.form().path().isPresent()
                        && placed.form().asWall().isEmpty()
                        && placed.isUpright()
                        && !placed.frozen())
                .filter(placed -> Objects.equals(storeys.of(placed).id(), storey.id())
                        && Math.abs(placed.worldFromLocal().origin().y() - storey.top()) < 0.5)
                .toList();
    }

    /** With a new, empty and current storey. */
    private static Snapshot added(Snapshot before, double elevation, double height) {
        Storeys storeys = before.scene().storeys();
        int ground = storeys.all().indexOf(storeys.at(0));
        int place = (int) storeys.all().stream()
                .filter(storey -> storeys.areStored() && storey.elevation() < elevation)
                .count();
        boolean under =
                storeys.areStored() && elevation < Math.min(0, storeys.at(0).elevation());
        String name = Storey.nameFor(place - ground - (under ? 1 : 0));
        Namer namer = new Namer(before);
        String id = namer.isTakenInScene(Namer.slug(name))
                ? namer.numbered("Storey").id()
                : Namer.slug(name);
        Hierarchy objects = before.objects();
        // Those that bear their usual names take the next ones.
        for (int number = 0; number < storeys.all().size() && storeys.areStored(); number++) {
            Storey other = storeys.all().get(number);
            String next =
                    Storey.nameFor(number - ground + (under ? (number < place ? -1 : 0) : (number < place ? 0 : 1)));
            objects = other.name().equals(Storey.nameFor(number - ground))
                    ? objects.update(Objects.requireNonNull(other.id()), object -> object.withName(next))
                    : objects;
        }
        objects = objects.add(
                SceneObject.of(id, new Form.Storey(height))
                        .withName(name)
                        .withPlacement(Placement.at(Rounding.tidy(Vec3.Y.times(elevation)))),
                null);
        return goTo(Storeys.of(objects).get(id)).apply(before.with(objects));
    }
}
