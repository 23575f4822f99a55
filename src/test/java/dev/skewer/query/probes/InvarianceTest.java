package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Access;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Clash;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Density;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Route;
import dev.skewer.model.probes.Sightline;
import dev.skewer.model.sensor.Optics;
import dev.skewer.picking.Meshes;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import dev.skewer.query.routes.LongestWalk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of probe, on a random room: its answer depends on the layout alone, and losing its subject passes nothing. */
class InvarianceTest {
    private static final Map<ProbeKind, Double> SAMPLED =
            Map.of(ProbeKind.COVERAGE, 0.005, ProbeKind.AREA, 0.005, ProbeKind.ESCAPE, 0.05);
    private static final Component BAY =
            Component.of("bay", "Bay", Scenes.tree(box("frame", v(1, 2, 0.5), v(0, 1, 0))));

    /** How the layout is written down: where it stands, what its ids begin with, and which of two things is named first. */
    private record Spelling(Transform world, String prefix, boolean reversed) {
        static final Spelling PLAIN = new Spelling(Transform.IDENTITY, "", false);

        PlanPoint plan(double x, double z) {
            return PlanPoint.of(world.point(v(x, 0, z)));
        }

        <T> List<T> ordered(T first, T second) {
            return reversed ? List.of(second, first) : List.of(first, second);
        }
    }

    private static Hierarchy layout(long seed) {
        Random random = new Random(seed);
        List<PlanPoint> corners = Plans.points(-6, -5, 5, -6, 7, 4, -5, 5);
        List<SceneObject> stock = new ArrayList<>();
        for (int number = 0; number < 16; number++) {
            Vec3 size = v(0.5 + random.nextDouble(), 0.5 + 2 * random.nextDouble(), 0.5 + random.nextDouble());
            Shape shape = List.of(new Box(size), new Cylinder(size), new Ramp(size), Meshes.table())
                    .get(number % 4);
            Vec3 place = v(11 * random.nextDouble() - 5, size.y() / 2, 8 * random.nextDouble() - 5.5);
            stock.add(Scenes.turned(Scenes.object("thing" + number, shape, place), 360 * random.nextDouble()));
        }
        Hierarchy objects = Scenes.tree(
                SceneObject.of(
                        "walls",
                        Form.Wall.of(Plans.wall(true, corners, Plans.door(2, 5).asExit(true)))),
                SceneObject.of("floor", Form.Slab.of(new SlabSpec(corners, List.of(), 0.2)))
                        .withPlacement(Placement.at(v(0, -0.2, 0))),
                box("zone", v(6, 2, 4), v(0, 1, -2)).withRole(Role.ZONE),
                box("screen", v(2, 2, 0.02), v(-2, 1, 3)).withRole(Role.GLASS),
                box("till", v(1, 1, 0.5), v(-3.5, 0.5, 4)),
                camera("front", v(4, 2.8, 3.9), v(0, 0, -2)),
                camera("back", v(-5.5, 2.8, -4.5), v(0, 0, 2)));
        return Scenes.withGroup(objects, "stock", stock)
                .withComponents(Components.of(List.of(BAY)))
                .add(Scenes.instance("inside", "bay").withPlacement(Placement.at(v(5, 0, 1))), null)
                .add(Scenes.instance("outside", "bay").withPlacement(Placement.at(v(12, 0, 0))), null);
    }

    private static SceneObject camera(String id, Vec3 eye, Vec3 target) {
        return Sensors.objectOf(
                id,
                Camera.lookingAt(eye, target),
                1,
                new Optics(new Optics.Resolution(1920, 1080), new Optics.Horizontal(95)));
    }

    /** The rules fail, but for a chance in the sight line, so that a false pass would show. */
    private static List<Question> questions(Spelling how) {
        UnaryOperator<String> id = own -> how.prefix + own;
        Transform world = how.world;
        double floor = world.origin().y();
        List<String> gap = how.ordered(id.apply("till"), id.apply("stock"));
        List<String> zone = how.ordered(id.apply("zone"), id.apply("stock"));
        List<String> walls = how.ordered(id.apply("walls"), id.apply("stock"));
        List<Attachment> ends =
                how.ordered(new Attachment(id.apply("till"), Vec3.X), new Attachment(id.apply("thing1"), Vec3.Y));
        List<PlanPoint> way = how.ordered(how.plan(0, 12), how.plan(4, 3));
        List<PlanPoint> outline = new ArrayList<>(List.of(how.plan(-5, -4), how.plan(4, -5), how.plan(1, 3)));
        if (how.reversed) {
            Collections.reverse(outline);
        }
        return List.of(
                new AlongRay(world.point(v(0.5, 0.4, 3.5)), world.direction(v(0.1, 0, -1)), id.apply("till"), null),
                new Sightline(world.point(v(-2.2, 0.4, 4)), world.point(v(3, 0.4, -9))),
                new Clearance(gap.get(0), gap.get(1), 9.0),
                new Coverage(id.apply("front"), id.apply("stock"), 1.1),
                new Dimension(ends.get(0), ends.get(1), null, Vec3.ZERO),
                new Clash(zone.subList(0, 1), zone.subList(1, 2), 0.01),
                new Clash(zone.subList(0, 1), zone.subList(1, 2), 0.4),
                new Clash(walls.subList(0, 1), walls.subList(1, 2), 0.1),
                new Clash(List.of(id.apply("zone")), List.of(), 0),
                new Density(id.apply("front"), world.point(v(1, 2.6, -3)), 900.0),
                new Area(outline, floor + 1, how.ordered(id.apply("front"), id.apply("back")), 100.0, 1.1, null),
                new Route(way.get(0), way.get(1), new Route.Heights(floor, floor + 1.9), 3.0, null),
                new Access(how.plan(0, 12), List.of("bay"), new Route.Heights(floor, floor + 1.9), 1.5, null),
                new Escape(outline, List.of(how.plan(0, 12)), new Route.Heights(floor, floor + 1.9), 0.3, 1.0, null),
                new Escape(List.of(), List.of(), new Route.Heights(floor + 0.1, floor + 1.9), 0.3, 1.0, null));
    }

