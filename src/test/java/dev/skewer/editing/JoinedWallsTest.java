package dev.skewer.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Threads;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.RoofEdits;
import dev.skewer.editing.edits.RoomEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.editing.edits.WallEdits;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallEnd;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.CutWalls;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** Random houses of two storeys, none of them square, whose client keeps moving walls. */
class JoinedWallsTest {
    private static final int SAMPLES = 150;

    private final Editor editor = new Editor(Threads.DIRECT);
    private final List<String> refusals = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("seeds")
    void solidsStayClosedJointsTightAndFloorsWithTheirRooms(int seed) {
        Random random = new Random(seed);
        build(random);
        int rooms = Rooms.of(scene(), picker()).size();
        List<String> files = new ArrayList<>(List.of(SceneText.write(scene(), null)));
        check(random, rooms);

        for (int step = 0; step < 8; step++) {
            int steps = editor.state().history().done().size();
            editor.edit("Random", randomEdit(random), () -> {}, refusals::add);
            if (editor.state().history().done().size() > steps) {
                files.add(SceneText.write(scene(), null));
                check(random, rooms);
            }
        }

        assertThat(files).as("edits that were made; refused: %s", refusals).hasSizeGreaterThan(3);
        assertThat(refusals)
                .as("no move is so large that a floor could not follow")
                .noneMatch(reason -> reason.contains("cannot follow"));
        for (int step = files.size() - 2; step >= 0; step--) {
            editor.undo();
            assertThat(SceneText.write(scene(), null)).isEqualTo(files.get(step));
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 8);
    }

    /** Its outside is one wall or several. A partition crosses it, and another, which may be bent, ends on that. */
    private void build(Random random) {
        int count = 5 + random.nextInt(2);
        double turn = random.nextDouble();
        PlanPath shell = new PlanPath(
                IntStream.range(0, count)
                        .mapToObj(corner -> PathEdits.tidy(new PlanPoint(8 + random.nextDouble(), 0)
                                .turned(turn + 2 * Math.PI * (corner + 0.2 * random.nextDouble()) / count)))
                        .toList(),
                true);
        if (random.nextBoolean()) {
            make(Plans.drawn(shell, 0.3, 2.5));
        } else {
            shell.segments()
                    .forEach(segment -> make(
                            Plans.drawn(PlanPath.of(List.of(segment), false), 0.2 + 0.1 * random.nextInt(3), 2.5)));
        }
        PlanSegment across =
                new PlanSegment(somewhereOn(shell.segment(0), random), somewhereOn(shell.segment(3), random));
        make(Plans.drawn(PlanPath.of(List.of(across), false), 0.15, 2.5));
        make(before -> OpeningEdits.add(before.selection().ids().get(0), Plans.door(0, 3))
                .apply(before));
        PlanSegment host = shell.segment(random.nextBoolean() ? 1 : 2);
        PlanPoint end = somewhereOn(host.offset(random.nextInt(2) * 0.1), random);
        make(Plans.drawn(
                PlanPath.of(List.of(new PlanSegment(across.middle(), end, random.nextInt(2) * 0.15)), false),
                0.1,
                2.5));
        make(OpeningEdits.add("wall-1", new Opening(Opening.Kind.WINDOW, 0, 1.6, 1, 1, 1)));
        make(RoomEdits.nameAll(0.2, picker()));
        make(StoreyEdits.copy());
        make(RoofEdits.add(random.nextBoolean() ? RoofEdits.Style.GABLED : RoofEdits.Style.HIPPED, picker()));
        editor.choose(StoreyEdits.step(-1));
    }

    private static PlanPoint somewhereOn(PlanSegment segment, Random random) {
        return segment.at(segment.length() * (0.4 + 0.2 * random.nextDouble()));
    }

    private Edit randomEdit(Random random) {
        List<Placed> walls = wallsOf(scene().storeys().all().get(0));
        Placed wall = walls.get(random.nextInt(walls.size()));
        WallSpec spec = wall.form().asWall().orElseThrow();
        int number = random.nextInt(spec.path().segmentCount());
        double amount = Rounding.toStep(1.6 * random.nextDouble() - 0.8, 0.01);
        boolean outer = spec.thickness() >= 0.2;
        return switch (random.nextInt(outer ? 5 : 3)) {
            case 0, 1 -> PathEdits.change(wall.id(), path -> PathChange.moveSegment(path, number, amount));
            case 2 ->
                PathEdits.change(wall.id(), path -> PathChange.keepingNumbers(path.withBulge(number, amount / 8)));
            case 3 ->
                PathEdits.change(
                        wall.id(),
                        path -> PathChange.moveCorner(
                                path,
                                number,
                                path.corner(number).plus(new PlanPoint(amount, 0).turned(random.nextInt(6)))));
            default ->
                WallEdits.change(
                        wall.id(),
                        old -> new WallSpec(
                                old.path(), 0.3 + amount / 8, old.height(), old.openings(), null, true, true));
        };
    }

