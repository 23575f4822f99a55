package dev.skewer.query.sensors;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Points in rows and columns on a level plane. They are the pixels of a view, so all their rays can be cast at once.
 *
 * @param across the step to the next column; that to the next row is as long, and a quarter turn clockwise on the plan
 */
public record Lattice(Vec3 origin, Vec3 across) {
    /** At the golden ratio's slope, the rows stay furthest out of step with what runs along an axis or a diagonal. */
    private static final Vec3 SLANT = new Vec3(1, 0, (Math.sqrt(5) - 1) / 2).normalized();

    /** An edge of a region in columns and rows, from its lower row to its higher. */
    private record Edge(double column, double row, double lastRow, double slope) {}

    /** One that has about {@code count} points in a region, at the height {@code y}, for measuring shares of its area. */
    public static Lattice sampling(Geometry region, double y, int count) {
        Envelope box = region.getEnvelopeInternal();
        Vec3 across = SLANT.times(Math.sqrt(region.getArea() / count));
        // Off the corner, which may be a corner of the region too.
        return new Lattice(new Vec3(box.getMinX(), y, box.getMinY()).plus(across.times(0.5)), across);
    }

    public Vec3 down() {
        return across.cross(Vec3.Y);
    }

    public Vec3 point(double column, double row) {
        return new Vec3(
                origin.x() + column * across.x() - row * across.z(),
                origin.y(),
                origin.z() + column * across.z() + row * across.x());
    }

    /** Its points in a region, whose x and y are the world's x and z. */
    public List<LatticeBlock> within(Geometry region) {
        List<Edge> waiting = edgesOf(region);
        List<LatticeBlock> blocks = new ArrayList<>();
        Map<Integer, LatticeBlock> band = new TreeMap<>();
        List<Edge> crossing = new ArrayList<>();
        int row = Integer.MIN_VALUE;
        for (int next = 0; next < waiting.size() || !crossing.isEmpty(); ) {
            int last = row;
            row = crossing.isEmpty() ? Math.max(row + 1, (int) Math.ceil(waiting.get(next).row)) : row + 1;
            if (Math.floorDiv(row, LatticeBlock.SIDE) != Math.floorDiv(last, LatticeBlock.SIDE)) {
                blocks.addAll(band.values());
                band.clear();
            }
            for (; next < waiting.size() && waiting.get(next).row <= row; next++) {
                crossing.add(waiting.get(next));
            }
            fill(row, crossing, band);
        }
        blocks.addAll(band.values());
        return blocks;
    }

    /** Adds the points of a row that lie between an odd crossing and the next. */
    private void fill(int row, List<Edge> crossing, Map<Integer, LatticeBlock> band) {
        crossing.removeIf(edge -> edge.lastRow <= row);
        int[] ends = new int[crossing.size()];
        Arrays.setAll(ends, i ->
                (int) Math.ceil(crossing.get(i).column + (row - crossing.get(i).row) * crossing.get(i).slope));
        Arrays.sort(ends);
        int side = LatticeBlock.SIDE;
        for (int run = 0; run + 1 < ends.length; run += 2) {
            for (int from = ends[run]; from < ends[run + 1]; ) {
                int left = from - Math.floorMod(from, side);
                int to = Math.min(ends[run + 1], left + side);
                band.computeIfAbsent(left, key -> new LatticeBlock(this, left, row - Math.floorMod(row, side)))
                        .add(row, from, to);
                from = to;
            }
        }
    }

    private List<Edge> edgesOf(Geometry region) {
        return PlanShapes.polygonsOf(region).stream()
                .flatMap(PlanShapes::edgesOf)
                .map(ends -> edge(placeOf(ends[0]), placeOf(ends[1])))
                .filter(edge -> edge.row < edge.lastRow)
                .sorted(Comparator.comparingDouble(Edge::row))
                .toList();
    }

    private static Edge edge(Coordinate a, Coordinate b) {
        return a.y > b.y ? edge(b, a) : new Edge(a.x, a.y, b.y, (b.x - a.x) / (b.y - a.y));
    }

    /** A plan point's column and row. */
    private Coordinate placeOf(Coordinate point) {
        Vec3 offset = new Vec3(point.x - origin.x(), 0, point.y - origin.z()).times(1 / across.dot(across));
        return new Coordinate(offset.dot(across), offset.dot(down()));
    }
}
