package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import java.io.IOException;
import java.util.List;

/** What each named camera sees, but for those that get a page of their own. */
record PicturesSection(Scene scene, ReportPictures pictures) implements ReportSection {
    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        List<NamedCamera> cameras = cameras();
        for (int number = 0; number < cameras.size(); number++) {
            NamedCamera named = cameras.get(number);
            if (number == 0) {
                pages.heading("Pictures", ReportPictures.heightOf(pages, named.aspect()) + 10);
            }
            int done = number;
            pictures.add(
                    pages,
                    named.camera(),
                    named.aspect(),
                    named.name(),
                    share -> progress.report((done + share) / cameras.size()));
        }
    }

    @Override
    public double effort() {
        return 2.0 * cameras().size();
    }

    private List<NamedCamera> cameras() {
        return scene.cameras().stream()
                .filter(camera -> camera.active() && !CamerasSection.hasAPage(camera))
                .toList();
    }
}
