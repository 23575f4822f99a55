package dev.skewer.viewport.underlay;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.scene.underlay.Underlay;
import javafx.scene.Node;

/** Draws one underlay in one view. */
interface UnderlayNode {
    Node node();

    void show(Underlay underlay, ScreenProjection view, double renderScale, boolean lightTheme);

    boolean isUpToDate();
}
