package dev.skewer.cli;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.dxf.DxfReader;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.underlay.LineDrawing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/** What {@code skewer info} says of a DXF drawing. */
final class DrawingInfo {
    private final DxfReader.Summary summary;

    DrawingInfo(Path file, Console console) {
        Warnings warnings = new Warnings();
        this.summary = FileErrors.guard(file, () -> DxfReader.summarize(Source.of(file, Progress.NONE, warnings)));
        console.warn(file, warnings.list());
    }

    JsonLine json() {
        return JsonLine.compact()
                .textOrNull("unit", summary.unit().map(Unit::symbol).orElse(null))
                .objects(
                        "layers",
                        summary.layers().stream().map(DrawingInfo::jsonOf).toList());
    }

    void print(Console console) throws IOException {
        Envelope all = new Envelope();
        ConsoleTable table = new ConsoleTable(List.of("layer", ">length", "min", "max", ""));
        for (DxfReader.LayerSummary layer : summary.layers()) {
            Envelope box = layer.extents();
            all.expandToInclude(box);
            table.add(List.of(
                    layer.name(),
                    Decimals.fixed(layer.length(), 3),
                    box.isNull() ? "" : point(box.getMinX(), box.getMinY()),
                    box.isNull() ? "" : point(box.getMaxX(), box.getMaxY()),
                    layer.on() ? "" : "off"));
        }
        console.line("unit  " + summary.unit().map(Unit::symbol).orElse("not stated"));
        console.line("size  " + size(all, 1)
                + summary.unit()
                        .filter(unit -> unit != Unit.METRE)
                        .map(unit -> ", which is " + size(all, unit.factor()) + " m")
                        .orElse(""));
        console.line("");
        table.print(console);
    }

    private static JsonLine jsonOf(DxfReader.LayerSummary layer) {
        Envelope box = layer.extents();
        JsonLine line = JsonLine.compact().text("name", layer.name()).number("length", layer.length());
        return (box.isNull()
                        ? line.raw("min", "null").raw("max", "null")
                        : line.numbers("min", box.getMinX(), box.getMinY())
                                .numbers("max", box.getMaxX(), box.getMaxY()))
                .flag("on", layer.on())
                .objects(
                        "texts", layer.texts().stream().map(DrawingInfo::jsonOf).toList());
    }

    private static JsonLine jsonOf(LineDrawing.Text text) {
        return JsonLine.compact()
                .text("text", text.text())
                .numbers("at", Rounding.tidy(text.x()), Rounding.tidy(text.y()))
                .number("angle", Rounding.tidy(Rounding.tidy(Math.toDegrees(text.angle()) + 360) % 360));
    }

    private static String size(Envelope box, double factor) {
        return Decimals.upTo(box.getWidth() * factor, 3) + " × " + Decimals.upTo(box.getHeight() * factor, 3);
    }

    private static String point(double x, double y) {
        return "(" + Decimals.upTo(x, 3) + ", " + Decimals.upTo(y, 3) + ")";
    }
}
