package dev.skewer.editing;

import static dev.skewer.model.building.Plans.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Threads;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.catalogue.BuiltIns;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.OutsideDimensions;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.Positioning;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.RoofEdits;
import dev.skewer.editing.edits.RoomEdits;
import dev.skewer.editing.edits.SegmentMoves;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.editing.edits.WallEdits;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Route;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.parts.PartsList;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.Wireframe;
import dev.skewer.query.probes.Overlaps;
import dev.skewer.query.rooms.Rooms;
import dev.skewer.query.routes.WidestPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Polygon;

/** A house with one slanted wall, from its first storey to its roof. */
class StoreysTest {
    private static final List<PlanPoint> SHELL = points(0, 0, 10, 0, 8, -8, 0, -8);

    private final Editor editor = new Editor(Threads.DIRECT);
    private final List<String> refusals = new ArrayList<>();

    @BeforeEach
    void build() {
        make(Plans.drawn(new PlanPath(SHELL, true), 0.3, 2.5));
        make(Plans.drawn(new PlanPath(points(4, 0, 4, -8), false), 0.1, 2.5));
        make(RoomEdits.nameAll(0.2, picker()));
    }

    @Test
    void aSceneHasNoStoreyUntilItGetsASecond() {
        assertThat(SceneText.write(scene(), null)).doesNotContainIgnoringCase("storey");

        make(StoreyEdits.copy());

        assertThat(scene().storeys().all())
                .extracting(Storey::name, Storey::elevation)
                .containsExactly(Assertions.tuple("Ground floor", 0.0), Assertions.tuple("First floor", 3.0));
        assertThat(editor.state().storey().name()).isEqualTo("First floor");
        assertThat(areas()).containsExactly(29.26, 36.92, 29.26, 36.92);
    }

