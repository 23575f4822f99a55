package dev.skewer.formats.dxf;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edges of 3D faces and of meshes. */
final class Faces {
    private Faces() {}

    /** A triangle repeats its third corner, or leaves out the fourth. */
    static List<Curve> single(DxfRecord face) {
        int invisible = face.whole(70);
        return edges(
                Stream.of(10, 11, 12, face.has(13) ? 13 : 12).map(face::point).toList(),
                edge -> (invisible >> edge & 1) == 0);
    }

    /** Each face numbers its corners from 1, negative where an invisible edge starts. */
    static List<Curve> polyface(DxfRecord mesh, List<Vec3> points, List<int[]> faces) {
        List<Curve> curves = new ArrayList<>();
        for (int[] face : faces) {
            curves.addAll(edges(
                    IntStream.of(face)
                            .mapToObj(number -> corner(mesh, points, Math.abs(number) - 1))
                            .toList(),
                    edge -> face[edge] > 0));
        }
        return curves;
    }

    /** A POLYLINE of M × N points, which may be closed either way. A smoothed one states their number apart. */
    static List<Curve> grid(DxfRecord mesh, List<Vec3> points) {
        int flags = mesh.whole(70);
        boolean smoothed = (flags & 4) != 0 && (long) mesh.whole(73) * mesh.whole(74) == points.size();
        int rows = mesh.whole(smoothed ? 73 : 71);
        int columns = mesh.whole(smoothed ? 74 : 72);
        if (rows < 1 || columns < 1 || (long) rows * columns > points.size()) {
            throw mesh.fault("lacks some of its mesh's vertices");
        }
        List<Curve> curves = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            curves.add(run(points, row * columns, 1, columns, (flags & 32) != 0));
        }
        for (int column = 0; column < columns; column++) {
            curves.add(run(points, column, columns, rows, (flags & 1) != 0));
        }
        return curves;
    }

    /** A MESH, unsmoothed. Between codes 93 and 94, each face is its number of corners and then their indices. */
    static List<Curve> mesh(DxfRecord mesh) {
        int start = mesh.indexOf(93, 0);
        List<Vec3> points = mesh.slice(0, start).points(10);
        double[] list = mesh.slice(start, mesh.indexOf(94, start)).numbers(90);
        List<Curve> curves = new ArrayList<>();
        for (int at = 0; at < list.length && list[at] >= 1 && at + list[at] < list.length; at += 1 + (int) list[at]) {
            curves.addAll(edges(
                    IntStream.rangeClosed(at + 1, at + (int) list[at])
                            .mapToObj(index -> corner(mesh, points, (int) list[index]))
                            .toList(),
                    edge -> true));
        }
        return curves;
    }

    private static Vec3 corner(DxfRecord mesh, List<Vec3> points, int index) {
        if (index < 0 || index >= points.size()) {
            throw mesh.fault("has a face with a vertex that it does not list");
        }
        return points.get(index);
    }

    private static Curve run(List<Vec3> points, int first, int step, int count, boolean closed) {
        return new Curve.Points(IntStream.range(0, closed ? count + 1 : count)
                .mapToObj(at -> points.get(first + at % count * step))
                .toList());
    }

    private static List<Curve> edges(List<Vec3> corners, IntPredicate visible) {
        List<Curve> curves = new ArrayList<>();
        List<Vec3> run = new ArrayList<>();
        for (int edge = 0; edge <= corners.size() && !corners.isEmpty(); edge++) {
            run.add(corners.get(edge % corners.size()));
            if (edge == corners.size() || !visible.test(edge)) {
                curves.add(new Curve.Points(List.copyOf(run)));
                run.clear();
            }
        }
        return curves;
    }
}
