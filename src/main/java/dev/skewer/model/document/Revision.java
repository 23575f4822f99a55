package dev.skewer.model.document;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.document.Revised.Kind;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.storeys.Storey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings a linked building up to its file. What the file has changed since it was last read is taken from it. All else stays as the user has
 * it: what they moved, renamed, painted, hid or deleted, and all that they attached.
 */
public final class Revision {
    /** A point this near the far side of an element is on it, and stays so when the element grows. */
    private static final double ON_FACE = 0.005;

    private static final double LEAST_MOVE = 5e-4;

    private final Link link;
    private final Scene file;
    private final Link fileLink;
    private final String source;
    private final Hierarchy before;
    private final List<Storey> otherStoreys;
    private final Set<String> placedAnew = new HashSet<>();
    private final Map<String, Revised> revised = new LinkedHashMap<>();
    private Hierarchy objects;

    private Revision(Scene scene, Link link, Scene file, String source) {
        this.link = link;
        this.file = file;
        this.fileLink = file.links().get(0);
        this.source = source;
        this.before = scene.objects();
        this.objects = before;
        this.otherStoreys = scene.storeys().all().stream()
                .filter(storey -> storey.id() != null && !link.stamps().containsKey(storey.id()))
                .toList();
    }

    /**
     * The scene with {@code link} brought up to {@code file}, which was just read.
     *
     * @param source what its models are to call it
     */
    public static Scene of(Scene scene, Link link, Scene file, String source) {
        Scene whole = scene.withAllOptions();
        return new Revision(whole, link, file, source).applyTo(whole).withoutOtherOptions();
    }

    private Scene applyTo(Scene scene) {
        Map<String, Stamp> stamps = new LinkedHashMap<>();
        Map<String, Map<String, String>> notes = new HashMap<>();
        fileLink.stamps().forEach((key, stamp) -> stamps.put(idOf(key), stamp));
        fileLink.notes().forEach((key, given) -> notes.put(idOf(key), given));
        Set<String> dropped = new LinkedHashSet<>(link.stamps().keySet());
        dropped.removeAll(stamps.keySet());
        Scene rest = Removal.of(dropped, link, scene, this::report);
        objects = rest.objects();
        file.objects().childrenOf(fileLink.id()).forEach(top -> file.objects().walk(top, this::revise));
        refreshCopies(scene, stamps.keySet());
        Scene attached = Attached.mapped(
                rest,
                (name, at) ->
                        at.object() == null ? at : new Attachment(at.object(), followed(at.object(), at.point())));
        List<TextLabel> labels = withRooms(attached.labels());
        List<Revised> list = link.stamps().isEmpty()
                ? List.of()
                : revised.values().stream()
                        .sorted(Comparator.comparing(Revised::kind))
                        .toList();
        Link now = new Link(link.id(), link.suffix(), stamps, notes, list);
        return attached.withObjects(objects)
                .withLabels(labels)
                .withLinks(scene.links().stream()
                        .map(one -> one.id().equals(link.id()) ? now : one)
                        .toList());
    }

    private String idOf(String key) {
        return key.equals(fileLink.id()) ? link.id() : key + link.suffix();
    }

