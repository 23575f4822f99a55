package dev.skewer.bench;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.History;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.storeys.Joinery;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.ui.MainWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;

/**
 * Hovering, and dragging a wall's corner, in a large building over a large drawing against a small one over a small drawing.
 * Each runs in a process of its own, through the same view of one room.
 */
public final class BuildingBenchmark {
    private static final double ROOM = 6;
    private static final double HEIGHT = 3;
    private static final double PITCH = 8;
    private static final int ROOMS_IN_A_ROW = 25;
    private static final int SAMPLES = 60;

    /** Each room has four segments and a door. {@code joined} makes them all one wall object. On storeys they have floors, and a drag moves the walls above too. */
    private enum Building {
        SMALL(1, 1, 200, false),
        ROOMS(500, 1, 100_000, false),
        STOREYS(50, 10, 10_000, false),
        ONE_WALL(500, 1, 100_000, true);

        final int rooms;
        final int storeys;
        final int lines;
        final boolean joined;

        Building(int rooms, int storeys, int lines, boolean joined) {
            this.rooms = rooms;
            this.storeys = storeys;
            this.lines = lines;
            this.joined = joined;
        }
    }

    private BuildingBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            measure(Building.valueOf(args[0]), Path.of(args[1]));
            System.exit(0);
        }
        Map<Building, Map<String, Double>> figures = new EnumMap<>(Building.class);
        for (Building building : Building.values()) {
            figures.put(building, new LinkedHashMap<>());
            Path folder = Files.createTempDirectory("skewer-bench");
            WindowBenchmark.run(BuildingBenchmark.class, "", figures.get(building), building, folder);
            WindowBenchmark.delete(folder);
        }
        System.out.println(
                "Median milliseconds from the pointer's move to the drawn picture, and the ratio to the small building");
        WindowBenchmark.printRow(
                "",
                figures.keySet().stream()
                        .flatMap(building -> Stream.of(building.name().toLowerCase(Locale.ROOT), "")));
        figures.get(Building.SMALL)
                .forEach((name, small) -> WindowBenchmark.printRow(
                        name,
                        figures.values().stream()
                                .flatMap(found -> Stream.of(
                                        Decimals.fixed(found.get(name), 1),
                                        Decimals.fixed(found.get(name) / small, 2) + "x"))));
    }

    private static void measure(Building building, Path folder) throws IOException {
        System.setProperty("skewer.home", folder.toString());
        Scene scene = sceneOf(building, folder);
        Meter.startJavaFx();
        MainWindow window = Meter.onJavaFx(EditorRun::show);
        ViewState view = window.views().main();
        Meter meter = new Meter(window::isSettled);
        Robot robot = Meter.onJavaFx(Robot::new);
        EditorState opened = EditorState.opening(scene, true);
        meter.perform(() -> {
            window.editor().open(opened);
            view.camera.set(Camera.lookingAt(new Vec3(3, 16, 9), new Vec3(3, 0, -3)));
        });
        IntConsumer hover = Meter.hovering(window.view(), robot);
        meter.latency("hover", SAMPLES, view.hover, hover);
        meter.perform(() -> window.toolbox.tool.set(ToolKind.WALL));
        meter.latency("hover.snapping", SAMPLES, view.hover, hover);

        meter.perform(() -> {
            window.toolbox.tool.set(ToolKind.SELECT);
            window.editor().select(Selection.of("wall-0"));
        });
        Pixel corner = Meter.onJavaFx(() -> view.projection().project(new Vec3(ROOM, HEIGHT, 0)));
        Point2D grip = Meter.onJavaFx(() -> window.view().localToScreen(corner.x(), corner.y()));
        meter.perform(() -> robot.mouseMove(grip));
        meter.perform(() -> robot.mousePress(MouseButton.PRIMARY));
        meter.latency(
                "drag",
                SAMPLES,
                window.editor().states(),
                number -> robot.mouseMove(grip.add(20 + number % 2 * 25, 20 + number / 2.0)));
        meter.perform(() -> robot.mouseRelease(MouseButton.PRIMARY));
        if (!Meter.onJavaFx(() -> view.state().history().nextUndo().map(History.Step::name))
                .equals(Optional.of("Move Corner"))) {
            throw new IllegalStateException("the drag moved no corner");
        }
    }

    private static Scene sceneOf(Building building, Path folder) throws IOException {
        List<List<PlanPoint>> rooms = IntStream.range(0, building.rooms)
                .mapToObj(room -> {
                    int row = room / ROOMS_IN_A_ROW;
                    PlanPoint origin = new PlanPoint(
                            PITCH * (row % 2 == 0 ? room % ROOMS_IN_A_ROW : ROOMS_IN_A_ROW - 1 - room % ROOMS_IN_A_ROW),
                            -PITCH * row);
                    return Plans.points(0, 0, ROOM, 0, ROOM, -ROOM, 0, -ROOM).stream()
                            .map(origin::plus)
                            .toList();
                })
                .toList();
        List<List<PlanPoint>> paths =
                building.joined ? List.of(rooms.stream().flatMap(List::stream).toList()) : rooms;
        Hierarchy objects = Hierarchy.EMPTY;
        for (int level = 0; level < building.storeys; level++) {
            String storey = "storey-" + level;
            objects = objects.add(
                    SceneObject.of(storey, new Form.Storey(HEIGHT))
                            .withPlacement(Placement.at(Vec3.Y.times(level * HEIGHT))),
                    null);
            for (int number = 0; number < paths.size(); number++) {
                List<PlanPoint> corners = paths.get(number);
                List<Opening> doors = IntStream.range(0, corners.size() / 4)
                        .mapToObj(room -> Plans.door(4 * room, 2))
                        .toList();
                WallSpec wall = new WallSpec(
                                new PlanPath(corners, !building.joined), WallSpec.DEFAULT_THICKNESS, HEIGHT, doors)
                        .withHeight(HEIGHT, true);
                String id = "wall-" + (level * paths.size() + number);
                objects = objects.add(SceneObject.of(id, Form.Wall.of(wall)), storey);
                if (!building.joined) {
                    objects = objects.add(
                            SceneObject.of("floor-" + id, Form.Slab.of(new SlabSpec(corners, List.of(), 0.2)))
                                    .withPlacement(Placement.at(Vec3.Y.times(-0.2))),
                            storey);
                }
            }
        }
        return Scene.of(Joinery.fitted(objects)).withUnderlays(drawingOf(rooms, building.lines, folder));
    }

    /** Short lines all over each room, equally dense in every building. */
    private static List<Underlay> drawingOf(List<List<PlanPoint>> rooms, int lines, Path folder) throws IOException {
        Random random = new Random(1);
        StringBuilder dxf =
                new StringBuilder("0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n6\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
        for (int line = 0; line < lines; line++) {
            PlanPoint from = rooms.get(line % rooms.size())
                    .get(0)
                    .plus(new PlanPoint(ROOM * random.nextDouble(), -ROOM * random.nextDouble()));
            PlanPoint to = from.plus(new PlanPoint(random.nextDouble() - 0.5, random.nextDouble() - 0.5));
            dxf.append("0\nLINE\n8\n0\n10\n" + from.x() + "\n20\n" + -from.z() + "\n11\n" + to.x() + "\n21\n" + -to.z()
                    + "\n");
        }
        Path file = Files.writeString(folder.resolve("plan.dxf"), dxf.append("0\nENDSEC\n0\nEOF\n"));
        return List.of(UnderlayFiles.open(file, 1, Progress.NONE).underlay());
    }
}
