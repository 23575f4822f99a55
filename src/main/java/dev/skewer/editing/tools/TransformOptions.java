package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.edits.Sizing;

/** How the selection is moved, turned and resized. */
public final class TransformOptions {
    public final Signal<Boolean> localAxes = new Signal<>(false);
    public final Signal<Sizing.Anchor> heightAnchor = new Signal<>(Sizing.Anchor.BASE);
}
