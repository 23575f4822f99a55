package dev.skewer.output.ifc;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes triangles, for what is no extrusion. */
record FaceSets(StepWriter step, Warnings warnings) {
    /** How far inside a sphere its own triangles lie, as a share of the radius. Halving their edges leaves a quarter of it. */
    private static final double SPHERE_ERROR = 0.014;

    private static final double TOLERANCE = 0.002;
    private static final int MAX_HALVINGS = 4;

    /** Empty if none of the {@code triangles} has an area. Vertices in one place become one, so that a solid is closed. */
    Optional<ShapeItem> of(TriangleMesh mesh, IntStream triangles, Transform spaceFromLocal) {
        return of(triangles.mapToObj(one -> cornersOf(mesh, one)), spaceFromLocal);
    }

    /** The sphere that fills the unit cube. */
    Optional<ShapeItem> sphere(Transform spaceFromCube) {
        TriangleMesh coarse = new Sphere(Vec3.ONE).triangles();
        Stream<List<Vec3>> triangles =
                IntStream.range(0, coarse.triangleCount()).mapToObj(one -> cornersOf(coarse, one));
        double error = SPHERE_ERROR * Frames.stretchOf(spaceFromCube) / 2;
        for (int halvings = 0; error > TOLERANCE && halvings < MAX_HALVINGS; halvings++) {
            triangles = triangles.flatMap(FaceSets::quartered);
            error /= 4;
        }
        if (error > TOLERANCE) {
            warnings.add("a large sphere becomes triangles that lie up to " + Decimals.brief(error) + " m inside it");
        }
        return of(triangles, spaceFromCube);
    }

    private static List<Vec3> cornersOf(TriangleMesh mesh, int triangle) {
        return List.of(mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2));
    }

    private static Stream<List<Vec3>> quartered(List<Vec3> corners) {
        List<Vec3> middles = IntStream.range(0, 3)
                .mapToObj(edge -> corners.get(edge)
                        .plus(corners.get((edge + 1) % 3))
                        .normalized()
                        .times(0.5))
                .toList();
        return Stream.concat(
                Stream.of(middles),
                IntStream.range(0, 3)
                        .mapToObj(at -> List.of(corners.get(at), middles.get(at), middles.get((at + 2) % 3))));
    }

    private Optional<ShapeItem> of(Stream<List<Vec3>> triangles, Transform spaceFromLocal) {
        int second = spaceFromLocal.determinant() < 0 ? 2 : 1;
        Map<Vec3, Integer> numbers = new LinkedHashMap<>();
        List<List<Integer>> faces = new ArrayList<>();
        triangles.forEach(local -> {
            Job.checkCancelled();
            List<Vec3> corners = IntStream.of(0, second, 3 - second)
                    .mapToObj(corner -> spaceFromLocal.point(local.get(corner)).map(Coordinates::length))
                    .toList();
            if (corners.stream().distinct().count() == 3) {
                faces.add(corners.stream()
                        .map(corner -> numbers.computeIfAbsent(corner, unused -> numbers.size() + 1))
                        .toList());
            }
        });
        if (faces.isEmpty()) {
            return Optional.empty();
        }
        Ref points = step.add(
                "IfcCartesianPointList3D",
                numbers.keySet().stream().map(Coordinates::of).toList());
        return Optional.of(new ShapeItem(
                step.add("IfcTriangulatedFaceSet", points, null, null, faces, null), ShapeItem.Kind.FACE_SET));
    }
}
