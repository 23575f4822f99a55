package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/**
 * A wall on a centre line, from y = 0 up. Corners are mitred.
 *
 * @param under the id of the roof that it reaches up to
 * @param followsStorey whether its height is kept at what reaches the next storey, and it stops under that one's floors
 * @param followsBelow whether it moves with the wall that it stands on
 */
public record WallSpec(
        PlanPath path,
        double thickness,
        double height,
        List<Opening> openings,
        @Nullable String under,
        boolean followsStorey,
        boolean followsBelow) {
    public static final double DEFAULT_THICKNESS = 0.2;
    public static final double DEFAULT_HEIGHT = 2.5;

    public static final Schema<WallSpec> SCHEMA = new Schema<>(
            WallSpec.class,
            Field.of("path", "", PlanPath.TYPE, WallSpec::path),
            Field.of("thickness", "Thickness", FieldType.LENGTH, WallSpec::thickness)
                    .usually(DEFAULT_THICKNESS),
            Field.of("height", "Height", FieldType.LENGTH, WallSpec::height).usually(DEFAULT_HEIGHT),
            Field.of("openings", "", new FieldType.Records<>("an opening", Opening.SCHEMA), WallSpec::openings)
                    .orElse(List.of()),
            Field.of("under", "Up to roof", FieldType.OBJECT, WallSpec::under).optional(),
            Field.of("followsStorey", "Storey's height", FieldType.FLAG, WallSpec::followsStorey)
                    .orElse(false),
            Field.of("followsBelow", "Follows below", FieldType.FLAG, WallSpec::followsBelow)
                    .orElse(true));

    /** A length that was computed may fall this far short of the one that was meant. */
    private static final double ROUNDING = 1e-6;

    public WallSpec {
        openings = List.copyOf(openings);
        if (path.corners().stream().distinct().limit(3).count() < (path.closed() ? 3 : 2)) {
            throw new UserError(
                    path.closed()
                            ? "a closed wall needs at least three different corners"
                            : "a wall needs at least two different corners");
        }
        if (!(thickness > 0 && height > 0)) {
            throw new UserError("a wall's thickness and height must be greater than 0");
        }
        for (int number = 0; number < openings.size(); number++) {
            requireOnASegment(openings.get(number), number, path);
        }
    }

    public WallSpec(PlanPath path, double thickness, double height, List<Opening> openings) {
        this(path, thickness, height, openings, null, false, true);
    }

    public WallSpec withHeight(double other, boolean thatOfStorey) {
        return new WallSpec(path, thickness, other, openings, under, thatOfStorey, followsBelow);
    }

    public WallSpec withRoof(@Nullable String roof) {
        return new WallSpec(path, thickness, height, openings, roof, followsStorey, followsBelow);
    }

    /** The same wall on another path, with no openings yet. */
    public WallSpec along(PlanPath other) {
        return new WallSpec(other, thickness, height, List.of(), under, followsStorey, followsBelow);
    }

    public WallSpec withOpenings(List<Opening> others) {
        return new WallSpec(path, thickness, height, others, under, followsStorey, followsBelow);
    }

    /** The opening moved along its segment just enough to clear the walls that join it; or to the middle, if it cannot. */
    public Opening fitted(Opening opening) {
        double length = path.segment(opening.segment()).length();
        double least = opening.width() / 2 + (path.closed() || opening.segment() > 0 ? thickness / 2 : 0);
        double most = length
                - opening.width() / 2
                - (path.closed() || opening.segment() < path.segmentCount() - 1 ? thickness / 2 : 0);
        double at = least > most ? length / 2 : Math.max(least, Math.min(most, opening.at()));
        return opening.placed(opening.segment(), Math.rint(at * 1e9) / 1e9);
    }

    /** One watertight surface with no inner faces, in the wall's own space. */
    public TriangleMesh toMesh(WallFit fit) {
        return WallMesher.mesh(this, fit);
    }

    /** Convex polygons that together cover the wall on a plan, openings included. */
    public List<Polygon> footprint(WallFit fit) {
        return WallFootprint.pieces(path, thickness, fit);
    }

    /** The corners of an opening on a plan: the two at its start, on the left and right face, and then the two at its end. */
    public List<PlanPoint> jambs(Opening opening) {
        PlanSegment segment = path.segment(opening.segment());
        return Stream.of(opening.start(), opening.end())
                .flatMap(along -> Stream.of(segment.at(along, thickness / 2), segment.at(along, -thickness / 2)))
                .toList();
    }

    /** What an opening clears on a plan, reaching {@code beyond} both faces; in an arc, as far as its straight pieces need. */
    public Polygon cleared(Opening opening, double beyond) {
        PlanSegment segment = path.segment(opening.segment());
        double reach = thickness / 2 + (segment.isArc() ? 3 * PlanSegment.ARC_ERROR : beyond);
        PlanSegment hole = segment.part(opening.start(), opening.end());
        List<PlanPoint> corners = new ArrayList<>(hole.offset(reach).points());
        corners.addAll(hole.offset(-reach).reversed().points());
        return PlanShapes.polygon(corners, List.of());
    }

    /** Those of all its openings, in order. */
    public List<PlanPoint> jambs() {
        return openings.stream().flatMap(opening -> jambs(opening).stream()).toList();
    }

    /** Takes the unit cube about the origin to the space that an opening clears: X along the wall, and Z through it. */
    public Transform wallFromOpening(Opening opening) {
        PlanSegment segment = path.segment(opening.segment());
        PlanSegment hole = segment.part(opening.start(), opening.end());
        Vec3 along = segment.directionAt(opening.at()).at(0);
        // In an arc it spans the chord between the jambs.
        return Transform.ofColumns(
                along.times(hole.isArc() ? hole.from().distanceTo(hole.to()) : opening.width()),
                Vec3.Y.times(opening.height()),
                along.cross(Vec3.Y).times(thickness),
                (hole.isArc() ? hole.from().plus(hole.to()).times(0.5) : segment.at(opening.at()))
                        .at(opening.sill() + opening.height() / 2));
    }

    private static void requireOnASegment(Opening opening, int number, PlanPath path) {
        if (opening.segment() < 0 || opening.segment() >= path.segmentCount()) {
            throw new UserError("opening " + number + " is on no segment: it names segment " + opening.segment()
                    + ", and the wall's are 0 to " + (path.segmentCount() - 1));
        }
        double length = path.segment(opening.segment()).length();
        if (length == 0 || opening.at() < -ROUNDING || opening.at() > length + ROUNDING) {
            throw new UserError("opening " + number + " is on no segment: its middle is at " + (float) opening.at()
                    + " m, and segment " + opening.segment() + " is " + (float) length + " m long");
        }
    }
}
