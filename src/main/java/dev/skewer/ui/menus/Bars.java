package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;

import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.Workspace;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Bind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Which actions the tool bar, the panels' bars and the context menu offer. */
public record Bars(
        FileActions file,
        EditActions edit,
        SelectActions select,
        AddActions add,
        ArrangeActions arrange,
        ComponentActions component,
        ToolActions tools,
        ViewActions view,
        BuildActions build,
        CheckActions check,
        HandOverActions handOver,
        HelpActions help) {
    /** Those that are named as a workspace is show only in that. */
    public List<Entry.Submenu> menus() {
        return List.of(
                file.menu,
                edit.menu.plus(DIVIDER, select.menu),
                add.menu,
                arrange.menu.plus(DIVIDER, component.menu),
                tools.menu,
                view.menu,
                build.menu,
                check.menu,
                handOver.menu,
                help.menu);
    }

    /** Lets the menus of the workspaces come and go. */
    public void follow(MenuBar bar) {
        tools.workspaces.current.follow(current -> bar.getMenus()
                .forEach(menu -> menu.setVisible(Stream.of(Workspace.values())
                        .noneMatch(other -> other != current && other.title().equals(menu.getText())))));
    }

    /** The tools for boxes, and those of the current workspace. A mode that is seldom used shows only while it is on, so that none is on unseen. */
    public List<Node> toolBar(Snapping snapping) {
        WorkspaceActions workspaces = tools.workspaces;
        SensorActions sensors = check.sensors;
        AnnotateActions annotate = handOver.annotate;
        Region space = new Region();
        HBox.setHgrow(space, Priority.ALWAYS);
        return List.of(
                group("Undo", buttons(edit.undo, edit.redo)),
                group("Arrange", buttons(tools.select, tools.move, tools.rotate, tools.resize)),
                group("Draw", buttons(add.draw)),
                group("Measure", buttons(tools.measure)),
                in(
                        Set.of(Workspace.BUILD),
                        "Build",
                        () -> buttons(build.wall, build.door, build.window, build.floor, add.catalogue)),
                in(Set.of(Workspace.BUILD), "Grid", () -> List.of(gridStep(snapping))),
                in(Set.of(Workspace.CHECK), "Sensors", () -> buttons(sensors.camera, sensors.scanner, sensors.map)),
                in(
                        Set.of(Workspace.CHECK),
                        "Rules",
                        () -> buttons(sensors.area, check.route, check.access, check.escape, check.problems)),
                in(
                        Set.of(Workspace.HAND_OVER),
                        "Annotate",
                        () -> buttons(annotate.dimension, annotate.label, annotate.section)),
                in(
                        Set.of(Workspace.HAND_OVER),
                        "Send",
                        () -> buttons(handOver.plan, handOver.picture, handOver.parts, handOver.report, handOver.page)),
                in(
                        EnumSet.complementOf(EnumSet.of(Workspace.BOXES)),
                        "Look",
                        () -> buttons(view.cut, view.fadeWalls, view.planBeside)),
                modes(List.of(
                        Map.entry(tools.alwaysSnap, "Snap"),
                        Map.entry(tools.localAxes, "Local axes"),
                        Map.entry(select.marqueeThrough, "Select through"),
                        Map.entry(select.marqueeEnclosed, "Select enclosed"),
                        Map.entry(view.wireframe, "Wireframe"),
                        Map.entry(tools.keyboardCrosshair, "Crosshair"))),
                space,
                named(workspaces.build, Workspace.BUILD),
                named(workspaces.check, Workspace.CHECK),
                named(workspaces.handOver, Workspace.HAND_OVER));
    }

    /** Its buttons are made when it first shows. */
    private Node in(Set<Workspace> wanted, String task, Supplier<List<Node>> controls) {
        HBox slot = new HBox();
        tools.workspaces.current.follow(current -> {
            if (wanted.contains(current) && slot.getChildren().isEmpty()) {
                slot.getChildren().add(group(task, controls.get()));
            }
            Bind.shown(slot, wanted.contains(current));
        });
        return slot;
    }

    private static Node named(Action action, Workspace workspace) {
        ButtonBase button = action.toButton();
        button.setText(workspace.title());
        button.getStyleClass().add("workspace");
        return button;
    }

    public List<Entry> overHits() {
        return tools.ray.overHits;
    }

    public List<Entry> overProbes() {
        return List.of(
                tools.ray.pin,
                check.keepSightLine,
                check.clearance,
                check.overlaps,
                DIVIDER,
                check.sensors.addCamera,
                check.sensors.lookThrough,
                check.sensors.moveCamera,
                check.sensors.coverage,
                DIVIDER,
                check.drawProbes,
                check.deleteProbes);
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
        entries.addAll(List.of(DIVIDER, arrange.hide, arrange.isolate, arrange.lock, DIVIDER, tools.ray.pin, add.menu));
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
