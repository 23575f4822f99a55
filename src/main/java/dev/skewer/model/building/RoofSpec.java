package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;

/**
 * A roof whose underside rises from y = 0 on each edge of its outline.
 *
 * @param pitches in degrees, for each edge or one for all; 90 makes a gable, and 0 a flat roof
 * @param overhang how far it carries on beyond every edge, measured level
 * @param thickness measured upright
 */
public record RoofSpec(List<PlanPoint> outline, List<Double> pitches, double overhang, double thickness) {
    public static final double GABLE = 90;
    public static final FieldType<List<Double>> PITCHES = new FieldType.Plain<>("pitches");
    public static final Schema<RoofSpec> SCHEMA = new Schema<>(
            RoofSpec.class,
            Field.of("outline", "", SlabSpec.OUTLINE, RoofSpec::outline),
            Field.of("pitch", "Pitch", PITCHES, RoofSpec::pitches),
            Field.of("overhang", "Overhang", FieldType.LENGTH, RoofSpec::overhang)
                    .orElse(0.0),
            Field.of("thickness", "Thickness", FieldType.LENGTH, RoofSpec::thickness)
                    .usually(0.2));

    /** The work grows with the cube of their number. */
    private static final int MAX_CORNERS = 400;

    public RoofSpec {
        if (outline.size() > MAX_CORNERS) {
            throw new UserError("a roof's outline may have at most " + MAX_CORNERS + " corners");
        }
        outline = SlabSpec.checkedOutline(outline);
        if (pitches.size() != 1 && pitches.size() != outline.size()) {
            throw new UserError("a roof needs one pitch, or one for each of its " + outline.size() + " edges, but has "
                    + pitches.size());
        }
        pitches = pitches.stream().distinct().count() == 1 ? List.of(pitches.get(0)) : List.copyOf(pitches);
        if (pitches.stream().anyMatch(pitch -> !(pitch >= 0 && pitch <= GABLE))) {
            throw new UserError("a roof's pitch lies between 0° and 90°");
        }
        if (pitches.equals(List.of(GABLE))) {
            throw new UserError("a roof cannot have only gables; give an edge a pitch below 90°");
        }
        if (!(overhang >= 0 && thickness > 0)) {
            throw new UserError("a roof's thickness must be greater than 0, and its overhang cannot be negative");
        }
    }

    public double pitch(int edge) {
        return pitches.get(edge % pitches.size());
    }

    /** The flat faces of its underside, which meet edge to edge. */
    public List<Overhead> faces() {
        return RoofFaces.of(this);
    }

    /** One watertight surface on its {@link #faces}. */
    public TriangleMesh toMesh(List<Overhead> faces) {
        return PrismMesher.mesh(faces.stream()
                .map(face -> new PrismMesher.Cell(
                        face.area(), List.of(face.slope(), face.slope().raised(thickness))))
                .toList());
    }
}
