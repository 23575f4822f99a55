package dev.skewer.ui.views;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Units;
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
    private final Units units;
    private final Display display;

    ViewCaption(ViewState view, Units units, Display display) {
        this.view = view;
        this.units = units;
        this.display = display;
        getStyleClass().add("view-caption");
        setMouseTransparent(true);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        Signal.onAny(this::describe, view.camera, view.lookThrough.taken, display.wireframe, units.chosen);
        view.onCutawayChange(this::describe);
        describe();
    }

    private void describe() {
        Camera camera = view.camera.get();
        List<String> phrases = new ArrayList<>();
        if (view.isPlan()) {
            phrases.add("Plan");
        } else {
            view.lookThrough
                    .taken
                    .get()
                    .map(named -> named.name()
                            + (named.spec().curve().isPresent()
                                    ? " (flattened; right-drag aims it)"
                                    : " (right-drag aims it)"))
                    .or(() -> side(camera))
                    .ifPresent(phrases::add);
            phrases.add(camera.isOrthographic() ? "Orthographic" : "Perspective");
        }
        view.cut()
                .ifPresent(y -> phrases.add("Cut at "
                        + units.lengths().format(Rounding.tidy(y - view.storey().elevation()))));
        view.section
                .get()
                .ifPresent(line -> phrases.add(OperatingSystem.nameKeys("Section (Alt+J for the next, or none)")));
        if (view.leftOut().isPresent()) {
            phrases.add((view.isPlan() ? "" : "Up to ") + view.storey().name());
        }
        view.fading().ifPresent(fading -> phrases.add("Walls fade"));
        if (display.wireframe.get()) {
            phrases.add("Wireframe");
        }
        setText(String.join(" · ", phrases));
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
