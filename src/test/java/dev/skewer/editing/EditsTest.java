package dev.skewer.editing;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.turned;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.Painting;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.edits.TrsField;
import dev.skewer.editing.edits.Visibility;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditsTest {
    private final Editor editor = new Editor(Threads.DIRECT);

    private void open(Hierarchy objects, String... selected) {
        editor.open(EditorState.opening(Scene.of(objects), true));
        editor.select(Selection.of(List.of(selected)));
    }

    private void apply(Edit edit) {
        editor.edit("Test", edit);
    }

    private Placed get(String id) {
        return editor.state().objects().get(id);
    }

    private Vec3 at(String id) {
        return get(id).worldFromLocal().origin();
    }

    @Test
    void aChildSelectedWithItsParentMovesOnce() {
        open(flat(cube("parent", 0, 0, 0)).add(cube("child", 0, 1, 0), "parent"), "child", "parent");
        apply(Moves.by(v(2, 0, 0)));
        assertNear(at("child"), v(2, 1, 0), 0);
    }

    @Test
    void unparentingKeepsShear() {
        SceneObject child = turned(box("child", v(2, 2, 2), Vec3.ZERO), v(0, 0, 45), Vec3.ONE);
        open(flat(turned(cube("parent", 0, 0, 0), Vec3.ZERO, v(2, 1, 1))).add(child, "parent"), "child");
        apply(Grouping.reparent(null));
        assertThat(get("child").parent()).isNull();
        assertNear(get("child").worldFromLocal().point(v(1, -1, 1)), v(2.8284, 0, 1), 1e-4);
        apply(TrsField.ROTATION.change(Axis.Y, old -> old + 90));
        assertNear(get("child").worldFromLocal().point(v(1, -1, 1)), v(1, 0, -2.8284), 1e-4);
    }

    @Test
    void groupingAndUngroupingMoveNothingAndLeaveTheNumbersAsTheyWere() {
        SceneObject a = turned(cube("a", 0.1, 0.5, 0.7), v(10, 370, 0), Vec3.ONE);
        open(flat(a, cube("b", 4.3, 0.5, 0)), "a", "b");
        apply(Grouping.group());
        assertThat(get("a").parent()).isEqualTo("group-1");
        assertNear(at("a"), v(0.1, 0.5, 0.7), 1e-12);
        apply(Grouping.ungroup());
        assertThat(get("a").object()).isEqualTo(a);
        assertThat(editor.state().selection().ids()).containsExactly("a", "b");
    }

    @Test
    void anObjectCannotGoInsideItselfOrAFlattenedParent() {
        open(
                flat(cube("a", 0, 0, 0), turned(cube("flat", 0, 0, 0), Vec3.ZERO, v(1, 0, 1)))
                        .add(cube("b", 0, 0, 0), "a"),
                "a");
        apply(Grouping.reparent("b"));
        assertThat(editor.notices().get().text()).contains("inside itself");
        apply(Grouping.reparent("flat"));
        assertThat(editor.notices().get().text()).contains("scale of 0");
        assertThat(editor.state().hasUnsavedChanges()).isFalse();
    }

    @Test
    void aNewHeightKeepsTheBaseAndTheChildren() {
        open(flat(box("rack", v(2, 4, 1), v(0, 2, 0))).add(cube("load", 0, 1, 0), "rack"), "rack");
        apply(Sizing.resize(Axis.Y, Sizing.Anchor.BASE.sideOn(Axis.Y), old -> old + 0.5));
        assertThat(get("rack").bounds()).isEqualTo(new Bounds(v(-1, 0, -0.5), v(1, 4.5, 0.5)));
        assertNear(at("load"), v(0, 3, 0), 0);
    }

    @Test
    void aSizeThatNoFileMayHoldIsRefused() {
        open(flat(box("panel", v(1, 0, 1), Vec3.ZERO)), "panel");
        apply(Sizing.resize(Axis.X, 0, old -> -1));
        apply(Sizing.resize(Axis.X, 0, old -> 0));
        apply(Sizing.resize(Axis.X, 0, old -> 2e12));
        apply(Moves.by(v(2e12, 0, 0)));
        assertThat(editor.state().history().nextUndo()).isEmpty();
    }

    @Test
    void stretchingSeveralSolidsChangesTheirSizesAndNotTheirScales() {
        open(flat(cube("a", 1, 0, 0), turned(cube("b", 3, 0, 0), v(0, 90, 0), Vec3.ONE)), "a", "b");
        apply(Sizing.stretch(Transform.scaling(v(2, 1, 1))));
        assertThat(sizeOf(get("a"))).isEqualTo(v(2, 1, 1));
        assertThat(sizeOf(get("b"))).isEqualTo(v(1, 1, 2));
        assertThat(get("b").object().placement()).isEqualTo(new Placement.Trs(v(6, 0, 0), v(0, 90, 0), Vec3.ONE));
    }

    @Test
    void alignsAndDistributesByBounds() {
        open(flat(cube("a", 0, 0.5, 0), box("b", v(3, 2, 1), v(2.5, 4, 0)), cube("c", 10, 7, 0)), "c", "a", "b");
        apply(Moves.align(Axis.Y, Moves.Side.MIN));
        apply(Moves.distribute(Axis.X));
        assertNear(at("a"), v(0, 0.5, 0), 0);
        assertNear(at("b"), v(5, 1, 0), 0);
        assertNear(at("c"), v(10, 0.5, 0), 0);
    }

    @Test
    void droppedObjectsStackAndFallBackOnTheGround() {
        open(
                flat(floor(), cube("high", 0, 9, 0), cube("low", 0.3, 4, 0), cube("outside", 99, 5, 0)),
                "high",
                "low",
                "outside");
        apply(Moves.drop(editor.state().picker()));
        assertThat(List.of(at("low").y(), at("high").y(), at("outside").y())).containsExactly(0.5, 1.5, 0.5);
    }

    @Test
    void lockedObjectsAreNeitherMovedNorDeletedNorSelectedWithAll() {
        open(flat(floor(), cube("a", 0, 0, 0)), "floor", "a");
        apply(Moves.by(Vec3.X));
        assertThat(at("floor").x()).isZero();
        apply(Selecting.all());
        assertThat(editor.state().selection().ids()).containsExactly("a");
        editor.select(Selection.of("floor"));
        apply(Grouping.delete());
        assertThat(editor.state().objects().size()).isEqualTo(2);
    }

    @Test
    void anArrayNumbersItsCopiesAndStoresRoundPositions() {
        open(flat(cube("rack", 0, 0, 0).withName("Rack")).add(cube("load", 0, 1, 0), "rack"), "rack");
        apply(Creation.array(new Creation.Run(5, v(2.8, 0, 0)), new Creation.Run(2, v(0, 0, 4.1))));
        assertThat(editor.state().objects().size()).isEqualTo(20);
        assertThat(editor.state().selection().size()).isEqualTo(10);
        assertThat(get("rack-9").name()).isEqualTo("Rack 9");
        assertThat(get("rack-9").object().placement().position()).isEqualTo(v(8.4, 0, 4.1));
    }

    @Test
    void aCopyPastesWhereItWasInTheWorldUnderFreshIds() {
        open(
                flat(turned(cube("parent", 5, 0, 0), v(0, 90, 0), Vec3.ONE))
                        .add(cube("a", 1, 0, 0), "parent")
                        .add(cube("b", 0, 1, 0), "a"),
                "a");
        apply(Creation.insert(Creation.extract(editor.state().committed()).objects()));
        assertThat(editor.state().selection().ids()).containsExactly("a-2");
        assertNear(at("a-2"), at("a"), 1e-12);
        assertNear(at("a-2-b-1"), at("b"), 1e-12);
    }

    @Test
    void aColourARoleOrAnOpacityGivenToAGroupGoesToWhatItHolds() {
        open(flat(SceneObject.of("table", Form.GROUP)).add(cube("leg", 0, 0, 0), "table"), "table");
        apply(Painting.paint(Rgb.WHITE));
        assertThat(get("leg").object().color()).isEqualTo(Rgb.WHITE);
        apply(Painting.assign(Role.GLASS));
        apply(Painting.fade(old -> 2 * old));
        assertThat(get("leg").object().role()).isEqualTo(Role.GLASS);
        assertThat(get("leg").object().appearance().opacity()).isEqualTo(0.7);
        assertThat(get("table").object().role()).isEqualTo(Role.SOLID);
    }

    @Test
    void isolateLeavesOnlyTheSelectionAndShowAllBringsTheRestBack() {
        open(
                flat(SceneObject.of("g", Form.GROUP), cube("other", 0, 0, 0))
                        .add(cube("a", 0, 0, 0), "g")
                        .add(cube("b", 0, 0, 0), "g"),
                "a");
        apply(Visibility.isolate());
        assertThat(editor.state().objects().all().stream().filter(Placed::shown).map(Placed::id))
                .containsExactly("g", "a");
        apply(Visibility.showAll());
        apply(Selecting.invert());
        assertThat(editor.state().selection().ids()).containsExactly("b", "other");
    }

    @Test
    void copiesAreNumberedInOrderEvenIfAPartHasTheSameName() {
        open(
                flat(cube("rack", 0, 0, 0).withName("Rack"))
                        .add(cube("body", 0, 1, 0).withName("Rack"), "rack"),
                "rack");
        apply(Creation.array(new Creation.Run(4, v(2, 1, 3)), Creation.Run.NONE));
        assertThat(editor.state().selection().ids().stream().map(id -> get(id).name()))
                .containsExactly("Rack", "Rack 2", "Rack 3", "Rack 4");
        assertThat(get("rack-4").object().placement().position()).isEqualTo(v(6, 3, 9));
    }

    @Test
    void copiesOfEqualPartsKeepTheNameThatTheyShare() {
        open(flat(cube("rack", 0, 0, 0)).add(cube("beam", 0, 1, 0).withName("Beam"), "rack"), "rack");
        apply(Creation.array(new Creation.Run(5, v(2, 0, 0)), Creation.Run.NONE));
        editor.select(Selection.of(editor.state().objects().all().stream()
                .filter(placed -> placed.parent() != null)
                .map(Placed::id)
                .toList()));
        apply(Creation.duplicate(Vec3.Y));
        assertThat(editor.state().objects().all())
                .filteredOn(placed -> placed.parent() != null)
                .hasSize(10)
                .extracting(Placed::name)
                .containsOnly("Beam");
    }
}
