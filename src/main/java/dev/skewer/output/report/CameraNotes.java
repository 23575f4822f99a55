package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Quantity;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.sensor.NamedCamera;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** What the camera figures of a report assume. It ends each report that may have any, whatever else is printed. */
record CameraNotes(Scene scene) implements ReportSection {
    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (scene.activeCameras().stream().noneMatch(NamedCamera::hasDatasheet)
                && scene.probes().stream()
                        .allMatch(probe -> probe.area().isEmpty()
                                && probe.question().cameras().isEmpty())) {
            return;
        }
        pages.heading("What the camera figures assume", 40);
        for (String note : List.of(
                "They are worked out from this model and the datasheets' figures. None is a certificate, or replaces a test on site.",
                "Lens: a camera with both angles has the distortion that fits them, a fisheye has equal pixels for equal angles, and any other is a pinhole. A varifocal counts as it is set, and a PTZ only as it is parked.",
                "Pixel density is the focal length in pixels over the distance, less where the lens squeezes the picture's edges. It is that of an object that faces the camera. Light, blur, motion and compression are left out, and all cost detail.",
                "An area's share is of the points at its height that lie in no solid, to ±0.5%. Glass hides nothing, closed doors do, and people and vehicles only if they are in the model. A rule that says \"no steeper than\" counts no camera that looks down more steeply; any other counts the top of a head. No rule knows which way a face is turned.",
                "Coverage is the share of a thing that is in the picture and not hidden, as the camera sees it, at any density.",
                "Heights in the schedule are over the storey's floor. Pan 0 looks up the plan and grows anticlockwise; tilt −90 looks straight down.",
                levels())) {
            pages.paragraph(note, Pages.BODY);
            pages.space(1.5);
        }
    }

    private String levels() {
        DensityBands bands = scene.bands();
        return bands.graded().stream()
                .map(band -> band.title() + " " + Quantity.DENSITY.format(bands.of(band)))
                .collect(Collectors.joining(", ", bands.title() + ": ", "."));
    }

    @Override
    public double effort() {
        return 0;
    }
}