    @Test
    void aCamerasHeightCountsFromItsStoreysFloor() {
        make(StoreyEdits.copy());
        make(SensorEdits.add(CameraSpec.DEFAULT, "Camera", SensorEdits.aimed(new Vec3(1, 5.5, -1), Vec3.ZERO), null));
        assertThat(Positioning.DEFAULT.of(scene().objects(), get("camera-1")).y())
                .isEqualTo(2.5);

        make(Positioning.DEFAULT.change(Axis.Y, height -> 2.25));

        assertThat(get("camera-1").worldFromLocal().origin().y()).isEqualTo(5.25);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.5, 1", "0, -1.5, 1", "1, 1.5, 2", "2, 1, 1"})
    void aSegmentInLineWithItsNeighbourMovesOutAsASquareStepOnEveryStorey(int segment, double outwards, int steps) {
        make(StoreyEdits.copy());
        make(RoofEdits.add(RoofEdits.Style.HIPPED, picker()));
        editor.choose(StoreyEdits.step(-1));
        make(before -> before.with(Selection.NONE));
        make(OutsideDimensions.add());
        make(PathEdits.addCorner("wall-1", 0, 3).then(PathEdits.addCorner("wall-1", 1, 4)));
        PlanPath old = get("wall-1").form().path().orElseThrow();
        PlanSegment moved = old.segment(segment);
        double out = moved.direction().left().z() > 0 ? outwards : -outwards;
        double enclosed = Math.abs(old.signedArea());
        int history = editor.state().history().done().size();

        make(SegmentMoves.move("wall-1", segment, out, picker()));

        PlanPath path = get("wall-1").form().path().orElseThrow();
        assertThat(editor.state().history().done()).hasSize(history + 1);
        assertThat(path.segmentCount()).isEqualTo(old.segmentCount() + steps);
        assertThat(path.segments().stream()
                        .filter(side ->
                                Math.abs(side.direction().x() * side.direction().z()) > 1e-9))
                .as("slanted sides")
                .hasSize(1);
        assertThat(Math.abs(path.signedArea()) - enclosed).isCloseTo(outwards * moved.length(), within(0.2));
        assertThat(editor.state()
                        .walls()
                        .map(wall -> wall.form().path().orElseThrow())
                        .filter(path::equals))
                .hasSize(2);
        assertThat(areas().subList(2, 4)).isEqualTo(areas().subList(0, 2));
        assertThat(scene().probes().stream()
                        .flatMap(probe -> probe.dimension().stream())
                        .map(dimension -> dimension.lineIn(scene().objects()))
                        .filter(line -> Math.abs(line.start().x() - line.end().x()) > 9.5))
                .singleElement()
                .matches(line -> Math.abs(line.start().z() - line.end().z()) < 1e-9
                        && line.start().z()
                                > Math.max(line.from().z(), line.to().z()));
        PlanPoint inside = moved.middle().plus(new PlanPoint(0, outwards - 0.3));
        assertThat(picker().all(Ray.of(inside.at(20), Vec3.Y.negated())))
                .extracting(hit -> get(hit.key()).form().word())
                .containsExactly("roof", "slab", "slab");
        assertThat(Overlaps.find(picker(), Progress.NONE)).isEmpty();
    }

    @Test
    void aCeilingAndAPartitionAreTheSameAfterTheRoofAsBeforeIt() {
        make(RoofEdits.add(RoofEdits.Style.GABLED, picker()));

        make(SlabEdits.add(new SlabEdits.Request(SlabEdits.Kind.CEILING, new Vec3(2, 0, -2), 0.1, 2.5), picker()));
        make(Plans.drawn(new PlanPath(points(6, 0, 6, -8), false), 0.1, 2.5));

        assertThat(get("ceiling-1").bounds().min().y()).isEqualTo(2.5);
        assertThat(get("wall-3").form().asWall().orElseThrow().under()).isEqualTo("roof-1");
        assertThat(topAt("wall-3", 6, -4)).isGreaterThan(3);
    }

    @Test
    void thePlansCutStaysAsFarOverItsFloor() {
        make(StoreyEdits.copy());
        make(before -> before.with(before.scene().withPlan(before.scene().plan().withCut(4.2))));

        make(StoreyEdits.setHeight("ground-floor", old -> 3.6));

        assertThat(scene().plan().cutOverFloor(scene().storeys())).isEqualTo(1.2);
    }

    @Test
    void aSlightBendInAWallIsDrawn() {
        make(PathEdits.addCorner("wall-1", 0, 7));
        make(PathEdits.change("wall-1", path -> PathChange.moveCorner(path, 1, new PlanPoint(7, 0.4))));

        List<Vec3> ends = Wireframe.creases(get("wall-1"));

        assertThat(IntStream.range(0, ends.size() / 2)
                        .filter(edge -> Math.abs(ends.get(2 * edge).x() - 7) < 0.05
                                && ends.get(2 * edge).y()
                                        != ends.get(2 * edge + 1).y()))
                .hasSize(2);
    }

    @Test
    void aDoorsFrameIsListedAsItStands() {
        make(OpeningEdits.addNear("wall-1", new Opening(Opening.Kind.DOOR, 0, 2, 1, 2.1, 0)));

        assertThat(PartsList.of(scene().objects(), scene().prices(), false, Progress.NONE))
                .filteredOn(row -> row.name().startsWith("Frame"))
                .extracting(row -> row.sizeAsText(LengthUnit.METRES))
                .containsExactly("1.000 × 2.100 × 0.080 m");
    }

    @Test
    void anOuterFaceRunsPastTheFloorAndAnInnerWallStopsUnderIt() {
        make(StoreyEdits.copy());

        assertThat(topAt("wall-1", -0.1, -4)).isEqualTo(3);
        assertThat(topAt("wall-1", 0.1, -4)).isCloseTo(2.8, within(1e-9));
        assertThat(topAt("wall-2", 4, -4)).isCloseTo(2.8, within(1e-9));
        assertThat(Overlaps.find(picker(), Progress.NONE)).isEmpty();
    }

    @Test
    void aNewHeightTakesWallsStairsRoofAndAllAboveAlongButNotAWallWhoseHeightWasTyped() {
        make(Creation.place(BuiltIns.stairs().get(0).build(), List.of(Transform.translation(new Vec3(1, 0, -2)))));
        make(StoreyEdits.copy());
        make(RoofEdits.add(RoofEdits.Style.HIPPED, picker()));
        make(ProbeEdits.addLabel("Note", Attachment.free(new Vec3(1, 3.5, -1)), false));
        make(WallEdits.change("wall-2", wall -> wall.withHeight(2, true)));

        make(StoreyEdits.setHeight("ground-floor", old -> 3.6).then(StoreyEdits.setHeight("first-floor", old -> 2.4)));

        assertThat(topAt("wall-1", -0.1, -4)).isEqualTo(3.6);
        assertThat(topAt("wall-2", 4, -4)).isEqualTo(2);
        assertThat(get("stair").bounds().max().y()).isEqualTo(3.6);
        assertThat(get("roof-1").worldFromLocal().origin().y()).isCloseTo(6, within(1e-9));
        assertThat(scene().labels().get(4).at().point().y()).isEqualTo(4.1);
    }

    @ParameterizedTest
    @EnumSource(StairSpec.Turn.class)
    void aStairHasHeadroomThroughTheFloorAboveAndTakesItsWellAlong(StairSpec.Turn turn) {
        make(StoreyEdits.copy());
        editor.choose(StoreyEdits.step(-1));
        StairSpec spec = new StairSpec(turn, 0.8, 0.25, 1, true);
        make(Creation.place(
                Hierarchy.EMPTY.add(SceneObject.of("stair", Form.Stair.of(spec)), null),
                List.of(Transform.translation(new Vec3(turn == StairSpec.Turn.L_LEFT ? 3 : 1.5, 0, -2)))));
        make(Moves.by(new Vec3(0, 0, -0.5)));

        Placed stair = get("stair");
        Plans.assertWatertight(((Form.Stair) stair.form()).surface());
        for (Polygon tread : stair.form().asStair().orElseThrow().treads()) {
            PlanPoint point =
                    PlanShapes.point(tread.getCentroid().getCoordinate()).moved(stair.worldFromLocal());
            double y = topAt("stair", point.x(), point.z());
            assertThat(picker().nearest(Ray.of(point.at(y + 0.01), Vec3.Y).within(0, 2)))
                    .isEmpty();
        }
        assertThat(areas().get(2)).isBetween(25.0, 27.5);
        make(before -> Grouping.delete().apply(before.with(Selection.of("stair"))));
        assertThat(areas().get(2)).isEqualTo(29.26);
    }

    @Test
    void movingAnOuterWallIsOneStepThatTakesAllAlong() {
        make(Creation.add(SolidKind.BOX, new Vec3(1, 2, 0.6), Placement.at(new Vec3(2, 1, -7.55))));
        make(Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(new Vec3(2, 0.5, -5))));
        make(SensorEdits.add(
                CameraSpec.DEFAULT, "Camera", SensorEdits.aimed(new Vec3(6, 2.3, -7.75), Vec3.ZERO), null));
        make(StoreyEdits.copy());
        make(RoofEdits.add(RoofEdits.Style.GABLED, picker()));
        make(OutsideDimensions.add());
        int steps = editor.state().history().done().size();

        make(PathEdits.change("wall-1", path -> PathChange.moveSegment(path, 2, -0.8)));

        assertThat(editor.state().history().done()).hasSize(steps + 1);
        assertThat(areas()).containsExactly(32.3, 39.91, 32.3, 39.91);
        assertThat(get("box-1").worldFromLocal().origin().z()).isCloseTo(-8.35, within(1e-9));
        assertThat(get("box-2").worldFromLocal().origin().z()).isEqualTo(-5);
        assertThat(get("camera-1").worldFromLocal().origin().z()).isCloseTo(-8.55, within(1e-9));
        assertThat(get("roof-1").bounds().min().z()).isCloseTo(-9.35, within(1e-5));
        assertThat(scene().probes().stream()
                        .flatMap(probe -> probe.dimension().stream())
                        .map(line ->
                                Rounding.toStep(line.lineIn(scene().objects()).length(), 1e-4)))
                .contains(9.1);
    }

