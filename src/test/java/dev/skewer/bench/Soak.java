package dev.skewer.bench;

import dev.skewer.editing.Editor;
import dev.skewer.editing.RandomEdits;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.tools.RandomGestures;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.robot.Robot;

/** Edits 100,000 boxes at random, also with every tool, in the real window for some minutes, then checks that only the history has grown. */
public final class Soak {
    private static final double MAX_GROWTH = 0.05;

    /** Each tool is used twice, since the first use loads its code and builds its panel. */
    private static final int WARM_UP_STEPS = 2 * ToolKind.values().length;

    private Soak() {}

    public static void main(String[] args) throws IOException {
        double minutes = args.length > 0 ? Double.parseDouble(args[0]) : 30;
        Field field = new Field(100_000);
        Scene start = field.scene().withCamera(field.inside(0));
        double growth;
        try (Driver driver = new Driver(Files.createTempDirectory("skewer-soak"))) {
            driver.open(start);
            Editor editor = driver.window.editor();
            RandomEdits edits = new RandomEdits(1);
            RandomGestures gestures = Driver.get(() -> new RandomGestures(
                    new ToolContext(editor, driver.viewState, new Snapping(), driver.window.units),
                    driver.window.toolbox,
                    driver.window.inspection,
                    3));
            Random random = new Random(2);
            IntConsumer hover = Meter.hovering(driver.window.view(), Driver.get(Robot::new));
            IntConsumer step = number -> driver.run(() -> {
                hover.accept(number);
                driver.viewState.camera.set(field.inside(random.nextInt(3600)));
                edits.step(editor);
                if (number < WARM_UP_STEPS || number % 10 == 0) {
                    gestures.useNextTool();
                }
                if (random.nextInt(5) == 0) {
                    editor.undo();
                }
            });
            IntStream.range(0, WARM_UP_STEPS).forEach(step);
            double before = heapWithoutHistory(driver, start);
            int steps = 0;
            for (long end = System.nanoTime() + (long) (minutes * 60e9); System.nanoTime() < end; steps++) {
                step.accept(WARM_UP_STEPS + steps);
            }
            Meter.report("steps", steps);
            Meter.report("heapBefore", before);
            Meter.report("heapWithHistory", Meter.heapMegabytes());
            double after = heapWithoutHistory(driver, start);
            Meter.report("heapAfter", after);
            growth = after / before - 1;
        }
        System.exit(growth <= MAX_GROWTH ? 0 : 1);
    }

    /** Undoes everything, and makes one edit, which drops the steps that could be redone. */
    private static double heapWithoutHistory(Driver driver, Scene start) {
        Editor editor = driver.window.editor();
        driver.run(() -> {
            editor.state().history().done().forEach(step -> editor.undo());
            editor.edit("Add", Creation.add(SolidKind.BOX, Vec3.ONE, Placement.IDENTITY));
            driver.viewState.camera.set(start.camera());
        });
        // The editor keeps the index that the last edit replaced, and that first edit may have built a whole new one.
        driver.run(() -> editor.edit("Add", Creation.add(SolidKind.BOX, Vec3.ONE, Placement.IDENTITY)));
        return Meter.heapMegabytes();
    }
}
