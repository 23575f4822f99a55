package dev.skewer.ui.menus;

import dev.skewer.tools.Options;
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
public final class Bars {
    private Bars() {}

    public static List<Node> toolBar(ActionRegistry actions, Options options) {
        ChoiceBox<Double> gridStep = new ChoiceBox<>();
        Bind.choices(gridStep, Options.GRID_STEPS, Options::describeStep);
        Bind.both(gridStep.valueProperty(), options.gridStep);
        gridStep.setAccessibleText("Grid step");
        gridStep.setTooltip(new Tooltip("Grid step, for snapping and nudging"));
        List<Node> items = new ArrayList<>(ActionRegistry.toButtons(actions.entries(
                "Open…",
                "Save",
                "-",
                "Undo",
                "Redo",
                "-",
                "Select Tool",
                "Move Tool",
                "Rotate Tool",
                "Resize Tool",
                "Draw Box Tool",
                "Measure Tool",
                "-",
                "Add Box",
                "Add Sphere",
                "Add Cylinder",
                "Add Ramp",
                "-",
                "Always Snap")));
        items.add(gridStep);
        items.addAll(ActionRegistry.toButtons(actions.entries(
                "Use the Object's Own Axes",
                "Marquee Selects Through",
                "Marquee Must Enclose",
                "-",
                "Frame Selection",
                "Orthographic",
                "Wireframe",
                "Draw Probes and Cameras",
                "Keyboard Crosshair",
                "-",
                "Outliner",
                "Inspector",
                "Properties",
                "Command Palette")));
        return items;
    }

    public static List<Entry> overHits(ActionRegistry actions) {
        return actions.entries("Hold the Hit Table", "Pin the Ray", "Copy Hits", "Export Hits as CSV…");
    }

    public static List<Entry> overProbes(ActionRegistry actions) {
        return actions.entries(
                "Pin the Ray",
                "Keep Measurement as a Sight Line",
                "Clearance Between Two",
                "Find Overlaps",
                "-",
                "Add a Camera at the View",
                "Look Through the Camera",
                "Move the Camera to the View",
                "Coverage of the Selection",
                "-",
                "Delete");
    }

    public static ContextMenu contextMenu(ActionRegistry actions) {
        List<Entry> entries = new ArrayList<>(actions.entries(
                "Cut",
                "Copy",
                "Paste",
                "Duplicate",
                "Array…",
                "Rename",
                "Delete",
                "-",
                "Frame Selection",
                "Drop onto What Is Below",
                "Group",
                "Ungroup",
                "Select Parent",
                "-",
                "Hide",
                "Isolate",
                "Lock or Unlock",
                "-",
                "Pin the Ray"));
        entries.add(Entry.menu("Add", actions.entries("Add Box", "Add Sphere", "Add Cylinder", "Add Ramp")));
        return new ContextMenu(ActionRegistry.toItems(entries).toArray(MenuItem[]::new));
    }
}