    private void revise(Placed fresh) {
        Job.checkCancelled();
        String id = idOf(fresh.id());
        Stamp now = Objects.requireNonNull(fileLink.stamps().get(fresh.id()));
        Stamp old = link.stamps().get(id);
        Placed current = objects.find(id);
        if (current == null) {
            // What the user has deleted stays so, and gets no new parts.
            if (old == null && (link.elementOf(id).equals(id) || objects.contains(link.elementOf(id)))) {
                add(fresh, id);
            }
            return;
        }
        Stamp known = old == null ? new Stamp(0, 0, 0, 0, now.size()) : old;
        SceneObject own = link.withOwnNotes(current.object());
        Map<String, String> notes = new LinkedHashMap<>(fresh.object().notes());
        notes.putAll(own.notes());
        boolean reshaped = known.shape() != now.shape();
        boolean holders =
                current.form().kind().isHolder() && fresh.form().kind().isHolder();
        SceneObject updated = own.withUserData(new UserData(notes, own.extras()))
                .withForm(holders ? current.form() : formOf(fresh))
                .withName(known.name() == now.name() ? own.name() : fresh.name())
                .withWhole(
                        holders ? own.flags().whole() : fresh.object().flags().whole())
                .withRole(reshaped ? fresh.object().role() : own.role());
        objects = objects.update(id, object -> updated);
        if (known.place() != now.place() || placedAnew.contains(current.parent())) {
            place(fresh, current, known.place() != now.place());
        }
        if (reshaped) {
            keepChildrenOnFaces(id);
            report(new Revised(Kind.RESHAPED, id, updated.name(), 0));
        }
        if (known.name() != now.name() || known.notes() != now.notes()) {
            report(new Revised(Kind.EDITED, id, updated.name(), 0));
        }
    }

    private void add(Placed fresh, String id) {
        Optional<Placed> holder = holderOf(fresh);
        Transform world = worldOf(fresh, holder);
        // Two storeys at one level would each have half of what stands there.
        boolean doubles = fresh.form().kind() == FormKind.STOREY
                && otherStoreys.stream()
                        .anyMatch(other ->
                                Math.abs(other.elevation() - world.origin().y()) < Storey.THICKEST_FLOOR);
        String parent = holder.map(known -> idOf(known.id())).orElse(null);
        objects = objects.add(
                fresh.object()
                        .withId(id)
                        .withForm(doubles ? Form.GROUP : formOf(fresh))
                        .withPlacement(placementIn(parent, world)),
                parent);
        report(new Revised(Kind.ADDED, id, fresh.name(), 0));
    }

    /** It stays in a group that the user has put it in. */
    private void place(Placed fresh, Placed current, boolean byTheFile) {
        Optional<Placed> holder = holderOf(fresh);
        Transform world = worldOf(fresh, holder);
        String given = holder.map(known -> idOf(known.id())).orElse(null);
        boolean regrouped = current.parent() == null
                || !(link.stamps().containsKey(current.parent()) || link.id().equals(current.parent()));
        boolean wouldLoop = given != null
                && objects.pathTo(given).stream().anyMatch(step -> step.id().equals(current.id()));
        String parent = regrouped || wouldLoop ? current.parent() : given;
        Placement placement = placementIn(parent, world);
        objects = Objects.equals(parent, current.parent())
                ? objects.update(current.id(), object -> object.withPlacement(placement))
                : objects.reparent(current.id(), parent, placement);
        placedAnew.add(current.id());
        // What its holder has only carried along is not listed.
        Transform was = before.get(current.id()).worldFromLocal();
        if (byTheFile && differ(world, was) && differ(world, current.worldFromLocal())) {
            report(new Revised(
                    Kind.MOVED, current.id(), current.name(), world.origin().distanceTo(was.origin())));
        }
    }

    private static boolean differ(Transform one, Transform other) {
        return List.of(Vec3.ZERO, Vec3.X, Vec3.Y).stream()
                .anyMatch(point -> one.point(point).distanceTo(other.point(point)) > LEAST_MOVE);
    }

    /** The innermost of what holds it in the file that the scene has too. */
    private Optional<Placed> holderOf(Placed fresh) {
        Placed holder = fresh;
        do {
            holder = holder.parent() == null ? null : file.objects().get(holder.parent());
        } while (holder != null && !objects.contains(idOf(holder.id())));
        return Optional.ofNullable(holder);
    }

    private Transform worldOf(Placed fresh, Optional<Placed> holder) {
        return holder.map(known -> objects.get(idOf(known.id()))
                        .worldFromLocal()
                        .times(known.worldFromLocal().inverse()))
                .orElse(Transform.IDENTITY)
                .times(fresh.worldFromLocal());
    }

    private Placement placementIn(@Nullable String parent, Transform world) {
        return Placement.of(
                parent == null
                        ? world
                        : objects.get(parent).worldFromInside().inverse().times(world));
    }