    @Test
    void floorsFollowACornerThatIsAddedMovedAndDeleted() {
        make(StoreyEdits.copy());
        make(PathEdits.addCorner("wall-1", 3, 4));
        make(PathEdits.change("wall-1", path -> PathChange.moveCorner(path, 4, new PlanPoint(-1, -4))));
        assertThat(get("floor-1").footprint().get(0).getArea()).isCloseTo(36, within(1e-6));
        assertThat(get("wall-3").form().path()).isEqualTo(get("wall-1").form().path());
        assertThat(get("floor-3").footprint().get(0).getArea()).isCloseTo(36, within(1e-6));

        make(before ->
                Grouping.delete().apply(before.with(Selection.of(new Element(Element.Kind.CORNER, "wall-1", 4)))));

        assertThat(get("floor-1").footprint().get(0).getArea()).isCloseTo(32, within(1e-6));
        assertThat(areas()).containsExactly(29.26, 36.92, 29.26, 36.92);
    }

    @Test
    void aBentWallFollowsTheFaceThatItEndsOnAndSoDoItsFloors() {
        editor.open(EditorState.opening(Scene.EMPTY, true));
        make(Plans.drawn(new PlanPath(points(0, 0, 8, 0, 8, -8, 0, -8), true), 0.3, 2.5));
        make(Plans.drawn(
                new PlanPath(points(5.85, -7.85, 7.85, -5.85), false, List.of(Math.tan(Math.PI / 8))), 0.1, 2.5));
        make(RoomEdits.nameAll(0.2, picker()));

        make(PathEdits.change("wall-1", path -> PathChange.moveSegment(path, 2, -0.8)));

        assertThat(get("wall-2").form().path().orElseThrow().segment(0).radius())
                .isCloseTo(2, within(1e-6));
        assertThat(get("floor-1").footprint().get(0).getArea()
                        + get("floor-2").footprint().get(0).getArea())
                .isCloseTo(8 * 8.8, within(0.01));
        assertThat(areas().get(0)).isCloseTo(4.5, within(0.02));
    }