    private void check(Random random, int count) {
        Scene scene = scene();
        scene.objects().forEach(placed -> {
            if (placed.form() instanceof Form.Built built) {
                Plans.assertWatertight(built.surface());
            }
        });
        Hierarchy reopened =
                SceneText.read(SceneText.write(scene, null)).scene().objects();
        scene.objects().forEach(placed -> assertThat(reopened.get(placed.id()).form())
                .as("%s, when fitted afresh", placed.id())
                .isEqualTo(placed.form()));
        List<Room> rooms = Rooms.of(scene, picker());
        assertThat(rooms).hasSize(count).allSatisfy(room -> assertThat(room.problem())
                .isEmpty());

        for (Storey storey : scene.storeys().all()) {
            List<Placed> walls = wallsOf(storey);
            for (Placed wall : walls) {
                WallEnd.of(wall.form().asWall().orElseThrow()).forEach(end -> checkJoint(end, walls, storey, random));
            }
            checkFloors(
                    storey,
                    rooms.stream().filter(room -> room.storey().equals(storey)).toList(),
                    random);
        }
        Placed roof = scene.objects().get("roof-1");
        assertThat(PlanShapes.polygon(roof.form().path().orElseThrow().corners(), List.of())
                        .getArea())
                .as("the roof covers the walls")
                .isCloseTo(
                        CutWalls.of(picker(), scene.storeys().all().get(1))
                                .shells()
                                .get(0)
                                .getArea(),
                        Percentage.withPercentage(0.5));
    }

    /** No point near an end is in two walls, and a ray along the wall's middle passes into the next with no air between. */
    private void checkJoint(WallEnd end, List<Placed> walls, Storey storey, Random random) {
        double y = storey.elevation() + 0.5;
        Set<String> ids = walls.stream().map(Placed::id).collect(Collectors.toSet());
        for (int sample = 0; sample < SAMPLES / 5; sample++) {
            Vec3 point = end.point()
                    .plus(new PlanPoint(random.nextDouble() - 0.5, random.nextDouble() - 0.5))
                    .at(y);
            assertThat(picker().all(Ray.of(point, Vec3.Y.negated())).stream()
                            .filter(hit -> ids.contains(hit.key()) && hit.backFace()))
                    .as("walls that hold %s", point)
                    .hasSizeLessThan(2);
        }
        for (double aside : new double[] {-0.04, 0.04}) {
            Vec3 start = end.point()
                    .plus(end.back().times(0.45))
                    .plus(end.back().left().times(aside))
                    .at(y);
            List<Hit<String>> hits = picker()
                    .all(Ray.of(start, end.back().times(-1).at(0)))
                    .stream()
                    .filter(hit -> ids.contains(hit.key()))
                    .toList();
            assertThat(hits.get(1).distance())
                    .as("the gap at %s", end.point())
                    .isCloseTo(hits.get(0).distance(), within(1e-6));
        }
    }

    /** Each room has one floor all over, which is no other room's, and outside the walls there is none. */
    private void checkFloors(Storey storey, List<Room> rooms, Random random) {
        Map<String, Room> roomOf = new HashMap<>();
        Polygon shell = CutWalls.of(picker(), storey).shells().get(0);
        for (int sample = 0; sample < SAMPLES; sample++) {
            Polygon near =
                    Objects.requireNonNull(rooms.get(sample % rooms.size()).space());
            Coordinate onWall = new LengthIndexedLine(near.getExteriorRing())
                    .extractPoint(random.nextDouble() * near.getExteriorRing().getLength());
            PlanPoint point = PlanShapes.point(onWall)
                    .plus(new PlanPoint(0.5 * random.nextDouble(), 0).turned(7 * random.nextDouble()));
            List<String> floors =
                    picker()
                            .all(Ray.of(point.at(storey.elevation() + 0.01), Vec3.Y.negated())
                                    .within(0, 0.1))
                            .stream()
                            .map(Hit::key)
                            .filter(id -> id.startsWith("floor"))
                            .toList();
            Optional<Room> room = rooms.stream()
                    .filter(one -> one.space().contains(PlanShapes.pointAt(point)))
                    .findFirst();
            if (room.isPresent()) {
                assertThat(floors)
                        .as("floors at %s of %s", point, storey.name())
                        .hasSize(1);
                assertThat(roomOf.computeIfAbsent(floors.get(0), id -> room.get()))
                        .isEqualTo(room.get());
            } else if (!shell.contains(PlanShapes.pointAt(point))) {
                assertThat(floors).as("floors outside, at %s", point).isEmpty();
            }
        }
        assertThat(roomOf).hasSameSizeAs(rooms);
    }

    private List<Placed> wallsOf(Storey storey) {
        return scene().objects().childrenOf(storey.id()).stream()
                .map(scene().objects()::get)
                .filter(placed -> placed.form().asWall().isPresent())
                .toList();
    }

    private void make(Edit edit) {
        editor.edit("Build", edit, () -> {}, Assertions::fail);
    }

    private Scene scene() {
        return editor.state().scene();
    }

    private ScenePicker picker() {
        return editor.state().picker();
    }
}
