package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;

import dev.skewer.tools.Options;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Bind;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;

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

    public List<Node> toolBar(Options options, List<Action> panelToggles) {
        List<Entry> before = new ArrayList<>(List.of(file.open, file.save, DIVIDER, edit.undo, edit.redo, DIVIDER));
        before.addAll(
                List.of(tools.select, tools.move, tools.rotate, tools.resize, tools.draw, tools.measure, DIVIDER));
        before.addAll(List.of(build.wall, build.door, build.window, build.floor, DIVIDER));
        before.addAll(add.solids);
        before.addAll(List.of(DIVIDER, tools.alwaysSnap));
        List<Entry> after =
                new ArrayList<>(List.of(tools.localAxes, select.marqueeThrough, select.marqueeEnclosed, DIVIDER));
        after.addAll(List.of(view.frameSelection, view.orthographic, view.wireframe, inspect.drawProbes));
        after.addAll(List.of(view.cut, view.fadeWalls, view.planBeside));
        after.addAll(List.of(tools.keyboardCrosshair, DIVIDER));
        after.addAll(panelToggles);
        after.add(help.commandPalette);

        List<Node> items = new ArrayList<>(ActionRegistry.toButtons(before));
        items.add(gridStep(options));
        items.addAll(ActionRegistry.toButtons(after));
        return items;
    }

    public List<Entry> overHits() {
        return List.of(inspect.holdHits, inspect.pinRay, inspect.copyHits, inspect.exportHits);
    }

    public List<Entry> overProbes() {
        return List.of(
                inspect.pinRay,
                inspect.keepSightLine,
                inspect.clearance,
                inspect.overlaps,
                DIVIDER,
                inspect.addCamera,
                inspect.lookThrough,
                inspect.moveCamera,
                inspect.coverage,
                DIVIDER,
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

    private static Node gridStep(Options options) {
        ChoiceBox<Double> box = new ChoiceBox<>();
        Bind.choices(box, Options.GRID_STEPS, Options::describeStep);
        Bind.both(box.valueProperty(), options.gridStep);
        box.setAccessibleText("Grid step");
        box.setTooltip(new Tooltip("Grid step, for snapping and nudging"));
        return box;
    }
}
