package dev.skewer.model.material;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.image.Sampler;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a model's materials are wholly clear, for picking. It keeps one bit for each texel. */
final class Cutouts implements TriangleMesh.Holes {
    private static final Mask ALL_CLEAR = new Mask(1, 1, BitSet.valueOf(new long[] {1}));

    private final TriangleMesh whole;
    private final List<ModelMesh.Patch> patches;
    private final List<Optional<Mask>> masks;
    private final float @Nullable [] uvs;

    record Mask(int width, int height, BitSet clear) {
        static Optional<Mask> of(Pixels map, Alpha alpha) {
            BitSet clear = new BitSet();
            for (int y = 0; y < map.height(); y++) {
                for (int x = 0; x < map.width(); x++) {
                    if (alpha.at(map.at(x, y)) == 0) {
                        clear.set(y * map.width() + x);
                    }
                }
            }
            return clear.isEmpty() ? Optional.empty() : Optional.of(new Mask(map.width(), map.height(), clear));
        }
    }

    private Cutouts(TriangleMesh whole, List<ModelMesh.Patch> patches, float @Nullable [] uvs) {
        this.whole = whole;
        this.patches = patches;
        this.masks =
                patches.stream().map(patch -> maskOf(patch.material().alpha())).toList();
        this.uvs = uvs;
    }

    /** The mesh with the holes of its materials; the same mesh if they have none. */
    static TriangleMesh cut(TriangleMesh mesh, List<ModelMesh.Patch> patches, float @Nullable [] uvs) {
        Cutouts cutouts = new Cutouts(mesh, patches, uvs);
        return cutouts.masks.stream().anyMatch(Optional::isPresent) ? mesh.withHoles(cutouts) : mesh;
    }

    private static Optional<Mask> maskOf(Alpha alpha) {
        if (alpha.unmapped() == 0) {
            return Optional.of(ALL_CLEAR);
        }
        return alpha.map() == null ? Optional.empty() : alpha.map().mask(alpha);
    }

    @Override
    public boolean isOpen(int triangle, Vec3 point) {
        int patch = ModelMesh.indexOfPatch(patches, triangle);
        Mask mask = masks.get(patch).orElse(null);
        if (mask == null) {
            return false;
        }
        Vec3 weights = whole.weights(triangle, point);
        double u = coordinate(triangle, weights, 0);
        double v = coordinate(triangle, weights, 1);
        Sampler sampler = patches.get(patch).material().sampler();
        return mask.clear.get(sampler.down().texel(v, mask.height) * mask.width
                + sampler.across().texel(u, mask.width));
    }

    private double coordinate(int triangle, Vec3 weights, int component) {
        if (uvs == null) {
            return 0;
        }
        double first = uvs[2 * whole.index(triangle, 0) + component];
        return first
                + (uvs[2 * whole.index(triangle, 1) + component] - first) * weights.y()
                + (uvs[2 * whole.index(triangle, 2) + component] - first) * weights.z();
    }
}
