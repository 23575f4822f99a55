package dev.skewer.query.probes;

import static dev.skewer.query.Scenes.ask;
import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.coverage;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Sightline;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.Scenes;
import dev.skewer.query.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProbesTest {
    private static final Hierarchy YARD = Scenes.withGroup(
            tree(
                    box("floor", v(100, 1, 100), v(0, -0.5, 0)),
                    box("ghost", Vec3.ONE, v(0, 0.5, 3)).withVisible(false)),
            "crates",
            List.of(
                    box("near", Vec3.ONE, v(0, 0.5, 0)),
                    box("far", Vec3.ONE, v(0, 0.5, -4)),
                    box("aside", Vec3.ONE, v(3, 0.5, 0))));

    @Test
    void aRayProbeChecksWhatItMeetsFirst() {
        assertThat(ray(v(0, 0, -7), "near").value()).isEqualTo(9.5);
        assertThat(ray(v(0, 0, -1), "near").ok()).isTrue();
        assertThat(ray(v(0, 0, -1), "crates").ok()).isTrue();
        assertThat(ray(v(0, 0, -1), "far").ok()).isFalse();
        assertThat(ray(Vec3.Y, "near").ok()).isFalse();
        assertThat(ray(Vec3.Y, null).value()).isNull();
        assertThat(ray(Vec3.Y, null).ok()).isTrue();
    }

    @Test
    void whatIsMissingIsAnErrorAndNoPass() {
        assertThat(List.of(
                        ray(Vec3.Y, "gone"),
                        ask(YARD, new Clearance("near", "gone", null)),
                        ask(YARD, new Coverage("gone", "near", null)),
                        coverage(YARD, Camera.lookingAt(v(0, 1, 9), Vec3.ZERO), 1, "gone")))
                .allSatisfy(answer -> {
                    assertThat(answer.ok()).isFalse();
                    assertThat(answer.error()).contains("\"gone\"");
                });
        assertThat(ask(YARD, new Clearance("ghost", "near", null)).error()).contains("hidden");
        assertThat(ray(Vec3.ZERO, null).error()).contains("zero");
    }

    @Test
    void aSurfaceThatASightLineEndsOnDoesNotBlockIt() {
        assertThat(ask(YARD, new Sightline(v(0, 0.5, -0.5), v(0, 0.5, -3.5))).ok())
                .isTrue();
        assertThat(ask(YARD, new Sightline(v(9, 0.2, 20), v(9, -5e-7, 0))).ok()).isTrue();
        assertThat(ask(YARD, new Sightline(v(9, 0.2, 20), v(9, -2e-6, 0)))
                        .result()
                        .jsonFields())
                .containsEntry("blocker", "floor");
        assertThat(ask(YARD, new Sightline(v(0, 0.5, 9), v(0, 0.5, -0.5)))
                        .result()
                        .jsonFields())
                .containsEntry("blocker", "near");
        assertThat(ask(YARD, new Sightline(v(5, 5, 5), v(5, 5, 5))).value()).isZero();
    }

    @Test
    void neighboursAreListedByGapWithoutTheFloor() {
        List<NarrowestGap> gaps = NarrowestGap.toNeighbours(ScenePicker.of(YARD), List.of("near"), 3, id -> id);
        assertThat(gaps).extracting(NarrowestGap::b).containsExactly("aside", "far");
        assertThat(gaps).extracting(NarrowestGap::distance).containsExactly(2.0, 3.0);
        assertThat(gaps.get(0).from().x()).isEqualTo(0.5);
        assertThat(gaps.get(0).to().x()).isEqualTo(2.5);
    }

    @Test
    void aGroupFallsAsOneUntilItsFirstMemberLands() {
        Hierarchy objects = Scenes.withGroup(
                YARD,
                "load",
                List.of(
                        box("low", Vec3.ONE, v(9, 3, 0)),
                        box("high", Vec3.ONE, v(9, 4, 0)),
                        box("over", Vec3.ONE, v(0, 3.5, 0))));
        ScenePicker picker = ScenePicker.of(objects);
        assertThat(Sweep.freeDistance(picker, Set.of("load"), v(0, -1, 0))).hasValue(2);
        assertThat(Sweep.freeDistance(picker, Set.of("near"), v(0, -1, 0))).hasValue(0);
        assertThat(Sweep.freeDistance(picker, Set.of("load"), Vec3.Y)).isEmpty();
    }

    @Test
    void noAnswerThatAMissingModelCouldChangeIsAPass() {
        SceneObject lost = SceneObject.of("lost", new Form.Model("press.glb", null, null))
                .withPlacement(Placement.at(v(30, 9, 0)));
        Hierarchy objects = Scenes.withGroup(YARD, "machines", List.of(box("lathe", Vec3.ONE, v(9, 1, 0)), lost));
        Question line = new Sightline(v(0, 5, 0), v(0, 5, 9));
        assertThat(List.of(
                        ask(objects, line),
                        ask(objects, new AlongRay(v(0, 0.5, 10), v(0, 0, -1), "near", null)),
                        ask(objects, new Clearance("near", "machines", 1.0)),
                        ask(objects, new Clearance("lost", "near", 1.0)),
                        coverage(objects, Camera.lookingAt(v(0, 1, 9), Vec3.ZERO), 1, "near")))
                .allSatisfy(answer -> {
                    assertThat(answer.ok()).isFalse();
                    assertThat(answer.error()).isEqualTo("the model \"press.glb\" of \"lost\" is missing");
                });
        assertThat(ask(objects, new Clearance("near", "lathe", 1.0)).ok()).isTrue();
        assertThat(ask(objects, new Sightline(v(0, 0.5, 9), v(0, 0.5, -9))).value())
                .isEqualTo(8.5);

        Hierarchy hidden = objects.update("machines", group -> group.withVisible(false));
        assertThat(ask(hidden, line).ok()).isTrue();
        assertThat(ScenePicker.of(objects).update(hidden).standIns()).isEmpty();
        assertThat(ScenePicker.of(hidden).update(objects).standIns()).containsExactly("lost");
    }

    @Test
    void aClearanceKeepsItsSidesWhicheverIsLarger() {
        ScenePicker picker = ScenePicker.of(YARD);
        NarrowestGap gap = NarrowestGap.between(
                        new Members(picker, List.of("near", "far")),
                        new Members(picker, List.of("aside")),
                        Progress.NONE)
                .orElseThrow();
        assertThat(List.of(gap.a(), gap.b())).containsExactly("near", "aside");
        assertThat(List.of(gap.from().x(), gap.to().x())).containsExactly(0.5, 2.5);
    }

    @Test
    void overlapsAreLookedForOnlyAsTheyAreTaken() {
        Hierarchy pile = tree(IntStream.range(0, 500)
                .mapToObj(i -> box("b" + i, Vec3.ONE, Vec3.ZERO))
                .toArray(SceneObject[]::new));
        List<Double> shares = new ArrayList<>();
        assertThat(Overlaps.find(ScenePicker.of(pile), shares::add).limit(2).toList())
                .containsExactly(
                        new Overlap("b0", "b1", 1, Overlap.Accuracy.EXACT),
                        new Overlap("b0", "b2", 1, Overlap.Accuracy.EXACT));
        assertThat(shares).containsExactly(0.0);
    }

    @Test
    void longWorkCanBeCancelled() {
        Progress cancelled = share -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> Overlaps.find(ScenePicker.of(YARD), cancelled).toList())
                .isInstanceOf(CancellationException.class);
    }

    private static Answer ray(Vec3 direction, String expect) {
        return ask(YARD, new AlongRay(v(0, 0.5, 10), direction, expect, null));
    }
}