    private static List<Answer> answers(Hierarchy objects, Spelling how) {
        List<Probe> probes = questions(how).stream()
                .map(question -> new Probe("p", "p", question, Extras.NONE))
                .toList();
        return Probes.answers(Scene.of(objects), ScenePicker.of(objects), probes, Progress.NONE);
    }

    private static void assertSame(List<Answer> found, List<Answer> expected) {
        assertThat(found).zipSatisfy(expected, (answer, plain) -> {
            Question question = plain.probe().question();
            assertThat(answer.error()).isNull();
            assertThat(answer.ok()).as("%s", question).isEqualTo(plain.ok());
            if (plain.value() == null) {
                assertThat(answer.value()).as("%s", question).isNull();
                return;
            }
            assertThat(answer.value())
                    .as("%s", question)
                    .isCloseTo(plain.value(), within(SAMPLED.getOrDefault(question.kind(), 1e-5)));
        });
    }

    private static Hierarchy grouped(Hierarchy layout, Transform world) {
        Hierarchy result = Scenes.tree(SceneObject.of("all", Form.GROUP).withPlacement(Placement.of(world)))
                .withComponents(layout.components());
        for (Placed placed : layout.all()) {
            result = result.add(placed.object(), placed.parent() == null ? "all" : placed.parent());
        }
        return result;
    }

    private static Hierarchy asInstance(Hierarchy layout, Transform world) {
        return Scenes.tree(Scenes.instance("unit", "layout").withPlacement(Placement.of(world)))
                .withComponents(Components.of(List.of(BAY, Component.of("layout", "Layout", layout))));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anAnswerDependsOnTheLayoutAlone(long seed) {
        Hierarchy layout = layout(seed);
        List<Answer> plain = answers(layout, Spelling.PLAIN);
        Transform mirrored = Transform.of(v(2, 0, 1), v(0, 37.0 * (double) seed, 0), v(-1, 1, 1));
        Transform far = Transform.of(v(512_345, 310, -5_400_000), v(0, 90, 0), Vec3.ONE);

        assertThat(plain).extracting(answer -> answer.probe().question().kind()).contains(ProbeKind.values());
        assertSame(answers(layout, new Spelling(Transform.IDENTITY, "", true)), plain);
        assertSame(answers(grouped(layout, mirrored), new Spelling(mirrored, "", false)), plain);
        assertSame(answers(grouped(layout, far), new Spelling(far, "", false)), plain);
        assertSame(answers(asInstance(layout, mirrored), new Spelling(mirrored, "unit/", true)), plain);
    }

    @Test
    void whereAnEscapeFindsNoWayOutNoRouteIsWideEnough() {
        Hierarchy layout = layout(1);
        Route.Heights heights = new Route.Heights(0.1, 1.9);
        LongestWalk walk = ((EscapeResult)
                        Scenes.ask(layout, new Escape(List.of(), List.of(), heights, 0.3, null, null))
                                .result())
                .walk();

        assertThat(walk.length()).isInfinite();
        assertThat(Scenes.ask(
                                layout,
                                new Route(PlanPoint.of(walk.farthest()), new PlanPoint(0, 12), heights, null, null))
                        .value())
                .isLessThan(0.3);
    }

    @ParameterizedTest
    @ValueSource(longs = {4, 5})
    void hidingEmptyingOrLosingASubjectPassesNoRule(long seed) {
        Hierarchy layout = layout(seed);
        int tested = 0;
        for (Answer before : answers(layout, Spelling.PLAIN)) {
            for (String id :
                    before.ok() ? List.<String>of() : before.probe().question().references()) {
                for (Hierarchy without : waysToLose(id, layout)) {
                    tested++;
                    assertThat(Probes.answer(Scene.of(without), ScenePicker.of(without), before.probe(), Progress.NONE)
                                    .ok())
                            .as("%s without %s", before.probe().question(), id)
                            .isFalse();
                }
            }
        }
        assertThat(tested).isGreaterThan(40);
    }

    private static List<Hierarchy> waysToLose(String id, Hierarchy layout) {
        Hierarchy childless = layout;
        for (String child : layout.childrenOf(id)) {
            childless = childless.remove(child);
        }
        return List.of(
                layout.update(id, object -> object.withVisible(false)),
                layout.add(SceneObject.of("spares", Form.GROUP).withVisible(false), null)
                        .reparent(id, "spares", layout.get(id).object().placement()),
                childless.update(id, object -> object.withForm(Form.GROUP)),
                childless.update(id, object -> object.withForm(new Form.Model("gone.glb", null, null))),
                layout.remove(id));
    }
}
