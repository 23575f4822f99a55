package dev.skewer.model;

import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A small closed building for tests of looking inside. */
public final class Buildings {
    private Buildings() {}

    /** Walls 3 m high round x and z from −4 to 4, with a door in the front and a window on the right. */
    public static SceneObject room() {
        List<PlanPoint> corners =
                List.of(new PlanPoint(-4, 4), new PlanPoint(4, 4), new PlanPoint(4, -4), new PlanPoint(-4, -4));
        return SceneObject.of(
                "walls",
                Form.Wall.of(new WallSpec(
                        new PlanPath(corners, true),
                        0.2,
                        3,
                        List.of(
                                new Opening(Opening.Kind.DOOR, 0, 1, 1, 2.1, 0),
                                new Opening(Opening.Kind.WINDOW, 1, 4, 2, 1, 1)))));
    }

    public static SceneObject ceiling() {
        return Layouts.box("ceiling", Layouts.v(8.2, 0.2, 8.2), Layouts.v(0, 3.1, 0));
    }

    /** The objects' triangles as one mesh, as a building is imported in one piece. */
    public static TriangleMesh merged(SceneObject... objects) {
        double[] positions = Layouts.flat(objects).all().stream()
                .flatMap(placed -> {
                    TriangleMesh mesh = Objects.requireNonNull(placed.surface()).triangles();
                    return IntStream.range(0, 3 * mesh.triangleCount())
                            .mapToObj(corner -> placed.worldFromLocal().point(mesh.corner(corner / 3, corner % 3)));
                })
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
        return new TriangleMesh(
                positions, IntStream.range(0, positions.length / 3).toArray());
    }

    public static SceneObject model(String id, TriangleMesh mesh) {
        return SceneObject.of(id, new Form.Model(id + ".obj", null, ModelMesh.plain(mesh)));
    }
}