    @Test
    void floorsTakeTheCornerThatAPartitionIsMovedPast() {
        editor.open(EditorState.opening(Scene.EMPTY, true));
        make(Plans.drawn(new PlanPath(points(0, 0, 12, 0, 12, -5, 9, -8, 0, -8), true), 0.3, 2.5));
        make(Plans.drawn(new PlanPath(points(0, -4, 12, -4), false), 0.1, 2.5));
        make(RoomEdits.nameAll(0.2, picker()));

        for (int nudge = 0; nudge < 6; nudge++) {
            make(before -> Moves.by(new Vec3(0, 0, -0.25)).apply(before.with(Selection.of("wall-2"))));
        }

        assertThat(get("wall-2").form().path().orElseThrow().corner(1).x()).isCloseTo(11.5, within(1e-9));
        assertThat(get("floor-2").footprint().get(0).getArea()).isCloseTo(66 - 0.125, within(1e-6));
        assertThat(get("floor-1").footprint().get(0).getArea()).isCloseTo(2.5 * (11.5 + 9) / 2, within(1e-6));
    }

    @Test
    void aRoofThatEndsAgainstTheStoreyAboveFollowsThat() {
        make(StoreyEdits.addAbove());
        make(WallEdits.add(
                () -> new WallSpec(new PlanPath(points(0, 0, 6, 0, 6, -8, 0, -8), true), 0.3, 3, List.of()), 3));
        editor.choose(StoreyEdits.step(-1));
        make(RoofEdits.add(RoofEdits.Style.FLAT, picker()));

        make(PathEdits.change("wall-3", path -> PathChange.moveSegment(path, 1, 1.5)));

        assertThat(get("roof-1").bounds().min().x()).isCloseTo(4.65, within(1e-5));
    }

