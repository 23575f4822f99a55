package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Png;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.output.render.Background;
import dev.skewer.output.render.Renderer;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LensView;
import java.io.IOException;
import java.util.function.Function;

/** Renders the pictures of a report, each as large as lets two share a page. */
final class ReportPictures {
    private static final double TALLEST = 105;

    private final Renderer renderer;
    private final int pictureWidth;

    /** {@code pictureWidth} is in pixels, across the page. */
    ReportPictures(ScenePicker picker, int pictureWidth) {
        this.renderer = new Renderer(picker);
        this.pictureWidth = pictureWidth;
    }

    /** How high a picture of that aspect is on the page, in millimetres. */
    static double heightOf(Pages pages, double aspect) {
        return Math.min(TALLEST, pages.textWidth() / aspect);
    }

    /** {@code camera} is in the world. */
    void add(Pages pages, Camera camera, double aspect, String caption, Progress progress) throws IOException {
        add(pages, pixels -> LensView.of(View.of(camera, pixels)), aspect, caption, progress);
    }

    void add(Pages pages, NamedCamera named, String caption, Progress progress) throws IOException {
        add(pages, pixels -> LensView.of(named, pixels), named.aspect(), caption, progress);
    }

    private void add(Pages pages, Function<Viewport, LensView> view, double aspect, String caption, Progress progress)
            throws IOException {
        double down = heightOf(pages, aspect);
        double perMillimetre = pictureWidth / pages.textWidth();
        Viewport pixels = Viewport.of(
                Math.max(1, Math.rint(down * aspect * perMillimetre)), Math.max(1, Math.rint(down * perMillimetre)));
        pages.picture(
                renderer.picture(view.apply(pixels), Background.LIGHT, progress), down * pixels.aspect(), caption);
        pages.warn(Png.warningsOn(renderer.damagedTextures()));
    }
}
