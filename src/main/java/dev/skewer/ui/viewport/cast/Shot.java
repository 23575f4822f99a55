package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Transform;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.Content;
import dev.skewer.ui.viewport.chunks.ViewCut;
import dev.skewer.ui.viewport.underlay.Overlay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one picture depends on.
 *
 * @param scene the picker of the content, with no cut
 * @param motion how far a drag has carried the selection
 * @param overlays in the order in which the SubScene draws them
 */
record Shot(
        Content content,
        ScenePicker scene,
        Transform motion,
        ViewCut cutaway,
        ScreenProjection projection,
        List<Overlay> overlays,
        Style style) {
    /** {@code renderScale} is the screen's pixels to one of the viewport's. */
    record Style(boolean wireframe, boolean lightTheme, double renderScale) {}

    /** Quick however large the scene is. False proves nothing. */
    boolean isSameAs(@Nullable Shot other) {
        return other != null
                && content.isSameAs(other.content)
                && motion.equals(other.motion)
                && cutaway.equals(other.cutaway)
                && projection.equals(other.projection)
                && overlays.equals(other.overlays)
                && style.equals(other.style);
    }
}
