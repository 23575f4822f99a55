package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;

/** What the views draw, and how. */
public final class Display {
    public final Signal<Boolean> wireframe = new Signal<>(false);
    public final Signal<Boolean> grid = new Signal<>(true);
    public final Signal<Boolean> probes = new Signal<>(true);
    public final Signal<Boolean> annotations = new Signal<>(true);
    public final Signal<Boolean> lightTheme = new Signal<>(false);

    public final Signal<Technique> technique = new Signal<>(Technique.AUTOMATIC);

    /** Whether a view that is cast goes without antialiasing while it moves. */
    public final Signal<Boolean> draftInMotion = new Signal<>(true);
}
