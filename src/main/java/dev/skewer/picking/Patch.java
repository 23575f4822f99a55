package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A flat piece of one item's surface, as a view shows it: what its pixels have in common. A face may make several patches,
 * and each pixel of a curved surface is one.
 */
public final class Patch<K> {
    private static final Face[] FACES = Face.values();

    private final Entry<K> item;
    private final int face;
    private final RasterSpace space;
    private final @Nullable Cut cut;

    /** For a patch of one pixel whose face only its ray can tell. Threads that race to fill this in store equal values. */
    private @Nullable Hit<K> hit;

    /** {@code face} is as a {@link PatchTable} has it. */
    Patch(Entry<K> item, int face, RasterSpace space, @Nullable Cut cut) {
        this.item = item;
        this.face = face;
        this.space = space;
        this.cut = cut;
    }

    /** The key that a hit would have. That of an instance's part has to be made, which the next two do not. */
    public K key() {
        return item.placed().key();
    }

    /** The key of the picker's own entry: the item itself, or the instance that it is a part of. */
    public K outerKey() {
        return item.outermost().own().key();
    }

    /** The item's key in the index that holds it, which for a part is its instance's {@link Instance#parts}. */
    public K innerKey() {
        return item.own().key();
    }

    public boolean isOfSameItem(Patch<K> other) {
        return item.isSame(other.item);
    }

    /** As {@link Hit#normal}. */
    public Vec3 normal() {
        if (face < 0) {
            return face == PatchTable.CAP ? Objects.requireNonNull(cut).up() : hit().normal();
        }
        Item<K> own = (Item<K>) item.own();
        Vec3 local = own.shape() instanceof TriangleMesh mesh
                ? mesh.normal(face)
                : FACES[face].normal(((Solid) own.shape()).size(), Vec3.ZERO);
        return item.toWorld(local).normalized().plus(Vec3.ZERO);
    }

    /** As {@link Hit#triangle}. */
    public int triangle() {
        if (face == PatchTable.CAP || ((Item<K>) item.own()).shape() instanceof Solid) {
            return -1;
        }
        return face < 0 ? hit().triangle() : face;
    }

    /** Whether it lies in the cap of a cut. */
    public boolean isCap() {
        return face == PatchTable.CAP
                || (face < 0 && cut != null && hit().face().equals(Hit.CUT_FACE));
    }

    private Hit<K> hit() {
        Hit<K> known = hit;
        if (known == null) {
            known = hitBy(space.ray(PatchTable.pixelOf(face)));
            hit = known;
        }
        return known;
    }

    /** The whole hit of a ray through one of its pixels. */
    Hit<K> hitBy(Ray ray) {
        return Objects.requireNonNull(item.hit(ray, cut, new SolidIntersector()));
    }
}
