package dev.skewer.query;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.View;
import dev.skewer.model.Change;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.StandIns;
import dev.skewer.model.document.SectionLine;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Item;
import dev.skewer.picking.Pickable;
import dev.skewer.picking.Picker;
import dev.skewer.picking.ViewHits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * A scene's objects and the index over those that are drawn, always in step. Immutable. Keys are ids, of objects and of parts; locked objects are
 * included, and ties keep file order.
 */
public final class ScenePicker {
    private final Hierarchy objects;
    private final Picker<String> picker;
    private final PSet<String> standIns;
    private final @Nullable PassThrough passThrough;

    private ScenePicker(
            Hierarchy objects, Picker<String> picker, PSet<String> standIns, @Nullable PassThrough passThrough) {
        this.passThrough = passThrough;
        this.objects = objects;
        this.standIns = standIns;
        this.picker = picker.breakingTiesBy(objects.fileOrder());
    }

    public static ScenePicker of(Hierarchy objects) {
        List<Pickable<String>> entries = new ArrayList<>(objects.size());
        List<String> standIns = new ArrayList<>();
        objects.forEach(placed -> {
            Optional.ofNullable(entryOf(objects, placed)).ifPresent(entries::add);
            standIns.addAll(StandIns.of(objects, placed));
        });
        return new ScenePicker(objects, Picker.of(entries), HashTreePSet.from(standIns), null);
    }

    /** The picker for another version of the scene. Its time grows with the changes, not with the scene. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    public ScenePicker update(Hierarchy next) {
        if (next == objects) {
            return this;
        }
        List<Change> changes = next.changesWithInstancesSince(objects);
        if (changes.size() > next.size() / 2) {
            return of(next).seenAs(this);
        }
        List<Pickable<String>> put = new ArrayList<>();
        List<String> removed = new ArrayList<>();
        PSet<String> missing = standIns;
        for (Change change : changes) {
            missing =
                    missing.minusAll(StandIns.of(objects, change.before())).plusAll(StandIns.of(next, change.after()));
            Pickable<String> after = entryOf(next, change.after());
            if (Objects.equals(after, entryOf(objects, change.before()))) {
                continue;
            }
            if (after == null) {
                removed.add(change.id());
            } else {
                put.add(after);
            }
        }
        return new ScenePicker(next, picker.edited(put, removed), missing, passThrough);
    }

    /**
     * The same scene without all that is above the height {@code y}, for rays and regions; infinity takes the cut away.
     * Making it costs nothing, and updates keep it.
     */
    public ScenePicker cutAt(double y) {
        return new ScenePicker(objects, picker.cutAt(y), standIns, passThrough);
    }

    /** As {@link #cutAt}, without what lies before a section's line. */
    public ScenePicker cutBy(SectionLine line) {
        return new ScenePicker(objects, picker.cutBy(line.plane()), standIns, passThrough);
    }

    /** An index with this scene's cut, if it has one. */
    public Picker<String> cutLikewise(Picker<String> index) {
        return picker.cutPlane().map(index::cutBy).orElseGet(() -> index.cutAt(Double.POSITIVE_INFINITY));
    }

    /** The same scene, in which rays ignore some surfaces; with null, none. Updates keep that. */
    public ScenePicker passing(@Nullable PassThrough surfaces) {
        return new ScenePicker(objects, picker, standIns, surfaces);
    }

    /** This scene with the cut of {@code other}, and passing what that passes. */
    public ScenePicker seenAs(ScenePicker other) {
        return picker.cutPlane().equals(other.picker.cutPlane()) && Objects.equals(passThrough, other.passThrough)
                ? this
                : new ScenePicker(objects, other.cutLikewise(picker), standIns, other.passThrough);
    }

    /** The height of the cut; infinite if there is none, or it is a section's. */
    public double cut() {
        return picker.cut();
    }

    public Hierarchy objects() {
        return objects;
    }

    /** The objects that are drawn as a stand-in because their model is missing, in no set order. */
    public Set<String> standIns() {
        return standIns;
    }

    private static @Nullable Pickable<String> entryOf(Hierarchy objects, @Nullable Placed placed) {
        return placed == null ? null : ComponentIndexes.entryOf(placed, objects.assemblyOf(placed));
    }

    public boolean blocksSight(String id) {
        return objects.get(id).object().role().blocksSight();
    }

    public boolean isObstacle(String id) {
        return objects.get(id).object().role().isObstacle();
    }

    /** What stands for these objects as they move: the obstacles among them, or if all are zones, those. */
    public List<Item<String>> body(Collection<String> ids) {
        List<Item<String>> all = items(ids);
        List<Item<String>> obstacles =
                all.stream().filter(item -> isObstacle(item.key())).toList();
        return obstacles.isEmpty() ? all : obstacles;
    }

