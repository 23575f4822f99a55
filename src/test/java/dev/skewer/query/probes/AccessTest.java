package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Racking;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Access;
import dev.skewer.model.probes.Route;
import dev.skewer.query.Scenes;
import dev.skewer.query.routes.BayAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest {
    private static final Route.Heights HEIGHTS = new Route.Heights(0.05, 2);
    private static final Component BAY = Component.of("rack-bay", "Bay", tree(box("frame", v(2, 4, 1), v(0, 2, 0))))
            .withUserData(new UserData(Map.of(Racking.PLACES, "6"), Extras.NONE));
    private static final Component SHELF = Component.of("shelf", "Shelf", tree(box("frame", v(1, 2, 1), v(0, 1, 0))));

    private static SceneObject bay(String id, double x, double z) {
        return SceneObject.of(id, new Form.Instance("rack-bay"))
                .withPlacement(new Placement.Trs(v(x, 0, z), Vec3.ZERO, Vec3.ONE));
    }

    private static Hierarchy hall(List<SceneObject> objects) {
        Hierarchy hall = Hierarchy.EMPTY.withComponents(Components.of(List.of(BAY, SHELF)));
        for (SceneObject object : objects) {
            hall = hall.add(object, null);
        }
        return hall;
    }

    /** A bay against the back of a room of 8 × 8 m, whose door is 3 m wide. */
    private static Hierarchy room(SceneObject... more) {
        List<SceneObject> objects = new ArrayList<>(List.of(
                bay("bay", 0, -3.5),
                box("back", v(10, 3, 1), v(0, 1.5, -4.5)),
                box("left", v(1, 3, 10), v(-4.5, 1.5, 0)),
                box("right", v(1, 3, 10), v(4.5, 1.5, 0)),
                box("left jamb", v(3, 3, 1), v(-3, 1.5, 4.5)),
                box("right jamb", v(3, 3, 1), v(3, 1.5, 4.5))));
        objects.addAll(List.of(more));
        return hall(objects);
    }

    private static ProbeResult ask(Hierarchy objects, double width, String... of) {
        return Scenes.ask(objects, new Access(new PlanPoint(0, 9), List.of(of), HEIGHTS, width, null))
                .result();
    }

    private static BayAccess.Stop stopOf(ProbeResult result) {
        return ((AccessResult) result).unreached().get(0).stop();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void aBayIsReachedIfARouteToOneOfItsSidesIsWideEnough(long seed) {
        Random random = new Random(seed);
        List<SceneObject> objects = new ArrayList<>();
        for (int number = 0; number < 50; number++) {
            double x = 22 * random.nextDouble() - 11;
            double z = 22 * random.nextDouble() - 17;
            objects.add(Scenes.turned(
                    number < 20
                            ? bay("o" + number, x, z)
                            : box("o" + number, v(0.2 + 4 * random.nextDouble(), 1, 0.3), v(x, 0.5, z)),
                    seed % 2 == 0 ? 90 * random.nextInt(4) : 360 * random.nextDouble()));
        }
        Hierarchy hall = hall(objects);
        double width = 0.7 + 1.5 * random.nextDouble();
        List<String> expected = IntStream.range(0, 20)
                .mapToObj(number -> hall.get("o" + number))
                .filter(bay -> Stream.of(1, -1).noneMatch(side -> {
                    PlanPoint stand = new PlanPoint(0, side * (0.51 + width / 2)).moved(bay.worldFromLocal());
                    return Scenes.ask(hall, new Route(new PlanPoint(0, 9), stand, HEIGHTS, width, null))
                            .ok();
                }))
                .map(Placed::id)
                .toList();

        assertThat(expected).hasSizeBetween(1, 19);
        assertThat(ask(hall, width, "rack-bay").jsonValues()).containsEntry("unreached", expected);
    }

    @Test
    void aTruckPassesAGapOfItsOwnWidthAndNoNarrower() {
        assertThat(ask(room(), 3).ok()).isTrue();

        BayAccess.Stop stop = stopOf(ask(room(), 3.0001));
        assertThat(stop.place()).isEqualTo(BayAccess.Place.WAY);
        assertThat(stop.width()).isCloseTo(3, within(1e-9));
        assertThat(stop.objects()).containsExactlyInAnyOrder("left jamb", "right jamb");
    }

    @Test
    void aColumnBeforeTheBayIsNamedWithTheRoomThatItLeaves() {
        assertThat(ask(room(box("column", v(0.4, 3, 0.4), v(0, 1.5, -1))), 2).forCommand())
                .isEqualTo(new ProbeResult.Words(
                        "1 unreached",
                        "of 1 bay, for an aisle width of 2.0000 m; 1 with room for 1.7900 m in front, at column"));
    }

    @Test
    void aTruckThatStartsInASolidGetsNowhere() {
        BayAccess.Stop stop = stopOf(ask(room(box("shed", v(40, 3, 40), v(0, 1.5, 26))), 1));
        assertThat(stop.place()).isEqualTo(BayAccess.Place.START);
        assertThat(stop.objects()).containsExactly("shed");
    }

    @Test
    void aPassNeedsSomeBayButNotOneOfEachComponent() {
        assertThat(ask(room(), 2, "shelf", "rack-bay").ok()).isTrue();
        assertThat(ask(room(), 2, "shelf").error()).contains("no instance of shelf");
        assertThat(ask(room().update("bay", bay -> bay.withVisible(false)), 2).error())
                .contains("no racking");
        assertThat(ask(room(), 2, "rack-bay", "typo").error()).isEqualTo("no component has the id \"typo\"");
    }
}
