package dev.skewer.io.json;

import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Scanner;
import dev.skewer.scene.sensor.Beams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes scanners. */
final class ScannerFormat {
    private static final List<String> FIELDS =
            List.of("id", "name", "parent", "position", "rotation", "azimuth", "elevations", "range");

    private ScannerFormat() {}

    static Scanner read(JsonInput in, Warnings warnings) throws IOException {
        int line = in.line();
        StoredFields fields = StoredFields.read("a scanner", in, FIELDS, warnings);
        String id = fields.required("id", JsonInput::text);
        try {
            StoredFields azimuth = fields.required(
                    "azimuth", value -> StoredFields.read("it", value, List.of("from", "to", "step"), warnings));
            double[] range = fields.required("range", value -> value.numbers(2));
            Beams beams = new Beams(
                    azimuth.required("from", JsonInput::number),
                    azimuth.required("to", JsonInput::number),
                    azimuth.required("step", JsonInput::number),
                    fields.optional("elevations", ScannerFormat::angles).orElse(List.of(0.0)),
                    range[0],
                    range[1]);
            return new Scanner(
                    id,
                    fields.optional("name", JsonInput::text).orElse(id),
                    fields.optional("parent", JsonInput::text).orElse(null),
                    fields.optional("position", JsonInput::vector).orElse(Vec3.ZERO),
                    fields.optional("rotation", JsonInput::vector).orElse(Vec3.ZERO),
                    beams,
                    fields.rest());
        } catch (IllegalArgumentException e) {
            throw BadInput.at("line " + line + " (scanner " + BadInput.quote(id) + ")", e);
        }
    }

    private static List<Double> angles(JsonInput in) throws IOException {
        List<Double> angles = new ArrayList<>();
        for (in.expectList(); in.nextItem(); ) {
            angles.add(in.number());
        }
        return angles;
    }

    static JsonLine write(Scanner scanner) {
        Beams beams = scanner.beams();
        JsonLine line = SceneWriter.named(scanner.id(), scanner.name()).text("parent", scanner.parent());
        SceneWriter.addUnless(Vec3.ZERO, "position", scanner.position(), line);
        SceneWriter.addUnless(Vec3.ZERO, "rotation", scanner.rotation(), line);
        line.object(
                "azimuth",
                JsonLine.spaced()
                        .number("from", beams.from())
                        .number("to", beams.to())
                        .number("step", beams.step()));
        if (!beams.elevations().equals(List.of(0.0))) {
            line.numbers(
                    "elevations",
                    beams.elevations().stream().mapToDouble(Double::doubleValue).toArray());
        }
        return line.numbers("range", new double[] {beams.least(), beams.most()}).extras(scanner.extras());
    }
}
