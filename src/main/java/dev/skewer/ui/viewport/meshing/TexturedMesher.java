package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.ModelMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javafx.scene.paint.PhongMaterial;

/**
 * Builds the mesh of one textured material. JavaFX cannot clamp a texture, so triangles are cut where they leave it, and
 * their coordinates are clamped instead.
 */
final class TexturedMesher {
    private final ModelMesh model;
    private final boolean clampsAcross;
    private final boolean clampsDown;
    private final TextureLayout layout;
    private final FxMeshBuilder builder;
    private final Map<Integer, Integer> points = new HashMap<>();
    private float[] coordinates = new float[64];
    private int pointCount;

    /** {@code vertex} is −1 for a corner made by a cut. */
    private record Corner(int vertex, Vec3 position, double u, double v) {
        Corner towards(Corner other, double share) {
            return new Corner(
                    -1,
                    position.plus(other.position.minus(position).times(share)),
                    u + (other.u - u) * share,
                    v + (other.v - v) * share);
        }
    }

    TexturedMesher(ModelMesh model, Sampler sampler, TextureLayout layout) {
        this.model = model;
        this.clampsAcross = sampler.across() == Sampler.Wrap.CLAMP && layout.pairedAcross();
        this.clampsDown = sampler.down() == Sampler.Wrap.CLAMP && layout.pairedDown();
        this.layout = layout;
        this.builder = new FxMeshBuilder(model.triangles().bounds().center());
    }

    void add(int triangle, int smoothing) {
        List<List<Corner>> polygons = List.of(List.of(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2)));
        if (clampsAcross) {
            polygons = cut(cut(polygons, Corner::u), corner -> corner.u - 1);
        }
        if (clampsDown) {
            polygons = cut(cut(polygons, Corner::v), corner -> corner.v - 1);
        }
        for (List<Corner> polygon : polygons) {
            int[] corners = new int[polygon.size()];
            Arrays.setAll(corners, i -> point(polygon.get(i)));
            for (int i = 2; i < corners.length; i++) {
                builder.texturedTriangle(corners[0], corners[i - 1], corners[i], smoothing);
            }
        }
    }

    MeshInstance build(PhongMaterial material) {
        return builder.build(Arrays.copyOf(coordinates, 2 * pointCount), material);
    }

    private Corner corner(int triangle, int corner) {
        int vertex = model.triangles().index(triangle, corner);
        return new Corner(vertex, model.triangles().vertex(vertex), model.u(vertex), model.v(vertex));
    }

    private int point(Corner corner) {
        return corner.vertex < 0 ? newPoint(corner) : points.computeIfAbsent(corner.vertex, unused -> newPoint(corner));
    }

    private int newPoint(Corner corner) {
        if (2 * pointCount == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 2 * coordinates.length);
        }
        coordinates[2 * pointCount] = (float) (clampsAcross ? clamped(corner.u) : corner.u) / layout.copiesAcross();
        coordinates[2 * pointCount + 1] = (float) (clampsDown ? clamped(corner.v) : corner.v) / layout.copiesDown();
        pointCount++;
        return builder.point(corner.position);
    }

    private static double clamped(double coordinate) {
        return Math.max(0, Math.min(1, coordinate));
    }

    /** Cuts convex polygons along the line where {@code height} is 0. */
    private static List<List<Corner>> cut(List<List<Corner>> polygons, ToDoubleFunction<Corner> height) {
        List<List<Corner>> pieces = new ArrayList<>();
        for (List<Corner> polygon : polygons) {
            List<Corner> below = new ArrayList<>();
            List<Corner> above = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                Corner from = polygon.get(i);
                Corner to = polygon.get((i + 1) % polygon.size());
                double here = height.applyAsDouble(from);
                double next = height.applyAsDouble(to);
                if (here <= 0) {
                    below.add(from);
                }
                if (here >= 0) {
                    above.add(from);
                }
                if (here * next < 0) {
                    Corner crossing = from.towards(to, here / (here - next));
                    below.add(crossing);
                    above.add(crossing);
                }
            }
            if (below.size() < 3 || above.size() < 3 || below.equals(above)) {
                pieces.add(polygon);
            } else {
                pieces.addAll(List.of(below, above));
            }
        }
        return pieces;
    }
}
