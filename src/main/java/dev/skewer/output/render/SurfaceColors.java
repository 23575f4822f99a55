package dev.skewer.output.render;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.image.TextureBudget;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import dev.skewer.picking.Hit;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The unlit colour and the alpha of surfaces. Safe to use from many threads. */
public final class SurfaceColors {
    private final Map<Material, Pixels> decoded = new ConcurrentHashMap<>();
    private final Consumer<Texture> damaged;
    private final int side;
    private final boolean anyBlends;
    private boolean allOpaque = true;

    /** Red, green, blue and alpha, each from 0 to 1. */
    public record Rgba(Vec3 color, double alpha) {}

    public SurfaceColors(Hierarchy objects, Consumer<Texture> damaged) {
        this.damaged = damaged;
        Set<Material> pictures = new HashSet<>();
        objects.forEachDefined(placed -> {
            ModelMesh model = placed.form().mesh();
            allOpaque &= placed.object().shownOpacity() == 1;
            if (model != null && placed.surface() != null) {
                model.patches()
                        .forEach(patch ->
                                pictures.add(shown(placed, patch.material()).picture()));
            }
        });
        anyBlends = pictures.stream().anyMatch(SurfaceColors::blends);
        allOpaque &= !anyBlends;
        side = TextureBudget.DEFAULT.side(at ->
                pictures.stream().mapToLong(picture -> picture.pixelCount(at)).sum());
    }

    Rgba at(Placed placed, Hit<String> hit) {
        return at(placed, hit.triangle(), hit.point());
    }

    /** At a world point on one of a model's triangles; −1 stands for a solid or a cap. */
    public Rgba at(Placed placed, int triangle, Vec3 point) {
        ModelMesh model = placed.form().mesh();
        if (model == null) {
            return new Rgba(channels(placed.object().colorOrNeutral()), 1);
        }
        if (triangle < 0) {
            // The cap of a cut has no texture.
            return new Rgba(channels(shown(placed, model.materialOf(0)).color()), 1);
        }
        TriangleMesh mesh = model.triangles();
        Vec3 weights = mesh.weights(triangle, placed.worldFromLocal().inverse().point(point));
        double[] weight = {weights.x(), weights.y(), weights.z()};
        Vec3 tint = Vec3.ZERO;
        double u = 0;
        double v = 0;
        for (int corner = 0; corner < 3; corner++) {
            int vertex = mesh.index(triangle, corner);
            tint = tint.plus(channels(model.vertexColor(vertex)).times(weight[corner]));
            u += model.u(vertex) * weight[corner];
            v += model.v(vertex) * weight[corner];
        }
        Material material = shown(placed, model.materialOf(triangle));
        int texel =
                material.isMapped() ? texel(material, u, v) : material.alpha().unmapped() << 24 | 0xffffff;
        Vec3 color = channels(material.color())
                .times(placed.object().color() == null ? tint.max(Vec3.ZERO).min(Vec3.ONE) : Vec3.ONE)
                .times(channels(new Rgb(texel & 0xffffff)));
        // The picker has already passed the holes of a mask.
        return new Rgba(color, blends(material) ? (texel >>> 24) / 255.0 : 1);
    }

    /** Whether nothing in the scene is see-through. */
    boolean allOpaque() {
        return allOpaque;
    }

    /** Whether the alpha of some model differs from point to point. */
    boolean anyBlends() {
        return anyBlends;
    }

    /** The alpha of {@link #at}, found sooner. */
    double alphaAt(Placed placed, Hit<String> hit) {
        ModelMesh model = placed.form().mesh();
        return model != null && hit.triangle() >= 0 && blends(model.materialOf(hit.triangle()))
                ? at(placed, hit).alpha()
                : 1;
    }

    /** A model's own normal at the hit, on the side of {@code face}; that itself where there is none, or it is far off. */
    static Vec3 shadingNormal(Placed placed, Hit<String> hit, Vec3 face) {
        ModelMesh model = placed.form().mesh();
        if (model == null || !model.hasNormals() || hit.triangle() < 0) {
            return face;
        }
        TriangleMesh mesh = model.triangles();
        Vec3 weights =
                mesh.weights(hit.triangle(), placed.worldFromLocal().inverse().point(hit.point()));
        Vec3 local = model.normal(mesh.index(hit.triangle(), 0))
                .times(weights.x())
                .plus(model.normal(mesh.index(hit.triangle(), 1)).times(weights.y()))
                .plus(model.normal(mesh.index(hit.triangle(), 2)).times(weights.z()));
        if (!(local.length() > 0.1)) {
            return face;
        }
        Vec3 smooth = placed.worldFromLocal().normal(local).normalized();
        double agreement = smooth.dot(face);
        return Math.abs(agreement) > 0.7 ? smooth.times(Math.signum(agreement)) : face;
    }

    private static boolean blends(Material material) {
        return material.alpha().mode() == Alpha.Mode.BLEND;
    }

    private int texel(Material material, double u, double v) {
        Pixels pixels = decoded.computeIfAbsent(material.picture(), picture -> picture.pixels(side, damaged));
        return material.sampler().sample(pixels, u, v);
    }

    private static Material shown(Placed placed, Material material) {
        return material.painted(placed.object().color());
    }

    static Vec3 channels(Rgb color) {
        return new Vec3(color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0);
    }
}
