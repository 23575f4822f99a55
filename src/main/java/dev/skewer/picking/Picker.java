package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable index over {@linkplain Item items} and {@linkplain Instance instances}, whose parts count as items.
 *
 * <p>Each item gives at most one hit. Surfaces are hit from both sides, and faces and edges are closed. Hits come nearest
 * first; those at one distance, to rounding, keep the order in which their items were given. Items with a singular
 * transform are ignored.
 *
 * <p>An edit leaves the tree alone and puts a small one beside it. Small trees of like size merge, so there are never
 * more than a few, and an edit costs in proportion to its own size.
 */
public final class Picker<K> {
    /** Edits that touch fewer items than this are not worth a rebuild. */
    private static final int FEW_EDITS = 256;

    /** Oldest and largest first. */
    private final List<IndexLayer<K>> layers;

    private final @Nullable Comparator<? super K> tieOrder;

    private final Extremes<K> extremes;
    private final @Nullable Cut cut;

    private Picker(IndexLayer<K> only, @Nullable Comparator<? super K> tieOrder, @Nullable Cut cut) {
        this(List.of(only), only.extremes, tieOrder, cut);
    }

    private Picker(
            List<IndexLayer<K>> layers,
            Extremes<K> extremes,
            @Nullable Comparator<? super K> tieOrder,
            @Nullable Cut cut) {
        this.cut = cut;
        this.layers = layers;
        this.extremes = extremes;
        this.tieOrder = tieOrder;
    }

    /** Builds the index, and that of each mesh that has none yet. */
    public static <K> Picker<K> of(Collection<? extends Pickable<K>> items) {
        return new Picker<>(new IndexLayer<>(items, Set.of(), 0), null, null);
    }

    /** The same index, with hits at one distance in the order of their keys. */
    public Picker<K> breakingTiesBy(Comparator<? super K> order) {
        return new Picker<>(layers, extremes, order, cut);
    }

    /**
     * The same index without all that is above the height {@code y}, for rays and regions; infinity takes the cut away. A
     * solid or closed mesh that is cut has a cap there. Making it costs nothing.
     */
    public Picker<K> cutAt(double y) {
        if (Double.isNaN(y) || y == Double.NEGATIVE_INFINITY) {
            throw new IllegalArgumentException("a cut needs a height");
        }
        return new Picker<>(
                layers, extremes, tieOrder, y == Double.POSITIVE_INFINITY ? null : Cut.of(new Plane(Vec3.Y, y)));
    }

    /** As {@link #cutAt}, without all that lies on the side of a plane that its normal points to. It replaces any other cut. */
    public Picker<K> cutBy(Plane plane) {
        if (!(Math.abs(plane.normal().length() - 1) < 1e-9 && Double.isFinite(plane.offset()))) {
            throw new IllegalArgumentException("a cut needs a normal of length one and a finite offset");
        }
        return new Picker<>(layers, extremes, tieOrder, Cut.of(plane));
    }

    /** Empty if there is no cut. */
    public Optional<Plane> cutPlane() {
        return Optional.ofNullable(cut).map(own -> new Plane(own.up(), own.y()));
    }

    /** The height of the cut; infinite if there is none, or it is not level. */
    public double cut() {
        return cut == null || cut.levelFromWorld() != null ? Double.POSITIVE_INFINITY : cut.y();
    }

