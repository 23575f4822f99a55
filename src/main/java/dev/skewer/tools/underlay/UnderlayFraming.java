package dev.skewer.tools.underlay;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.camera.Navigation;
import dev.skewer.tools.camera.Navigator;

/** Shows an underlay as a plan. */
public final class UnderlayFraming {
    private static final double MARGIN = 1.12;

    private UnderlayFraming() {}

    /** Looks straight down, with {@code bounds} filling the view. */
    public static void fromTop(ViewState view, Bounds bounds) {
        if (bounds.isEmpty()) {
            return;
        }
        new Navigator(view).viewFrom(Vec3.Y);
        double aspect = view.viewport.get().aspect();
        double height = MARGIN * Math.max(bounds.size().z(), bounds.size().x() / aspect);
        // A camera frames the sphere round a box, which round a flat drawing would waste half the view.
        Bounds line = Bounds.around(bounds.center(), Vec3.X.times(height * Math.min(1, aspect)));
        view.camera.update(camera -> Navigation.clearOf(
                camera.framing(line, aspect), view.state().picker().bounds().union(bounds)));
    }
}
