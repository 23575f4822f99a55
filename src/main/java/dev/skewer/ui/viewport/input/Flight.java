package dev.skewer.ui.viewport.input;

import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Vec3;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Flies the camera for as long as the right button and any of its keys are down. */
final class Flight extends AnimationTimer {
    private static final Map<KeyCode, Vec3> DIRECTIONS = Map.ofEntries(
            Map.entry(KeyCode.W, Vec3.Z),
            Map.entry(KeyCode.Z, Vec3.Z),
            Map.entry(KeyCode.UP, Vec3.Z),
            Map.entry(KeyCode.S, Vec3.Z.negated()),
            Map.entry(KeyCode.DOWN, Vec3.Z.negated()),
            Map.entry(KeyCode.D, Vec3.X),
            Map.entry(KeyCode.RIGHT, Vec3.X),
            Map.entry(KeyCode.A, Vec3.X.negated()),
            Map.entry(KeyCode.LEFT, Vec3.X.negated()),
            Map.entry(KeyCode.E, Vec3.Y),
            Map.entry(KeyCode.PAGE_UP, Vec3.Y),
            Map.entry(KeyCode.Q, Vec3.Y.negated()),
            Map.entry(KeyCode.PAGE_DOWN, Vec3.Y.negated()));

    private static final Map<KeyCode, KeyCode> SWAPPED_ON_AZERTY = Map.of(KeyCode.A, KeyCode.Q, KeyCode.Q, KeyCode.A);

    /** In distances to the camera's target a second, so that flying suits the scale of what is being looked at. */
    private static final double SPEED = 0.6;

    private static final double HURRY = 3;
    private static final double MAX_STEP_SECONDS = 0.25;

    private final Pointer pointer;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private boolean hurrying;

    /** JavaFX tells neither the layout nor where a key is, but whoever flies forward with Z has AZERTY. */
    private boolean azerty;

    private long lastStep;

    Flight(Pointer pointer) {
        this.pointer = pointer;
    }

    void key(KeyEvent event) {
        hurrying = event.isShiftDown();
        if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            down.remove(event.getCode());
        } else if (pointer.isFlying() && DIRECTIONS.containsKey(event.getCode()) && down.add(event.getCode())) {
            azerty = event.getCode() == KeyCode.Z || (azerty && event.getCode() != KeyCode.W);
            lastStep = System.nanoTime();
            start();
        }
    }

    @Override
    public void handle(long pulse) {
        if (down.isEmpty() || !pointer.isFlying()) {
            down.clear();
            stop();
            return;
        }
        long now = System.nanoTime();
        double seconds = Math.min(MAX_STEP_SECONDS, (now - lastStep) / 1e9);
        lastStep = now;
        Vec3 direction = down.stream()
                .map(key -> azerty ? SWAPPED_ON_AZERTY.getOrDefault(key, key) : key)
                .map(DIRECTIONS::get)
                .reduce(Vec3.ZERO, Vec3::plus);
        pointer.fly(direction.times(SPEED * seconds * (hurrying ? HURRY : 1)));
    }
}