    /** An index without the {@code removed} keys, in which the items in {@code put} are added or replace their namesakes. */
    public Picker<K> edited(Collection<? extends Pickable<K>> put, Collection<K> removed) {
        if (put.isEmpty() && removed.isEmpty()) {
            return this;
        }
        Set<K> withdrawn = new HashSet<>(removed);
        put.forEach(item -> withdrawn.add(item.key()));
        Collection<? extends Pickable<K>> items = put;
        int kept = layers.size();
        for (; kept > 0 && weight(kept - 1) <= 2 * withdrawn.size(); kept--) {
            IndexLayer<K> older = layers.get(kept - 1);
            List<Pickable<K>> merged = new ArrayList<>(older.items);
            merged.removeIf(item -> withdrawn.contains(item.key()));
            merged.addAll(items);
            items = merged;
            withdrawn.addAll(older.withdrawn);
        }
        if (kept == 0) {
            return new Picker<>(new IndexLayer<>(items, Set.of(), 0), tieOrder, cut);
        }
        IndexLayer<K> added = new IndexLayer<>(items, withdrawn, kept);
        List<IndexLayer<K>> next = new ArrayList<>(layers.subList(0, kept));
        next.add(added);
        Picker<K> searchable = new Picker<>(List.copyOf(next), extremes, tieOrder, cut);
        return new Picker<>(
                searchable.layers,
                extremes.edited(withdrawn, added.extremes, searchable::searchEntries),
                tieOrder,
                cut);
    }

    private int weight(int level) {
        return level == 0
                ? layers.get(0).items.size()
                : layers.get(level).withdrawn.size();
    }

    /** Whether enough was edited for {@link #compacted} to make queries quicker. */
    public boolean isFragmented() {
        return layers.stream().mapToInt(layer -> layer.withdrawn.size()).sum() > FEW_EDITS;
    }

    /** The same items in one fresh tree. */
    public Picker<K> compacted() {
        List<Pickable<K>> items = new ArrayList<>();
        for (int level = 0; level < layers.size(); level++) {
            for (Pickable<K> item : layers.get(level).items) {
                if (isCurrent(item.key(), level)) {
                    items.add(item);
                }
            }
        }
        return new Picker<>(new IndexLayer<>(items, Set.of(), 0), tieOrder, cut);
    }

    /** Works out now which parts of each mesh are closed, so that the first question about an inside does not wait. */
    public void prepareInteriors() {
        Set<Picker<K>> done = new HashSet<>();
        layers.forEach(layer -> layer.table.findShells(done));
    }

    /** The union of the bounds of the items and instances that it holds now. It is known already, so asking costs nothing. */
    public Bounds bounds() {
        return extremes.bounds();
    }

    /** Every hit in the ray's range, nearest first. */
    public List<Hit<K>> all(Ray ray) {
        return Collections.unmodifiableList(cast(ray, null, RayQuery.Wanted.ALL));
    }

    /** The first of {@link #all}, found sooner. */
    public Optional<Hit<K>> nearest(Ray ray) {
        return first(cast(ray, null, RayQuery.Wanted.NEAREST));
    }

    /** The first hit whose key is accepted; the ray passes through the others. */
    public Optional<Hit<K>> nearest(Ray ray, Predicate<? super K> accept) {
        return first(cast(ray, accept, RayQuery.Wanted.NEAREST));
    }

    /**
     * The nearest hit on the ray through the middle of every pixel, found on all cores, and many times sooner than ray by ray.
     * The answers are those of {@link #nearest(Ray)}, to rounding.
     */
    public ViewHits<K> nearest(View view) {
        return new ViewHits<>(this, view, null);
    }

    /** As {@link #nearest(View)}, through the items whose keys are not accepted. {@code accept} is called from several threads. */
    public ViewHits<K> nearest(View view, Predicate<? super K> accept) {
        return new ViewHits<>(this, view, accept);
    }

    /** Whether the ray hits any item whose key is accepted. Stops at the first it finds. */
    public boolean anyHit(Ray ray, Predicate<? super K> accept) {
        return !cast(ray, accept, RayQuery.Wanted.ANY).isEmpty();
    }

    /** The items of which some part lies in {@code region}, by their true shape, in no set order. */
    public List<K> touching(Region region) {
        return select(
                region::mayTouch,
                item -> cut == null
                        ? Regions.touches(region, item)
                        : Regions.touches(cut.levelled(region), cut.levelled(item), cut));
    }

