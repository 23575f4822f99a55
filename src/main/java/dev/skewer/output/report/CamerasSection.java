package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.CameraNumbering;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.output.report.PrintedTable.Column;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.ProbeResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A page for each camera that has a datasheet: its picture, its numbers, how far each density reaches, and the checks that name it. */
record CamerasSection(ReportSource source, ReportPictures pictures, List<Answer> answers) implements ReportSection {

    private List<NamedCamera> cameras() {
        return source.scene().activeCameras().stream()
                .filter(NamedCamera::hasDatasheet)
                .toList();
    }

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        CameraNumbering marks = new CameraNumbering(cameras());
        List<NamedCamera> cameras = cameras().stream().sorted(marks.order()).toList();
        for (int number = 0; number < cameras.size(); number++) {
            NamedCamera named = cameras.get(number);
            int done = number;
            pages.endPage();
            pages.heading("Camera " + marks.caption(named), 0);
            pictures.add(pages, named, "", share -> progress.report((done + share) / cameras.size()));
            PrintedTable table = new PrintedTable(pages, List.of(Column.text("Property", 1), Column.text("Value", 2)));
            for (List<String> row : rowsOf(named)) {
                table.row(Ink.BLACK, row);
            }
            pages.space(2);
            pages.paragraph(aboutLens(named.spec()), Pages.BODY.in(Ink.GREY));
            pages.endPage();
        }
    }

    private static String aboutLens(CameraSpec spec) {
        return spec.curve()
                .map(curve -> "Distances are on the axis. The picture is " + degrees(curve.degreesDiagonal())
                        + " at its widest, and keeps " + Decimals.fixed(100 * curve.leastFalloff(), 0)
                        + "% of that density there.")
                .orElse("Densities are a pinhole's, on its axis. A real lens distorts and blurs.");
    }

    private List<List<String>> rowsOf(NamedCamera named) {
        LengthUnit unit = source.unit();
        Optics.Resolution pixels = Objects.requireNonNull(named.optics().resolution());
        Vec3 turn = Sensors.placementOf(named.camera()).trs().rotation();
        List<List<String>> rows = new ArrayList<>();
        CameraSpec spec = named.spec();
        if (!spec.type().isEmpty()) {
            rows.add(List.of("Type", spec.type()));
        }
        rows.add(List.of("Resolution", pixels.text()));
        String sensor = spec.optics().angle() instanceof Optics.Focal lens
                ? ", on a sensor " + Quantity.MILLIMETRES.format(lens.sensorWidth()) + " wide"
                : "";
        spec.optics().focalLength().ifPresent(lens -> rows.add(List.of("Lens", lens.text(" mm") + sensor)));
        rows.add(List.of("Angles of view", spec.anglesText()));
        Optional.ofNullable(spec.optics().zoom())
                .ifPresent(zoom -> rows.add(List.of("Zoom range", zoom.text("°") + " across")));
        if (spec.optics().ptz()) {
            rows.add(List.of("PTZ", "counted only as it is parked here"));
        }
        rows.add(List.of("Position (X, Y, Z)", unit.format(named.camera().eye())));
        rows.add(List.of("Pan, tilt, roll", degrees(turn.y()) + ", " + degrees(turn.x()) + ", " + degrees(turn.z())));
        rows.add(List.of("Density levels", source.scene().bands().title()));
        for (Band band : source.scene().bands().graded()) {
            double density = source.scene().bands().of(band);
            rows.add(List.of(
                    band.title() + ", " + Quantity.DENSITY.format(density),
                    "up to " + unit.format(spec.focalPixels() / density)));
        }
        for (Answer answer : answers) {
            if (answer.error() == null && answer.probe().question().cameras().contains(named.id())) {
                ProbeResult.Words words = answer.result().forWindow(source.scene(), unit);
                rows.add(List.of(
                        answer.probe().name(),
                        words.value() + ": " + words.remark() + (answer.ok() ? "" : " (fails)")));
            }
        }
        return rows;
    }

    private static String degrees(double angle) {
        return Decimals.upTo(angle, 1) + "°";
    }

    @Override
    public double effort() {
        return 2.0 * cameras().size();
    }
}
