package dev.skewer.ui.catalogue;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Hierarchy;
import dev.skewer.output.render.RayCaster;
import dev.skewer.query.ScenePicker;
import java.awt.image.BufferedImage;

/** A small picture of a thing, from the front right and above, on a clear ground. */
public final class Thumbnail {
    private static final double MARGIN = 1.08;

    private Thumbnail() {}

    public static BufferedImage of(Hierarchy thing, int width, int height, Progress progress) {
        ScenePicker picker = ScenePicker.of(thing);
        Viewport viewport = Viewport.of(width, height);
        return new RayCaster(picker, View.of(fitted(picker.bounds(), viewport.aspect()), viewport)).cutOut(progress);
    }

    /** Closer than {@link Camera#framing}, which leaves room to orbit. */
    private static Camera fitted(Bounds bounds, double aspect) {
        Camera overview = Camera.overviewOf(bounds, aspect);
        if (bounds.isEmpty() || bounds.size().length() == 0) {
            return overview;
        }
        Vec3 size = bounds.size();
        double across = size.dot(overview.right().map(Math::abs));
        double upward = size.dot(overview.screenUp().map(Math::abs));
        Lens lens = new Lens.Orthographic(MARGIN * Math.max(upward, across / aspect));
        return new Camera(overview.eye(), overview.target(), overview.up(), lens, overview.near(), overview.far());
    }
}