    @Test
    void whatIsPastedGoesToTheCurrentStoreyAndAStoreyIsNotCopiedOverItself() {
        make(Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(new Vec3(2, 0.5, -2))));
        Scene box = Creation.extract(editor.state().committed());
        make(StoreyEdits.addAbove());
        make(Creation.paste(box));
        assertThat(editor.state().active().orElseThrow().worldFromLocal().origin())
                .isEqualTo(new Vec3(2, 3.5, -2));

        editor.select(Selection.of("ground-floor"));
        editor.edit("Duplicate", Creation.duplicate(Vec3.Y.times(0.2)), () -> {}, refusals::add);
        make(Creation.paste(Creation.extract(editor.state().committed())));
        make(StoreyEdits.copy());

        assertThat(refusals).singleElement().asString().contains("Copy This Storey");
        assertThat(scene().storeys().all())
                .extracting(Storey::name)
                .containsExactly("Ground floor", "First floor", "Second floor");
    }

    @Test
    void namingAMezzaninesRoomsDoesNotFloorTheHallOver() {
        editor.open(EditorState.opening(Scene.EMPTY, true));
        make(Plans.drawn(new PlanPath(points(0, 0, 30, 0, 30, -20, 0, -20), true), 0.3, 9)
                .then(StoreyEdits.addAbove()));
        make(StoreyEdits.setHeight("ground-floor", old -> 3)
                .then(WallEdits.change("wall-1", wall -> wall.withHeight(9.5, false))));
        make(before -> before.with(before.objects()
                .add(
                        SceneObject.of(
                                        "deck",
                                        Form.Slab.of(new SlabSpec(points(0, 0, 8, 0, 8, -10, 0, -10), List.of(), 0.2)))
                                .withPlacement(Placement.at(Vec3.Y.times(2.8))),
                        null)));

        editor.edit("Name", RoomEdits.nameAll(0.2, picker()), () -> {}, refusals::add);

        assertThat(refusals).hasSize(1);
        assertThat(picker().all(Ray.of(new Vec3(20, 5, -10), Vec3.Y.negated()))).isEmpty();
    }

    @Test
    void aWallAboveStaysIfItIsToldToAndSoDoItsFloors() {
        make(StoreyEdits.copy());
        make(WallEdits.change(
                "wall-4",
                wall -> new WallSpec(wall.path(), wall.thickness(), wall.height(), List.of(), null, true, false)));

        make(before -> Moves.by(new Vec3(0.4, 0, 0)).apply(before.with(Selection.of("wall-2"))));

        assertThat(areas()).containsExactly(32.34, 33.84, 29.26, 36.92);
        assertThat(get("floor-1").bounds().max().x()).isCloseTo(4.4, within(1e-9));
        assertThat(get("floor-3").bounds().max().x()).isCloseTo(4, within(1e-9));
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsReason() {
        make(OpeningEdits.add("wall-2", Plans.door(0, 6)).then(OpeningEdits.add("wall-2", Plans.door(0, 7.2))));
        Scene before = scene();

        editor.edit(
                "Past",
                PathEdits.change("wall-1", path -> PathChange.moveSegment(path, 3, 5)),
                () -> {},
                refusals::add);
        editor.edit(
                "Doors",
                PathEdits.change("wall-1", path -> PathChange.moveSegment(path, 2, 1)),
                () -> {},
                refusals::add);

        assertThat(refusals)
                .satisfiesExactly(
                        past -> assertThat(past).contains("past a wall that ends on it"),
                        doors -> assertThat(doors).contains("Wall 2", "onto the door beside it"));
        assertThat(scene()).isSameAs(before);
    }

    @Test
    void aNameIsPushedAlongAndTwoInOneSpaceHaveNoArea() {
        make(PathEdits.change("wall-2", path -> PathChange.moveSegment(path, 0, 2.5)));
        assertThat(areas()).containsExactly(10.01, 56.17);

        make(before -> before.with(before.objects().remove("wall-2")));
        assertThat(Rooms.of(scene(), picker()))
                .allSatisfy(room -> assertThat(room.area()).isEmpty())
                .extracting(room -> room.problem().orElseThrow())
                .containsExactly("one space with Room 2", "one space with Room 1");
    }

    @Test
    void deletingAStoreyTakesAllOfItAndThoseAboveComeDown() {
        make(StoreyEdits.copy().then(StoreyEdits.addAbove()));
        make(Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(new Vec3(2, 6.5, -2))));
        assertThat(get("box-1").parent()).isEqualTo("second-floor");
        editor.choose(StoreyEdits.step(-1));
        make(ProbeEdits.ask(
                "Route",
                new Route(new PlanPoint(1, -1), new PlanPoint(2, -2), new Route.Heights(0.1, 2), null, "first-floor")));

        make(StoreyEdits.delete());

        assertThat(scene().storeys().all()).extracting(Storey::id).containsExactly("ground-floor", "second-floor");
        assertThat(get("box-1").worldFromLocal().origin().y()).isEqualTo(3.5);
        assertThat(scene().labels()).hasSize(2);
        assertThat(scene().probes()).isEmpty();

        make(StoreyEdits.addBelow());
        assertThat(editor.state().storey()).isEqualTo(new Storey("basement", "Basement", -3, 3));
    }

    @Test
    void aDoorStopsSightButNoRouteOnItsStorey() {
        make(StoreyEdits.copy());
        make(OpeningEdits.add("wall-4", Plans.door(0, 4)));
        Route upstairs =
                new Route(new PlanPoint(2, -4), new PlanPoint(6, -4), new Route.Heights(0.1, 1.9), null, "first-floor");

        assertThat(WidestPath.of(upstairs, picker(), Progress.NONE).width()).isCloseTo(1, within(1e-6));
        assertThat(WidestPath.of(
                                new Route(upstairs.from(), upstairs.to(), upstairs.heights(), null, "ground-floor"),
                                picker(),
                                Progress.NONE)
                        .width())
                .isZero();
        assertThat(picker().nearest(Ray.of(new Vec3(2, 4, -4), Vec3.X), picker()::blocksSight)
                        .orElseThrow()
                        .key())
                .isEqualTo("door-1");

        Set<String> ways = new HashSet<>();
        for (int flip = 0; flip < 4; flip++) {
            make(OpeningEdits.flip());
            Opening door =
                    get("wall-4").form().asWall().orElseThrow().openings().get(0);
            ways.add(door.hinge() + " " + door.swing());
        }
        assertThat(ways).hasSize(4);
    }

    @Test
    void aHoleIsTakenOffTheRoomsThatItLiesIn() {
        make(SlabEdits.cutHole(PlanShapes.polygon(points(3, -2, 5, -2, 5, -3, 3, -3), List.of()), 0, picker()));
        make(SlabEdits.cutHole(PlanShapes.polygon(points(1, -5, 2, -5, 2, -6, 1, -6), List.of()), 0, picker()));

        assertThat(picker().all(Ray.of(new Vec3(4.5, 1, -2.5), Vec3.Y.negated())))
                .isEmpty();
        assertThat(areas()).containsExactly(27.31, 35.97);
    }

    @Test
    void aHallsCeilingGoesOverItsLowOfficeAndNoFloorReachesOutOfTheWalls() {
        editor.open(EditorState.opening(Scene.EMPTY, true));
        make(Plans.drawn(new PlanPath(points(0, 0, 30, 0, 30, -20, 14.9, -20.3, 0, -20), true), 0.4, 9));
        make(Plans.drawn(new PlanPath(points(6, 0, 6.3, -5, 0, -5), false), 0.1, 3));
        for (SlabEdits.Kind kind : List.of(SlabEdits.Kind.CEILING, SlabEdits.Kind.FLOOR)) {
            make(SlabEdits.add(new SlabEdits.Request(kind, new Vec3(20, 0, -10), 0.1, 2.5), picker()));
            make(SlabEdits.add(new SlabEdits.Request(kind, new Vec3(2, 0, -2), 0.1, 2.5), picker()));
        }

        assertThat(get("ceiling-1").bounds().min().y()).isEqualTo(9);
        assertThat(get("ceiling-2").bounds().min().y()).isEqualTo(3);
        assertThat(get("floor-1").footprint().get(0).getArea()
                        + get("floor-2").footprint().get(0).getArea())
                .isCloseTo(604.5, within(1e-3));
    }

    @Test
    void anOlderSceneGetsItsStoreysAndKeepsItsPlacesAndItsOwnFields() {
        Loaded loaded = SceneText.read("""
                {'format': 'skewer-scene', 'version': 2, 'labels': [{'id': 'up', 'text': 'Up', 'at': [1, 2.9, -1], 'area': true}], 'objects': [
                 {'id': 'low', 'shape': 'wall', 'path': [[0, 0], [6, 0], [6, -4], [0, -4]], 'closed': true, 'height': 2.7, 'under': 'review'},
                 {'id': 'deck', 'shape': 'slab', 'outline': [[0, 0], [6, 0], [6, -4], [0, -4]], 'height': 0.2, 'position': [0, 2.7, 0]},
                 {'id': 'high', 'shape': 'wall', 'path': [[0, 0], [4, 0], [4, -4], [0, -4]], 'closed': true, 'position': [0, 2.9, 0]},
                 {'id': 'lamp', 'size': [0.3, 0.1, 0.3], 'position': [2, 2.6, -2]}]}""");
        editor.open(EditorState.opening(loaded.scene(), true));

        assertThat(scene().storeys().all()).extracting(Storey::elevation).containsExactly(0.0, 2.9);
        assertThat(Stream.of("low", "deck", "high", "lamp").map(id -> get(id).parent()))
                .containsExactly("storey-1", "storey-2", "storey-2", "storey-1");
        assertThat(get("deck").worldFromLocal().origin().y()).isCloseTo(2.7, within(1e-12));
        assertThat(get("low").object().extras().fields()).containsKey("under (version 2)");
        assertThat(areas()).containsExactly(14.44);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'id': 's', 'shape': 'storey', 'rotation': [5, 0, 0]}                             | must stand upright
            {'id': 's', 'shape': 'storey', 'children': [{'id': 't', 'shape': 'storey'}]}      | inside another storey
            {'id': 'w', 'shape': 'wall', 'path': [[0, 0], [1, 0]], 'under': 'w'}              | no roof has that id
            {'id': 'w', 'shape': 'wall', 'path': [[0, 0], [1, 0]], 'bulges': [1, 1]}          | one number for each of the 1 segments
            {'id': 'r', 'shape': 'roof', 'outline': [[0, 0], [1, 0], [0, 1]], 'pitch': [9, 9]} | one for each of its 3 edges
            """)
    void aFileThatBreaksARuleIsRefused(String object, String reason) {
        Assertions.assertThatThrownBy(
                        () -> SceneText.read("{'format': 'skewer-scene', 'version': 3, 'objects': [" + object + "]}"))
                .hasMessageContaining(reason);
    }

    private List<Double> areas() {
        return Rooms.of(scene(), picker()).stream()
                .map(room -> Rounding.toStep(room.area().orElseThrow(), 0.01))
                .toList();
    }

    private double topAt(String id, double x, double z) {
        return Rounding.toStep(
                picker().nearest(Ray.of(new Vec3(x, 20, z), Vec3.Y.negated()), id::equals)
                        .orElseThrow()
                        .point()
                        .y(),
                1e-9);
    }

    private Placed get(String id) {
        return scene().objects().get(id);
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
