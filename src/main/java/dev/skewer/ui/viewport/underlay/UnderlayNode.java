package dev.skewer.ui.viewport.underlay;

import dev.skewer.model.underlay.Underlay;
import dev.skewer.query.contours.ScreenProjection;
import javafx.scene.Node;

/** Draws one underlay in one view. */
interface UnderlayNode {
    Node node();

    void show(Underlay underlay, ScreenProjection view, double renderScale, boolean lightTheme);

    boolean isUpToDate();
}