    private Form formOf(Placed fresh) {
        return fresh.form() instanceof Form.Model model ? model.withSource(source) : fresh.form();
    }

    /** Such as a camera on a wall that is now thicker. */
    private void keepChildrenOnFaces(String id) {
        for (String child : objects.childrenOf(id)) {
            if (!link.stamps().containsKey(child)) {
                objects = objects.update(
                        child,
                        object -> object.withPlacement(object.placement()
                                .withPosition(followed(id, object.placement().position()))));
            }
        }
    }

    /** An element's lowest corner is its origin, so only its far sides move in its own space. */
    private Vec3 followed(String id, Vec3 point) {
        Stamp old = link.stamps().get(id);
        Stamp now = old == null
                ? null
                : fileLink.stamps()
                        .get(id.substring(0, id.length() - link.suffix().length()));
        if (old == null
                || now == null
                || old.size().equals(Vec3.ZERO)
                || now.size().equals(Vec3.ZERO)) {
            return point;
        }
        Vec3 moved = point;
        for (Axis axis : Axis.values()) {
            double growth = now.size().get(axis) - old.size().get(axis);
            boolean far = point.get(axis)
                    > Math.max(old.size().get(axis) - ON_FACE, old.size().get(axis) / 2);
            moved = far && growth != 0 ? moved.with(axis, Rounding.tidy(point.get(axis) + growth)) : moved;
        }
        return moved;
    }

    /** The user's copies of elements show them as the file now has them. */
    private void refreshCopies(Scene scene, Set<String> linked) {
        String oldSource = link.sourceIn(before).orElse(source);
        objects = objects.updateDefined(object -> {
            if (!(object.form() instanceof Form.Model model)
                    || model.part() == null
                    || !model.source().equals(oldSource)
                    || linked.contains(object.id())
                    || scene.linkOf(object.id()).isPresent()) {
                return object;
            }
            Placed original = file.objects().find(model.part());
            // The earlier file still has one that this has dropped, unless this has taken its place.
            return original != null && original.form() instanceof Form.Model
                    ? object.withForm(formOf(original))
                    : object.withForm(source.equals(oldSource) ? new Form.Model(source, model.part(), null) : model);
        });
    }

    private List<TextLabel> withRooms(List<TextLabel> own) {
        Map<String, TextLabel> labels = new LinkedHashMap<>();
        own.forEach(label -> labels.put(label.id(), label));
        for (TextLabel given : file.labels()) {
            String id = idOf(given.id());
            String storey = idOf(Objects.requireNonNullElse(given.at().object(), fileLink.id()));
            TextLabel fresh =
                    given.withId(id).movedTo(new Attachment(storey, given.at().point()));
            TextLabel current = labels.get(id);
            Stamp old = link.stamps().get(id);
            Stamp now = Objects.requireNonNull(fileLink.stamps().get(given.id()));
            if (!objects.contains(storey) || now.equals(old)) {
                continue;
            }
            if (old == null) {
                labels.put(id, fresh);
                report(new Revised(Kind.ADDED, id, fresh.text(), 0));
            } else if (current != null) {
                boolean reshaped = old.shape() != now.shape() || old.place() != now.place();
                TextLabel named = old.name() == now.name() ? current : current.withText(fresh.text());
                labels.put(id, reshaped ? named.outlined(fresh.at(), fresh.outlines()) : named);
                report(new Revised(reshaped ? Kind.RESHAPED : Kind.EDITED, id, named.text(), 0));
            }
        }
        return new ArrayList<>(labels.values());
    }

    /** Once for each element, whose shape has changed if anything of a part has. */
    private void report(Revised change) {
        String element = link.elementOf(change.id());
        Placed whole = element.equals(change.id()) ? null : before.find(element);
        if (whole != null || element.equals(change.id())) {
            revised.merge(
                    element,
                    whole == null ? change : new Revised(Kind.RESHAPED, element, whole.name(), 0),
                    Revised::and);
        }
    }
}
