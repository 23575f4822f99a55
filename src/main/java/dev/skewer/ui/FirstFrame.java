package dev.skewer.ui;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;

/** Keeps a new window back for a moment, so that a small scene is in its first frame and no empty frames are drawn. */
final class FirstFrame extends AnimationTimer {
    /** After this the window shows anyway, with the progress of what it is opening. */
    private static final long PATIENCE_NANOS = 400_000_000;

    private final BooleanSupplier ready;
    private final Runnable show;
    private final long began = System.nanoTime();

    FirstFrame(BooleanSupplier ready, Runnable show) {
        this.ready = ready;
        this.show = show;
    }

    @Override
    public void handle(long now) {
        if (ready.getAsBoolean() || System.nanoTime() - began > PATIENCE_NANOS) {
            stop();
            show.run();
        }
    }
}
