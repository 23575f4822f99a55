package dev.skewer.editing;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.instance;
import static dev.skewer.query.Scenes.rackRows;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Threads;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.ModelEdits;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.Positioning;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.edits.Visibility;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Parameters;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ComponentEditsTest {
    private final Editor editor = new Editor(Threads.DIRECT);

    private void open(Hierarchy objects, String... selected) {
        editor.open(EditorState.opening(Scene.of(objects), true));
        select(selected);
    }

    private void select(String... ids) {
        editor.select(Selection.of(List.of(ids)));
    }

    private void edit(Edit edit) {
        editor.edit("Edit", edit, () -> {}, Assertions::fail);
    }

    private Hierarchy objects() {
        return editor.state().objects();
    }

    private Vec3 at(String id) {
        return Rounding.tidy(objects().get(id).worldFromLocal().origin());
    }

    private List<String> selected() {
        return editor.state().selection().ids();
    }

    @Test
    void movingAPartMovesItInEveryInstanceAsOneStep() {
        open(rackRows(), "row-1/bay-2/deck");
        edit(Moves.by(v(0, 0.5, 0)));

        assertThat(at("row-2/bay-1/deck")).isEqualTo(v(1, 1.55, 0));
        assertThat(editor.state()
                        .picker()
                        .nearest(Ray.of(v(2.5, 5, 0), v(0, -1, 0)))
                        .orElseThrow()
                        .distance())
                .isCloseTo(3.4, within(1e-9));
        assertThat(objects().size()).isEqualTo(2);
        assertThat(editor.state().history().done()).hasSize(1);
        editor.undo();
        assertThat(objects()).isEqualTo(rackRows());
        assertThat(editor.state().inside()).contains("row-1/bay-2");
    }

    @Test
    void aCopyOfAPartAndANewBoxJoinTheComponent() {
        open(rackRows(), "row-1/bay-1/deck");
        edit(Creation.duplicate(v(0, 1, 0)));
        edit(Creation.duplicate(v(0, 1, 0)));
        assertThat(selected()).containsExactly("row-1/bay-1/deck-3");
        edit(Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(v(-3, 0.5, 2))));

        assertThat(objects().components().get("bay").objects().all())
                .extracting(Placed::name)
                .containsExactly("Post", "Deck", "Deck 2", "Deck 3", "Box 1");
        assertThat(at("row-2/bay-2/deck-3")).isEqualTo(v(2.5, 3.05, 0));
        assertThat(at("row-2/bay-1/box-1")).isEqualTo(v(1, 0.5, 2));
    }

    @Test
    void anObjectGivesWayToANewPartOfItsId() {
        open(
                rackRows()
                        .add(box("row-2/bay-1/box-1", Vec3.ONE, v(9, 0, 0)), null)
                        .add(box("lid", Vec3.ONE, Vec3.Y), "row-2/bay-1/box-1"),
                "row-1/bay-1/deck");
        edit(Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(v(-3, 0.5, 2))));

        assertThat(at("row-2/bay-1/box-1")).isEqualTo(v(1, 0.5, 2));
        assertThat(objects().childrenOf("row-2-bay-1-box-1")).containsExactly("lid");
        assertThat(at("lid")).isEqualTo(v(9, 1, 0));
    }

    @Test
    void aCameraInsideAComponentHoldsNothing() {
        open(rackRows(), "row-1/bay-1/deck");
        edit(SensorEdits.addCamera(Camera.lookingAt(Vec3.ONE, Vec3.ZERO), 1));
        String camera = "row-1/bay-1/camera-1";
        select("row-1/bay-1/deck");
        List<String> refusals = new ArrayList<>();
        editor.edit("Parent", Grouping.reparent(camera), () -> {}, refusals::add);

        assertThat(refusals).containsExactly("A camera or scanner cannot hold other objects");
    }

    @Test
    void anEditThatChangesNothingInsideAddsNoStep() {
        open(rackRows(), "row-1/bay-1/deck");
        edit(Moves.by(v(1, 0, 0)).then(Moves.by(v(-1, 0, 0))));

        assertThat(editor.state().history().done()).isEmpty();
    }

    @Test
    void anEditByHandEndsTheParametersButHidingAPartDoesNot() {
        Parameters levels = new Parameters("rack", Map.of("levels", 1.0));
        Hierarchy racks = rackRows();
        open(
                racks.withComponents(
                        racks.components().with(racks.components().get("row").withParameters(levels))),
                "row-1/bay-1/deck");
        edit(Visibility.hide());
        assertThat(objects().get("row-2/bay-2/deck").shown()).isFalse();
        editor.choose(Selecting.goInside(null));
        edit(Visibility.showAll());
        assertThat(objects().get("row-2/bay-2/deck").shown()).isTrue();
        assertThat(objects().components().get("row").parameters()).isEqualTo(levels);

        select("row-1/bay-1/post");
        edit(Grouping.delete());
        assertThat(objects().components().get("row").parameters()).isNull();
    }

    @Test
    void aComponentCannotBePutInsideItself() {
        open(rackRows(), "row-2");
        Scene copied = Creation.extract(editor.state().committed());
        select("row-1/bay-1/post");
        editor.edit("Paste", Creation.paste(copied));

        assertThat(editor.notices().get().text()).contains("cannot hold itself");
        assertThat(objects()).isEqualTo(rackRows());
    }

    @Test
    void anEditThatMultipliesPastTheLimitIsRefused() {
        Hierarchy many = rackRows();
        for (int number = 0; number < 3000; number++) {
            many = many.add(instance("more-" + number, "row"), null);
        }
        open(many, "row-1/bay-1/deck");
        editor.edit("Array", Creation.array(new Creation.Run(400, Vec3.Y), Creation.Run.NONE));

        assertThat(editor.notices().get().text()).contains("2,000,000");
        assertThat(editor.state().history().done()).isEmpty();
    }

    @Test
    void makingAComponentMovesNothingAndProbesFollow() {
        Hierarchy loose = tree(
                box("top", Vec3.ONE, v(4, 2, 0)), box("leg", Vec3.ONE, v(6, 1, 0)), box("other", Vec3.ONE, v(9, 1, 0)));
        Probe gap = new Probe("gap", "gap", new Clearance("leg", "other", null), Extras.NONE);
        editor.open(EditorState.opening(Scene.of(loose).withProbes(List.of(gap)), true));
        select("top", "leg");
        edit(ComponentEdits.make());

        assertThat(selected()).containsExactly("component-1");
        assertThat(at("component-1")).isEqualTo(v(5, 0.5, 0));
        assertThat(at("component-1/leg")).isEqualTo(v(6, 1, 0));
        assertThat(editor.state().scene().probes().get(0).question().references())
                .containsExactly("component-1/leg", "other");
        edit(Creation.duplicate(v(0, 0, 3)));
        assertThat(objects().instancesOf("component")).hasSize(2);
    }

    @Test
    void aUniqueInstanceNoLongerFollows() {
        open(rackRows(), "row-2");
        edit(ComponentEdits.makeUnique());
        select("row-2/bay-2");
        edit(Grouping.delete());

        assertThat(objects().partsOf("row-1")).hasSize(2);
        assertThat(objects().partsOf("row-2")).containsExactly("row-2/bay-1");
        assertThat(objects().components().all()).extracting(Component::name).containsExactly("Bay", "Row", "Row #2");
        assertThat(objects().instanceCounts()).containsEntry("bay", 3L);
    }

    @Test
    void explodingKeepsIdsAndPlaces() {
        open(rackRows(), "row-2");
        edit(ComponentEdits.explode());

        assertThat(objects().childrenOf("row-2")).containsExactly("row-2/bay-1", "row-2/bay-2");
        assertThat(at("row-2/bay-2/deck")).isEqualTo(v(2.5, 1.05, 0));
        assertThat(editor.state().wholeOf("row-2/bay-2/deck")).isEqualTo("row-2/bay-2");
    }

    @Test
    void allOfAKindAreSelectedAndReplaced() {
        open(rackRows().add(box("crate", Vec3.ONE, v(8, 0.5, 0)), null), "row-1");
        edit(Selecting.ofTheSameKind());
        assertThat(selected()).containsExactly("row-1", "row-2");
        editor.select(old -> old.toggling("crate"));
        edit(ComponentEdits.replace("bay"));

        assertThat(objects().all()).extracting(Placed::name).containsExactly("Bay 1", "Bay 2", "Bay");
        assertThat(at("row-2/deck")).isEqualTo(v(1, 1.05, 0));
        assertThat(at("crate/deck")).isEqualTo(v(8, 1.05, 0));
    }

    @Test
    void pastingBringsComponentsOnceAndKeepsADifferentOneApart() {
        open(rackRows(), "row-1");
        Scene copied = Creation.extract(editor.state().committed());
        open(tree(instance("mine", "bay"))
                .withComponents(
                        Components.of(List.of(Component.of("bay", "Bay", tree(box("cube", Vec3.ONE, Vec3.ZERO)))))));
        edit(Creation.paste(copied));
        edit(Creation.paste(copied));

        assertThat(objects().instanceCounts()).isEqualTo(Map.of("bay", 1L, "bay-2", 4L, "row", 2L));
        assertThat(objects().components().get("bay-2").name()).isEqualTo("Bay #2");
        assertThat(at("row-1/bay-2/deck")).isEqualTo(v(-1.5, 1.05, 0));
    }

    @Test
    void aWholeIsSizedFromItsBaseAndPlacedByItsCorner() {
        open(rackRows().update("row-2", row -> Scenes.turned(row, 90)), "row-2");
        assertThat(Rounding.tidy(
                        Sizing.sizeOf(objects(), objects().get("row-2")).orElseThrow()))
                .isEqualTo(v(2.5, 1.1, 1));
        edit(Sizing.resize(Axis.Y, -1, height -> 2.2));
        edit(new Positioning(Positioning.Point.CORNER, Positioning.Space.WORLD).change(Axis.X, x -> 10));

        Bounds bounds = editor.state().selected().bounds();
        assertThat(Rounding.tidy(bounds.min())).isEqualTo(v(10, 0, -2));
        assertThat(Rounding.tidy(bounds.size())).isEqualTo(v(1, 2.2, 2.5));
    }

    @Test
    void aMetreTypedIntoAPartOfAScaledModelIsAMetre() {
        SceneObject model = SceneObject.of("model", Form.GROUP)
                .withPlacement(new Placement.Trs(Vec3.ZERO, Vec3.ZERO, Vec3.ONE.times(8)));
        open(tree(model).add(box("part", Vec3.ONE, v(1, 0, 0)), "model"), "part");
        edit(Positioning.DEFAULT.change(Axis.X, x -> x + 1));
        assertThat(at("part")).isEqualTo(v(9, 0, 0));

        select("model", "part");
        edit(Positioning.DEFAULT.change(Axis.X, x -> x + 1));
        assertThat(at("part")).isEqualTo(v(10, 0, 0));
    }

    @Test
    void aModelIsRelinkedOrSwappedEverywhere() {
        Hierarchy chair = model("old.glb", null, "seat", "back");
        Hierarchy scene = chair.update("model", group -> group.withPlacement(Placement.at(v(5, 0, 0))))
                .add(instance("placed", "chair"), null)
                .withComponents(Components.of(List.of(Component.of("chair", "Chair", chair))));
        ModelMesh mesh = ModelMesh.plain(new Box(Vec3.ONE).triangles());
        open(scene, "placed");
        assertThat(ModelEdits.sourceIn(editor.state().committed())).contains("old.glb");
        assertThat(editor.state().picker().standIns()).hasSize(4);

        edit(ModelEdits.relink(
                "old.glb",
                model("found.glb", mesh, "back", "seat"),
                Optional.of(new Form.Model("found.glb", null, mesh))));
        assertThat(editor.state().picker().standIns()).isEmpty();
        assertThat(objects().get("placed/seat").object().form()).isEqualTo(new Form.Model("found.glb", "seat", mesh));

        edit(ModelEdits.relink(
                "found.glb", model("stool.glb", mesh, "top"), Optional.of(new Form.Model("stool.glb", null, mesh))));
        assertThat(objects().exploded().all().stream().filter(placed -> placed.surface() != null))
                .allMatch(placed -> placed.object().form().equals(new Form.Model("stool.glb", "top", mesh)))
                .extracting(placed -> placed.worldFromLocal().origin())
                .containsExactly(v(5, 0, 0), Vec3.ZERO);
    }

    private static Hierarchy model(String source, ModelMesh mesh, String... parts) {
        return Scenes.withGroup(
                Hierarchy.EMPTY,
                "model",
                Stream.of(parts)
                        .map(part -> SceneObject.of(part, new Form.Model(source, part, mesh)))
                        .toList());
    }

    @Test
    void aReplacedObjectNeverGetsANameThatAnotherBears() {
        open(rackRows().add(instance("old", "bay").withName("Bay 1"), null), "row-1");
        edit(Selecting.ofTheSameKind());
        edit(ComponentEdits.replace("bay"));

        assertThat(objects().all()).extracting(Placed::name).containsExactly("Bay 2", "Bay 3", "Bay 1");
    }
}
