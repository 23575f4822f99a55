package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import java.io.IOException;
import java.util.List;

/** What the camera of a drawing sees; if it names none, each that does not get a page of its own. */
record PicturesSection(Scene scene, Drawing drawing, ReportPictures pictures) implements ReportSection {
    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        List<NamedCamera> cameras = cameras();
        for (int number = 0; number < cameras.size(); number++) {
            NamedCamera named = cameras.get(number);
            if (number == 0) {
                pages.heading(
                        !drawing.name().isBlank()
                                ? drawing.name()
                                : drawing.camera() == null ? "Pictures" : named.name(),
                        ReportPictures.heightOf(pages, named.aspect()) + 10);
            }
            int done = number;
            pictures.add(pages, named, named.name(), share -> progress.report((done + share) / cameras.size()));
        }
    }

    @Override
    public double effort() {
        return 2.0 * cameras().size();
    }

    private List<NamedCamera> cameras() {
        return scene.cameras().stream()
                .filter(camera -> drawing.camera() == null
                        ? camera.active() && !camera.hasDatasheet()
                        : camera.id().equals(drawing.camera()))
                .toList();
    }
}
