package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Casts all the rays of one tile. It walks the index once, from front to back, and hands each item that may show to the
 * caster of its kind. Those decide the pixels that are beyond doubt, and the exact tests of a single ray decide the rest.
 */
final class TileCaster<K> {
    final RasterSpace space;
    final Tile tile;
    final PatchTable<K> patches = new PatchTable<>();
    final Outline outline = new Outline();
    final Occlusion occlusion;
    final FaceFiller faces;

    private final Picker<K> picker;
    private final @Nullable Predicate<? super K> accept;
    private final SolidIntersector intersector = new SolidIntersector();
    private final SolidCaster<K> solids;
    private final MeshCaster<K> meshes;
    private final Frame itemFrame;

    TileCaster(Picker<K> picker, @Nullable Predicate<? super K> accept, RasterSpace space, Tile tile) {
        this.picker = picker;
        this.accept = accept;
        this.space = space;
        this.tile = tile;
        this.occlusion = new Occlusion(tile);
        this.faces = new FaceFiller(space, tile, outline);
        this.itemFrame = new Frame(space);
        this.solids = new SolidCaster<>(this, itemFrame);
        this.meshes = new MeshCaster<>(this, itemFrame);
    }

    /** Leaves distances in the tile. */
    void run() {
        if (space.isRegular()) {
            search(picker, new Frame(space), null, space.allClips());
        } else {
            for (int pixel = 0; pixel < Tile.PIXELS; pixel++) {
                tile.doubt(pixel, Double.MAX_VALUE);
            }
        }
        tile.toDistances();
        for (int pixel = 0; tile.anyDoubt() && pixel < Tile.PIXELS; pixel++) {
            if (tile.patches[pixel] == Tile.IN_DOUBT) {
                settle(pixel);
            }
        }
    }

    private void settle(int pixel) {
        List<RankedHit<K>> hits = picker.cast(space.ray(pixel), accept, RayQuery.Wanted.NEAREST);
        tile.depths[pixel] =
                hits.isEmpty() ? Double.POSITIVE_INFINITY : hits.get(0).distance();
        tile.patches[pixel] =
                hits.isEmpty() ? Tile.MISS : patches.add(hits.get(0).source(), PatchTable.atPixel(pixel));
    }

    private void search(Picker<K> index, Frame frame, @Nullable Entry<K> outer, int clips) {
        List<IndexLayer<K>> layers = index.layers();
        for (int level = 0; level < layers.size(); level++) {
            ItemTable<K> table = layers.get(level).table;
            boolean newest = level == layers.size() - 1;
            new TreeWalk(layers.get(level).tree, frame, outline, occlusion, leaf -> {
                        int slot = Bvh.firstSlot(leaf);
                        if (newest || index.isCurrent(table.entry(slot).key(), table.level)) {
                            visit(new Entry<>(outer, table, slot), table, slot, frame);
                        }
                    })
                    .run(clips);
        }
    }

    private void visit(Entry<K> entry, ItemTable<K> table, int slot, Frame outer) {
        if (table.isInstance(slot)) {
            search(((Instance<K>) entry.own()).parts(), new Frame(outer, table.packed, slot), entry, outline.clips);
            return;
        }
        int clips = outline.clips;
        Cut cut = picker.ownCut();
        if (cut != null && outline.isClippedBy(RasterSpace.CUT)) {
            Bounds bounds = cut.levelled((Item<K>) entry.placed()).bounds();
            if (cut.removes(bounds)) {
                return;
            }
            // What ends exactly at the cut stays whole, so its top need not be in doubt.
            clips &= bounds.max().y() <= cut.y() ? ~(1 << RasterSpace.CUT) : -1;
        }
        if (accept == null || accept.test(entry.placed().key())) {
            itemFrame.enter(outer, table.packed, slot);
            if (table.kind(slot) == ShapeTag.MESH) {
                meshes.cast(entry, table.mesh(slot), clips);
            } else {
                solids.cast(entry, table.packed, slot, table.kind(slot), clips);
            }
        }
    }

    /** The exact test of one item. */
    @Nullable
    RankedHit<K> hit(Entry<K> item, Ray ray) {
        return item.hit(ray, picker.ownCut(), intersector);
    }
}
