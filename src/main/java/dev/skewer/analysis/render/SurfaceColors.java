package dev.skewer.analysis.render;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.Texture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The unlit colour at a hit, as red, green and blue from 0 to 1. Safe to use from many threads. */
final class SurfaceColors {
    private final Map<Texture, Optional<BufferedImage>> decoded = new ConcurrentHashMap<>();

    Vec3 at(Placed placed, Hit<String> hit) {
        ModelMesh model = placed.object().form().mesh();
        if (model == null || placed.object().color() != null) {
            return channels(placed.object().colorOrNeutral());
        }
        TriangleMesh mesh = model.triangles();
        double[] weights =
                weights(mesh, hit.triangle(), placed.worldFromLocal().inverse().point(hit.point()));
        Vec3 tint = Vec3.ZERO;
        double u = 0;
        double v = 0;
        for (int corner = 0; corner < 3; corner++) {
            int vertex = mesh.index(hit.triangle(), corner);
            tint = tint.plus(channels(model.vertexColor(vertex)).times(weights[corner]));
            u += model.u(vertex) * weights[corner];
            v += model.v(vertex) * weights[corner];
        }
        ModelMesh.Patch patch = patchOf(model.patches(), hit.triangle());
        Texture texture = patch.texture();
        Vec3 color = channels(patch.color()).times(tint).max(Vec3.ZERO).min(Vec3.ONE);
        return texture == null ? color : color.times(texel(texture, u, v));
    }

    private static double[] weights(TriangleMesh mesh, int triangle, Vec3 point) {
        Vec3 a = mesh.corner(triangle, 0);
        Vec3 ab = mesh.corner(triangle, 1).minus(a);
        Vec3 ac = mesh.corner(triangle, 2).minus(a);
        Vec3 normal = ab.cross(ac);
        double b = point.minus(a).cross(ac).dot(normal) / normal.dot(normal);
        double c = ab.cross(point.minus(a)).dot(normal) / normal.dot(normal);
        return new double[] {1 - b - c, b, c};
    }

    private static ModelMesh.Patch patchOf(List<ModelMesh.Patch> patches, int triangle) {
        for (ModelMesh.Patch patch : patches) {
            if (triangle < patch.firstTriangle() + patch.triangleCount()) {
                return patch;
            }
        }
        return new ModelMesh.Patch(triangle, 1, Rgb.NEUTRAL, null);
    }

    /** The nearest texel, with the texture repeating. A texture that cannot be decoded is white, so the patch's colour shows. */
    private Vec3 texel(Texture texture, double u, double v) {
        return decoded.computeIfAbsent(texture, SurfaceColors::decode)
                .map(image -> channels(
                        new Rgb(image.getRGB(wrap(u, image.getWidth()), wrap(v, image.getHeight())) & 0xffffff)))
                .orElse(Vec3.ONE);
    }

    private static int wrap(double coordinate, int size) {
        return Math.floorMod((long) Math.floor(coordinate * size), size);
    }

    private static Optional<BufferedImage> decode(Texture texture) {
        try (InputStream bytes = texture.open()) {
            return Optional.ofNullable(ImageIO.read(new MemoryCacheImageInputStream(bytes)));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private static Vec3 channels(Rgb color) {
        return new Vec3(color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0);
    }
}
