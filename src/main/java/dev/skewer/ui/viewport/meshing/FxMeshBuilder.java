package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Rgb;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.TriangleMesh;

/** Collects points and triangles for one JavaFX mesh. Colours come from a palette texture, so one mesh holds many. */
public final class FxMeshBuilder {
    private static final int PALETTE_WIDTH = 256;

    private final Vec3 origin;
    private final TriangleMesh mesh = new TriangleMesh();
    private final Map<Rgb, Integer> palette = new HashMap<>();
    private float[] points = new float[3 * 64];
    private int[] faces = new int[6 * 64];
    private int[] smoothing = new int[64];
    private int pointCount;
    private int faceCount;

    /** Points are stored as floats relative to {@code origin}, which should be close to them. */
    public FxMeshBuilder(Vec3 origin) {
        this.origin = origin;
    }

    /** Adds a point and returns its number. */
    public int point(Vec3 point) {
        if (3 * pointCount == points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        points[3 * pointCount] = (float) (point.x() - origin.x());
        points[3 * pointCount + 1] = (float) (point.y() - origin.y());
        points[3 * pointCount + 2] = (float) (point.z() - origin.z());
        return pointCount++;
    }

    /** The texture coordinate that stands for {@code color}. */
    int swatch(Rgb color) {
        return palette.computeIfAbsent(color, unused -> palette.size());
    }

    /** Adds a triangle in one colour. Triangles that share a point and a bit of {@code smoothingGroups} shade smoothly. */
    void triangle(int a, int b, int c, int swatch, int smoothingGroups) {
        add(a, swatch, b, swatch, c, swatch, smoothingGroups);
    }

    /** Adds a triangle whose corners each have the texture coordinate with their own number. */
    public void texturedTriangle(int a, int b, int c, int smoothingGroups) {
        add(a, a, b, b, c, c, smoothingGroups);
    }

    /** JavaFX draws no lines in 3D, but it does draw the outline of a triangle that has two equal corners. */
    void lines(EdgeLines lines) {
        int swatch = swatch(lines.color());
        for (int end = 0; end < lines.ends().size(); end += 2) {
            int from = point(lines.worldFromEnds().point(lines.ends().get(end)));
            int to = point(lines.worldFromEnds().point(lines.ends().get(end + 1)));
            triangle(from, to, to, swatch, 1);
        }
    }

    boolean isEmpty() {
        return faceCount == 0;
    }

    /** The mesh in the colours of its swatches, or nothing if it is empty. */
    Stream<MeshInstance> built() {
        return isEmpty() ? Stream.empty() : Stream.of(build());
    }

    /** The mesh in the colours of its swatches. */
    MeshInstance build() {
        int width = Math.min(PALETTE_WIDTH, powerOfTwoFor(palette.size()));
        int height = powerOfTwoFor((palette.size() + width - 1) / width);
        int[] texels = new int[width * height];

        Arrays.fill(texels, 0xff000000);
        float[] coordinates = new float[2 * palette.size()];
        palette.forEach((color, index) -> {
            int row = index / width;
            texels[index] |= color.packed();
            coordinates[2 * index] = (index % width + 0.5f) / width;
            coordinates[2 * index + 1] = (row + 0.5f) / height;
        });
        return build(coordinates, new PhongMaterial(Color.WHITE, new Look.Palette(texels, width), null, null, null));
    }

    public MeshInstance build(float[] textureCoordinates, PhongMaterial material) {
        mesh.getPoints().setAll(points, 0, 3 * pointCount);
        mesh.getTexCoords().setAll(textureCoordinates);
        mesh.getFaces().setAll(faces, 0, 6 * faceCount);
        mesh.getFaceSmoothingGroups().setAll(smoothing, 0, faceCount);
        return new MeshInstance(mesh, material, Transform.translation(origin), faceCount);
    }

    /** Adds a triangle whose corners each name a point and a texture coordinate. */
    void add(int a, int ta, int b, int tb, int c, int tc, int smoothingGroups) {
        if (faceCount == smoothing.length) {
            faces = Arrays.copyOf(faces, 2 * faces.length);
            smoothing = Arrays.copyOf(smoothing, 2 * smoothing.length);
        }
        int at = 6 * faceCount;
        faces[at] = a;
        faces[at + 1] = ta;
        faces[at + 2] = b;
        faces[at + 3] = tb;
        faces[at + 4] = c;
        faces[at + 5] = tc;
        smoothing[faceCount++] = smoothingGroups;
    }

    private static int powerOfTwoFor(int count) {
        return Integer.highestOneBit(Math.max(1, 2 * count - 1));
    }
}
