package dev.skewer.ui.viewport.paint;

import javafx.animation.AnimationTimer;

/** Runs an action once before the next frame, however often it is asked for. Nothing runs while nothing is asked. */
public final class NextFrame {
    private final AnimationTimer timer;

    public NextFrame(Runnable action) {
        this.timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                action.run();
            }
        };
    }

    public void request() {
        timer.start();
    }
}