    /** Hits in the order in which clicks take them: zones come after what is in or behind them. */
    public List<Hit<String>> inClickOrder(List<Hit<String>> hits) {
        return hits.stream()
                .sorted(Comparator.comparing(hit -> !isObstacle(hit.key())))
                .toList();
    }

    /** Every hit in the ray's range, nearest first. */
    public List<Hit<String>> all(Ray ray) {
        return passThrough == null ? picker.all(ray) : passThrough.applyTo(picker.all(ray), ray, this);
    }

    public Optional<Hit<String>> nearest(Ray ray) {
        return passThrough == null ? picker.nearest(ray) : nearest(ray, id -> true);
    }

    /** The nearest hit on an accepted object; the ray passes through the others. */
    public Optional<Hit<String>> nearest(Ray ray, Predicate<String> accept) {
        return behindPassed(picker.nearest(ray, accept), ray, accept);
    }

    /** What stops a ray, given the first accepted surface that it meets. */
    public Optional<Hit<String>> behindPassed(Optional<Hit<String>> first, Ray ray, Predicate<String> accept) {
        return passes(first)
                ? all(ray).stream().filter(hit -> accept.test(hit.key())).findFirst()
                : first;
    }

    /** Whether rays pass any surfaces at all. */
    public boolean passesAny() {
        return passThrough != null;
    }

    /** Whether rays pass the surface that a pixel shows. */
    public boolean passes(ViewHits<String> hits, int x, int y) {
        return passesAny() && passes(hits.hit(x, y));
    }

    private boolean passes(Optional<Hit<String>> hit) {
        return passThrough != null && hit.isPresent() && passThrough.passes(hit.get(), this);
    }

    /** The nearest hit at every pixel. Surfaces that this scene {@linkplain #passing passes} are hit like any other. */
    public ViewHits<String> nearest(View view) {
        return picker.nearest(view);
    }

    /** As {@link #nearest(View)}, through the objects that are not accepted. {@code accept} is called from several threads. */
    public ViewHits<String> nearest(View view, Predicate<String> accept) {
        return picker.nearest(view, accept);
    }

    /** The objects of which some part lies in {@code region}, in no set order. */
    public List<String> touching(Region region) {
        return picker.touching(region);
    }

    /** The objects that lie wholly in {@code region}, in no set order. */
    public List<String> enclosed(Region region) {
        return picker.enclosed(region);
    }

    /** The objects whose bounds meet {@code bounds}, in no set order. */
    public List<String> near(Bounds bounds) {
        return picker.near(bounds);
    }

    /** Visits the objects whose bounds meet {@code bounds}, and perhaps some beside them, in no set order. */
    public void forEachNear(Bounds bounds, Consumer<Item<String>> action) {
        picker.forEachNear(bounds, action);
    }

    /** The bounds of what is drawn now. Asking costs nothing. */
    public Bounds bounds() {
        return picker.bounds();
    }

    /** Whether edits have slowed the index enough to call {@link #compacted}. */
    public boolean isFragmented() {
        return picker.isFragmented();
    }

    /** The same scene with a fresh index. It takes as long as {@link #of}, so run it in the background. */
    public ScenePicker compacted() {
        return new ScenePicker(objects, picker.compacted(), standIns, passThrough);
    }

    /** The same scene with an index entry for each part of each instance. Rays go faster, but it is not to be updated. */
    public ScenePicker withPartsIndexed() {
        List<Item<String>> items = new ArrayList<>();
        objects.forEachWithParts(placed -> addTo(items, placed));
        return new ScenePicker(objects, cutLikewise(Picker.of(items)), standIns, passThrough);
    }

    public Picker<String> index() {
        return picker;
    }

    /** An index of only these stored objects, with the parts of those that are instances. */
    public Picker<String> indexOf(Set<String> ids) {
        return ids.size() == objects.size()
                ? picker
                : Picker.of(ids.stream()
                        .map(id -> entryOf(objects, objects.get(id)))
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Those of these objects that are drawn. */
    public List<Item<String>> items(Collection<String> ids) {
        List<Item<String>> items = new ArrayList<>();
        ids.forEach(id -> addTo(items, objects.find(id)));
        return items;
    }

    /** These objects and all inside them, parts included, in file order within each. Ids that the scene lacks are left out. */
    public Set<String> withDescendants(Collection<String> ids) {
        Set<String> all = new LinkedHashSet<>();
        for (String id : ids) {
            if (objects.contains(id) && !all.contains(id)) {
                objects.walkWithParts(id, placed -> all.add(placed.id()));
            }
        }
        return all;
    }

    /** Null for an object that is absent or not drawn. */
    static @Nullable Item<String> itemOf(@Nullable Placed placed) {
        if (placed == null) {
            return null;
        }
        Shape surface = placed.surface();
        return surface == null ? null : new Item<>(placed.id(), surface, placed.worldFromLocal());
    }

    public static void addTo(List<Item<String>> items, @Nullable Placed placed) {
        Item<String> item = itemOf(placed);
        if (item != null) {
            items.add(item);
        }
    }
}
