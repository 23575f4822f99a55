package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** Says which way a view looks, how it projects, and what it leaves out. */
final class ViewCaption extends Label {
    private final ViewState view;

    ViewCaption(ViewState view) {
        this.view = view;
        getStyleClass().add("view-caption");
        setMouseTransparent(true);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        Signal.onAny(this::describe, view.camera, view.lookThrough.taken, view.options.wireframe, view.options.unit);
        view.onCutawayChange(this::describe);
        describe();
    }

    private void describe() {
        Camera camera = view.camera.get();
        List<String> parts = new ArrayList<>();
        if (view.isPlan()) {
            parts.add("Plan");
        } else {
            view.lookThrough
                    .taken
                    .get()
                    .map(named -> named.name() + " (right-drag aims it)")
                    .or(() -> side(camera))
                    .ifPresent(parts::add);
            parts.add(camera.isOrthographic() ? "Orthographic" : "Perspective");
        }
        view.cut().ifPresent(y -> parts.add("Cut at " + view.options.lengths().format(y)));
        view.fading().ifPresent(fading -> parts.add("Walls fade"));
        if (view.options.wireframe.get()) {
            parts.add("Wireframe");
        }
        setText(String.join(" · ", parts));
    }

    private static Optional<String> side(Camera camera) {
        Vec3 from = camera.forward().negated();
        Axis axis = from.dominantAxis();
        List<String> names =
                switch (axis) {
                    case X -> List.of("Side", "Other side");
                    case Y -> List.of("Top", "Bottom");
                    case Z -> List.of("Front", "Back");
                };
        return Math.abs(from.get(axis)) > 1 - 1e-9
                ? Optional.of(names.get(from.get(axis) > 0 ? 0 : 1))
                : Optional.empty();
    }
}
