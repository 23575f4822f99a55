package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;

import dev.skewer.editing.tools.Snapping;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Bind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Which actions the tool bar, the panels' bars and the context menu offer. */
public record Bars(
        FileActions file,
        EditActions edit,
        SelectActions select,
        AddActions add,
        BuildActions build,
        ArrangeActions arrange,
        ComponentActions component,
        ToolActions tools,
        InspectActions inspect,
        ViewActions view,
        HelpActions help) {
    public List<Entry.Submenu> menus() {
        return List.of(
                file.menu,
                edit.menu,
                select.menu,
                add.menu,
                build.menu,
                arrange.menu,
                component.menu,
                tools.menu,
                inspect.menu,
                view.menu,
                help.menu);
    }

    /** One group for each task. The modes that are seldom used show only while they are on, so that none is on unseen. */
    public List<Node> toolBar(Snapping snapping) {
        HandOverActions send = file.handOver;
        return List.of(
                group("File", buttons(file.open, file.save, edit.undo, edit.redo, help.commandPalette)),
                group("Arrange", buttons(tools.select, tools.move, tools.rotate, tools.resize)),
                group("Snap", List.of(tools.alwaysSnap.toButton(), gridStep(snapping))),
                group("Build", buttons(build.wall, build.door, build.window, build.floor, tools.draw, add.catalogue)),
                group("Measure", buttons(tools.measure, tools.dimension, tools.label)),
                group(
                        "Sensors",
                        buttons(inspect.sensors.camera, inspect.sensors.scanner, inspect.route, inspect.sensors.map)),
                group(
                        "Look",
                        buttons(view.frameSelection, view.orthographic, view.cut, view.fadeWalls, view.planBeside)),
                group("Hand over", buttons(tools.section, send.plan, send.picture, send.parts, send.report)),
                modes(List.of(
                        Map.entry(tools.localAxes, "Local axes"),
                        Map.entry(select.marqueeThrough, "Select through"),
                        Map.entry(select.marqueeEnclosed, "Select enclosed"),
                        Map.entry(view.wireframe, "Wireframe"),
                        Map.entry(tools.keyboardCrosshair, "Crosshair"))));
    }

    public List<Entry> overHits() {
        return List.of(
                inspect.holdHits,
                inspect.pinRay,
                inspect.copyHits,
                inspect.exportHits,
                DIVIDER,
                inspect.raySteps,
                inspect.engineCheck);
    }

    public List<Entry> overProbes() {
        return List.of(
                inspect.pinRay,
                inspect.keepSightLine,
                inspect.clearance,
                inspect.overlaps,
                DIVIDER,
                inspect.sensors.addCamera,
                inspect.sensors.lookThrough,
                inspect.sensors.moveCamera,
                inspect.sensors.coverage,
                DIVIDER,
                inspect.drawProbes,
                inspect.deleteProbes);
    }

    public ContextMenu contextMenu() {
        List<Entry> entries = new ArrayList<>(
                List.of(edit.cut, edit.copy, edit.paste, edit.duplicate, edit.array, edit.rename, edit.delete));
        entries.addAll(
                List.of(DIVIDER, view.frameSelection, arrange.drop, arrange.group, arrange.ungroup, select.parent));
        entries.addAll(List.of(
                DIVIDER,
                component.make,
                component.goInside,
                component.makeUnique,
                component.explode,
                component.sameKind));
        entries.addAll(
                List.of(DIVIDER, arrange.hide, arrange.isolate, arrange.lock, DIVIDER, inspect.pinRay, add.menu));
        return new ContextMenu(ActionRegistry.toItems(entries).toArray(MenuItem[]::new));
    }

    private static List<Node> buttons(Entry... actions) {
        return ActionRegistry.toButtons(List.of(actions));
    }

    private static Node group(String task, List<Node> controls) {
        return group(new Label(task), controls);
    }

    private static Node group(Label caption, List<Node> controls) {
        VBox group = new VBox(new HBox(controls.toArray(Node[]::new)), caption);
        group.getStyleClass().add("tool-group");
        return group;
    }

    /** The caption names the mode that is on. There is no room to name several. */
    private static Node modes(List<Map.Entry<Action, String>> captions) {
        List<Node> buttons = buttons(captions.stream().map(Map.Entry::getKey).toArray(Entry[]::new));
        Label caption = new Label();
        Node group = group(caption, buttons);
        Runnable update = () -> {
            buttons.forEach(button -> Bind.shown(button, ((ToggleButton) button).isSelected()));
            List<String> on = IntStream.range(0, buttons.size())
                    .filter(index -> buttons.get(index).isVisible())
                    .mapToObj(index -> captions.get(index).getValue())
                    .toList();
            caption.setText(on.size() == 1 ? on.get(0) : "On");
            Bind.shown(group, !on.isEmpty());
        };
        buttons.forEach(
                button -> ((ToggleButton) button).selectedProperty().addListener((property, was, on) -> update.run()));
        update.run();
        return group;
    }

    private static Node gridStep(Snapping snapping) {
        ChoiceBox<Double> box = new ChoiceBox<>();
        Bind.choices(box, Snapping.GRID_STEPS, Snapping::describeStep);
        Bind.both(box.valueProperty(), snapping.gridStep);
        box.setAccessibleText("Grid step");
        box.setTooltip(new Tooltip("Grid step, for snapping and nudging"));
        return box;
    }
}