    /** The items that lie wholly in {@code region}, by their true shape, in no set order. */
    public List<K> enclosed(Region region) {
        return select(
                region::mayTouch,
                item -> cut == null
                        ? Regions.encloses(region, item)
                        : Regions.encloses(cut.levelled(region), cut.levelled(item), cut));
    }

    /** The items whose bounds meet {@code bounds}, in no set order. */
    public List<K> near(Bounds bounds) {
        return select(bounds::intersects, item -> item.bounds().intersects(bounds));
    }

    /** Visits the items whose bounds meet {@code bounds}, and perhaps some beside them, in no set order. */
    public void forEachNear(Bounds bounds, Consumer<Item<K>> action) {
        search(box -> box.intersects(bounds) ? 0 : 1, 1, item -> {
            action.accept(item);
            return 1;
        });
    }

    /**
     * Searches for the items that are best by some measure, such as the distance to a point.
     *
     * @param cost a lower bound on the measure of anything inside the given bounds
     * @param limit only items whose bounds cost less than this are visited
     * @param visitor sees each such item, roughly cheapest first, and may lower the limit by returning a smaller one
     */
    public void search(ToDoubleFunction<Bounds> cost, double limit, ToDoubleFunction<Item<K>> visitor) {
        search(null, cost, limit, visitor);
    }

    private double search(
            @Nullable Instance<K> outer,
            ToDoubleFunction<Bounds> cost,
            double limit,
            ToDoubleFunction<Item<K>> visitor) {
        double[] best = {limit};
        searchEntries(
                outer == null
                        ? cost
                        : box -> cost.applyAsDouble(outer.worldFromLocal().apply(box)),
                limit,
                own -> {
                    Pickable<K> entry = outer == null ? own : outer.place(own);
                    if (entry instanceof Instance<K> instance) {
                        best[0] = instance.parts().search(instance, cost, best[0], visitor);
                    } else if (outer == null || !entry.worldFromLocal().isSingular()) {
                        best[0] = Math.min(best[0], visitor.applyAsDouble((Item<K>) entry));
                    }
                    return best[0];
                });
        return best[0];
    }

    private void searchEntries(ToDoubleFunction<Bounds> cost, double limit, ToDoubleFunction<Pickable<K>> visitor) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            int level = i;
            IndexLayer<K> layer = layers.get(level);
            limit = layer.tree.search(cost, limit, (slot, current) -> {
                Pickable<K> entry = layer.table.entry(slot);
                return isCurrent(entry.key(), level) ? Math.min(current, visitor.applyAsDouble(entry)) : current;
            });
        }
    }

    private List<K> select(Predicate<Bounds> mayHold, Predicate<Item<K>> wanted) {
        List<K> keys = new ArrayList<>();
        search(bounds -> mayHold.test(bounds) ? 0 : 1, 1, item -> {
            if (wanted.test(item)) {
                keys.add(item.key());
            }
            return 1;
        });
        return keys;
    }

    List<RankedHit<K>> cast(Ray whole, @Nullable Predicate<? super K> accept, RayQuery.Wanted wanted) {
        CutRay below = cut == null ? null : cut.of(whole);
        return cut != null && below == null
                ? List.of()
                : new RayQuery<K>(below == null ? whole : below.ray(), below, accept, wanted).run(this, tieOrder);
    }

    @Nullable
    Cut ownCut() {
        return cut;
    }

    List<IndexLayer<K>> layers() {
        return layers;
    }

    /** Whether no layer newer than {@code level} withdraws the key. */
    boolean isCurrent(K key, int level) {
        for (int newer = level + 1; newer < layers.size(); newer++) {
            if (layers.get(newer).withdrawn.contains(key)) {
                return false;
            }
        }
        return true;
    }

    private static <K> Optional<Hit<K>> first(List<RankedHit<K>> hits) {
        return hits.isEmpty() ? Optional.empty() : Optional.of(hits.get(0));
    }
}
