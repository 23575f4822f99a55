package dev.skewer.io.json;

import dev.skewer.building.Opening;
import dev.skewer.building.PlanPath;
import dev.skewer.building.PlanPoint;
import dev.skewer.building.SlabPlan;
import dev.skewer.building.WallPlan;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Extras;
import dev.skewer.scene.Form;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Reads and writes the fields of walls and slabs. */
final class BuildingFormat {
    private static final List<String> OPENING = List.of("kind", "segment", "at", "width", "height", "sill");

    /** Of corners, holes or openings. Triangulating more takes minutes. */
    private static final int LONGEST_LIST = 50_000;

    private BuildingFormat() {}

    static Form wall(StoredFields fields, Warnings warnings) {
        return Form.Wall.of(new WallPlan(
                new PlanPath(
                        fields.required("path", BuildingFormat::points),
                        fields.optional("closed", JsonInput::flag).orElse(false)),
                fields.optional("thickness", JsonInput::number).orElse(WallPlan.USUAL_THICKNESS),
                fields.optional("height", JsonInput::number).orElse(WallPlan.USUAL_HEIGHT),
                fields.optional("openings", in -> in.list(item -> opening(item, warnings), LONGEST_LIST))
                        .orElse(List.of())));
    }

    static Form slab(StoredFields fields) {
        return Form.Slab.of(new SlabPlan(
                fields.required("outline", BuildingFormat::points),
                fields.optional("holes", in -> in.list(BuildingFormat::points, LONGEST_LIST))
                        .orElse(List.of()),
                fields.required("height", JsonInput::number)));
    }

    static JsonLine write(WallPlan wall, JsonLine line) {
        line.raw("path", spelled(wall.path().corners()));
        if (wall.path().closed()) {
            line.flag("closed", true);
        }
        line.number("thickness", wall.thickness()).number("height", wall.height());
        return wall.openings().isEmpty()
                ? line
                : line.objects(
                        "openings",
                        wall.openings().stream().map(BuildingFormat::write).toList());
    }

    static JsonLine write(SlabPlan slab, JsonLine line) {
        line.raw("outline", spelled(slab.outline()));
        if (!slab.holes().isEmpty()) {
            line.raw(
                    "holes",
                    slab.holes().stream().map(BuildingFormat::spelled).collect(Collectors.joining(", ", "[", "]")));
        }
        return line.number("height", slab.height());
    }

    private static JsonLine write(Opening opening) {
        JsonLine line = JsonLine.spaced()
                .number("segment", opening.segment())
                .number("at", opening.at())
                .number("width", opening.width())
                .number("height", opening.height());
        if (opening.sill() != 0) {
            line.number("sill", opening.sill());
        }
        line.text(
                "kind",
                opening.kind() == Opening.Kind.usualFor(opening.sill())
                        ? null
                        : opening.kind().word());
        return line.extras(new Extras(opening.unknownFields()));
    }

    private static Opening opening(JsonInput in, Warnings warnings) throws IOException {
        StoredFields fields = StoredFields.read("an opening", in, OPENING, warnings);
        double segment = fields.required("segment", JsonInput::number);
        if (segment != Math.rint(segment)) {
            throw new IllegalArgumentException("a segment is counted in whole numbers, from 0");
        }
        double sill = fields.optional("sill", JsonInput::number).orElse(0.0);
        return new Opening(
                fields.optional("kind", kind -> kind.choice(Opening.Kind.values(), Opening.Kind::word))
                        .orElse(Opening.Kind.usualFor(sill)),
                (int) segment,
                fields.required("at", JsonInput::number),
                fields.required("width", JsonInput::number),
                fields.required("height", JsonInput::number),
                sill,
                fields.rest().fields());
    }

    static List<PlanPoint> points(JsonInput in) throws IOException {
        return in.list(BuildingFormat::point, LONGEST_LIST);
    }

    static PlanPoint point(JsonInput in) throws IOException {
        double[] point = in.numbers(2);
        return new PlanPoint(point[0], point[1]);
    }

    static String spelled(List<PlanPoint> points) {
        return points.stream()
                .map(point -> "[" + Decimals.exact(point.x()) + ", " + Decimals.exact(point.z()) + "]")
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
