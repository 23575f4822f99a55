package dev.skewer.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.NoteEdits;
import dev.skewer.editing.edits.OptionEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A house whose upper floor is one room in option a, and two in option b. */
class OptionsTest {
    private static final String HOUSE = """
            'version': 3, 'options': [{'id': 'a', 'name': 'Open', 'client': 7}, {'id': 'b'}],
            'components': [{'id': 'bed', 'objects': [{'id': 'frame'}, {'id': 'canopy', 'option': 'b'}]},
                           {'id': 'cot', 'objects': [{'id': 'frame'}]}],
            'cameras': [{'id': 'eye', 'eye': [1, 5, -1], 'target': [3, 3, -3], 'option': 'b'}],
            'probes': [{'id': 'gap', 'kind': 'clearance', 'a': 'cot', 'b': 'bed', 'option': 'b'},
                       {'id': 'line', 'kind': 'sightline', 'from': [1, 4, -1], 'to': [9, 4, -1]}],
            'labels': [{'id': 'west', 'text': 'West', 'at': [2, 3, -3], 'area': true},
                       {'id': 'east', 'text': 'East', 'at': [8, 3, -3], 'area': true, 'option': 'b'},
                       {'id': 'on-cot', 'text': 'Baby', 'at': {'object': 'cot', 'point': [0, 1, 0]}},
                       {'id': 'on-bed', 'text': 'Guest', 'at': {'object': 'bed', 'point': [0, 1, 0]}, 'option': 'b'}],
            'objects': [{'id': 'ground', 'shape': 'storey'},
              {'id': 'first', 'shape': 'storey', 'position': [0, 3, 0], 'children': [
                {'id': 'shell', 'shape': 'wall', 'path': [[0,0],[10,0],[10,-6],[0,-6]], 'closed': true, 'thickness': 0.2, 'height': 3, 'under': 'roof'},
                {'id': 'roof', 'shape': 'roof', 'outline': [[0,0],[10,0],[10,-6],[0,-6]], 'position': [0, 3, 0], 'pitch': 30, 'option': 'a'},
                {'id': 'partition', 'shape': 'wall', 'path': [[5,0],[5,-6]], 'thickness': 0.2, 'height': 3, 'option': 'b'},
                {'id': 'furniture', 'shape': 'group', 'position': [1, 0, -2], 'children': [
                  {'id': 'cot', 'shape': 'instance', 'of': 'cot', 'position': [6, 0.5, 0], 'option': 'b'},
                  {'id': 'bed', 'shape': 'instance', 'of': 'bed', 'position': [1, 0.5, 0]},
                  {'id': 'sofa', 'position': [3, 0.5, 0], 'option': 'a'}]}]}]""";

    private final Editor editor = new Editor(Threads.DIRECT);

    private static Loaded read(String fields) {
        return SceneText.read(("{'format': 'skewer-scene', " + fields + "}").replace('\'', '"'));
    }

    @BeforeEach
    void open() {
        editor.open(EditorState.opening(read(HOUSE).scene(), true));
    }

    private Scene scene() {
        return editor.state().scene();
    }

    private static String text(Scene scene) {
        return SceneText.write(scene, null);
    }

    /** As it is after saving and opening. */
    private Scene saved(String option) {
        return SceneText.read(text(scene())).scene().inOption(option);
    }

    private void make(Edit edit, String... selected) {
        editor.select(Selection.of(List.of(selected)));
        editor.edit("Edit", edit, () -> {}, reason -> assertThat(reason).isNull());
    }

    private void change(Edit edit, String... selected) {
        editor.select(Selection.of(List.of(selected)));
        editor.editOptions("Options", edit);
    }

    private static List<Double> areas(Scene scene) {
        return Rooms.of(scene, ScenePicker.of(scene.objects())).stream()
                .map(room -> Math.rint(room.area().orElse(-1) * 100) / 100)
                .toList();
    }

    private static Vec3 placeOf(Scene scene, String id) {
        return scene.objects().get(id).worldFromLocal().origin();
    }

    @Test
    void eachOptionHasOnlyItsOwnThingsAndAnswers() {
        Scene a = scene();
        Scene b = a.inOption("b");

        assertThat(a.option()).isEqualTo("a");
        assertThat(a.options()).extracting(Option::name).containsExactly("Open", "b");
        assertThat(List.of("partition", "cot", "bed/canopy", "eye"))
                .noneMatch(a.objects()::contains)
                .allMatch(b.objects()::contains);
        assertThat(List.of("roof", "sofa")).allMatch(a.objects()::contains).noneMatch(b.objects()::contains);
        assertThat(a.probes()).extracting(Probe::id).containsExactly("line");
        assertThat(a.labels()).hasSize(1);
        assertThat(areas(a)).containsExactly(56.84);
        assertThat(areas(b)).containsExactly(27.84, 27.84);
        assertThat(text(b.inOption("a"))).isEqualTo(text(a)).contains("\"client\": 7");
        assertThat(text(b)).contains("\"under\": \"roof\"");
    }

    @Test
    void aSharedWallTakesAlongThePartitionsOfEveryOption() {
        make(PathEdits.change(
                "shell",
                path -> PathChange.keepingNumbers(path.withCorners(Plans.points(0, 0, 10, 0, 10, -7, 0, -7)))));

        assertThat(areas(saved("b"))).containsExactly(32.64, 32.64);
    }

    @Test
    void storeysCarryEveryOptionAndKeepWhatCannotBeSeen() {
        make(StoreyEdits.setHeight("ground", old -> 4));
        assertThat(placeOf(saved("b"), "eye").y()).isCloseTo(6, within(1e-9));
        assertThat(areas(saved("b"))).containsExactly(27.84, 27.84);

        editor.choose(StoreyEdits.step(1));
        editor.edit("Delete", StoreyEdits.delete());
        assertThat(editor.notices().get().text()).startsWith("“b” has things of its own on this storey");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delete", "ungroup", "put", "component", "purge"})
    void whatHappensToASharedGroupLeavesTheOtherOptionsThingsInPlace(String what) {
        switch (what) {
            case "delete" -> make(Grouping.delete(), "furniture");
            case "ungroup" -> make(Grouping.ungroup(), "furniture");
            case "put" -> change(OptionEdits.put("a"), "furniture");
            case "component" -> make(ComponentEdits.make(), "furniture");
            default -> make(ComponentEdits.purge());
        }

        Scene b = saved("b");
        assertThat(placeOf(b, what.equals("component") ? "furniture/cot" : "cot"))
                .isEqualTo(new Vec3(7, 3.5, -2));
        assertThat(b.withAllOptions().labels()).hasSize(4);
    }

    @Test
    void whatIsAddedOrPastedGoesIntoTheCurrentOptionUnlessThatIsTurnedOff() {
        editor.select(Selection.of("sofa"));
        Scene copied = SceneText.read(text(Creation.extract(editor.state().committed())))
                .scene();
        change(OptionEdits.switchTo("b"));
        make(Creation.paste(copied));
        String pasted = editor.state().selection().ids().get(0);
        editor.addsToOption().set(false);
        make(Creation.add(SolidKind.BOX, Vec3.ONE, Placement.IDENTITY));
        String shared = editor.state().selection().ids().get(0);

        assertThat(pasted).isNotEqualTo("sofa");
        assertThat(List.of(pasted, shared)).allMatch(saved("b").objects()::contains);
        assertThat(List.of(pasted, shared))
                .filteredOn(saved("a").objects()::contains)
                .containsExactly(shared);

        editor.open(EditorState.opening(Scene.EMPTY, true));
        make(Creation.paste(copied));
        assertThat(text(scene())).contains("sofa").doesNotContain("option");
    }

    @Test
    void aCopyOfAnOptionHasItsOwnThingsAndRulesAndDeletingItLeavesNoTrace() {
        change(OptionEdits.switchTo("b"));
        String before = text(scene().inOption("a"));
        change(OptionEdits.copy());
        make(Moves.by(new Vec3(1, 0, 0)), "partition-c");

        assertThat(areas(saved("c"))).containsExactly(33.64, 22.04);
        assertThat(areas(saved("b"))).containsExactly(27.84, 27.84);
        assertThat(saved("c").probes().get(0).question().references()).containsExactlyInAnyOrder("cot-c", "bed");
        assertThat(saved("c").cameras()).hasSize(1);
        assertThat(saved("c").objects().partsOf("bed")).hasSize(2);

        change(OptionEdits.delete());
        assertThat(text(scene())).isEqualTo(before);
    }

    @Test
    void eachOptionCanGetItsOwnCopyAndOneCanBeKept() {
        change(OptionEdits.vary(), "bed");
        make(Moves.by(new Vec3(0, 0, -1)), "bed");
        assertThat(placeOf(saved("b"), "bed-b")).isEqualTo(new Vec3(2, 3.5, -2));
        assertThat(saved("b").probes().get(0).question().references()).contains("bed-b");
        assertThat(saved("b").labels())
                .anyMatch(label -> "bed-b".equals(label.at().object()));

        change(OptionEdits.keepOnlyCurrent());
        assertThat(text(scene())).contains("sofa").doesNotContain("option", "partition");
        assertThat(scene().objects().get("shell").form().asWall().map(WallSpec::under))
                .contains("roof");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void noEditLosesAnObjectOfAnotherOptionOrMakesAFileThatCannotBeRead(int seed) {
        RandomEdits edits = new RandomEdits(seed);
        Random random = new Random(seed);
        for (int step = 0; step < 60; step++) {
            Scene whole = scene().withAllOptions();
            List<String> others = whole.objects().all().stream()
                    .map(Placed::id)
                    .filter(id -> whole.alternatives().excludes(whole.objects().optionOf(id)))
                    .toList();
            edits.step(editor);
            String option = scene().options()
                    .get(random.nextInt(scene().options().size()))
                    .id();
            List<Edit> choices = new ArrayList<>(List.of(
                    OptionEdits.switchTo(option), OptionEdits.put(option), OptionEdits.put(null), OptionEdits.vary()));
            choices.add(scene().options().size() < 4 ? OptionEdits.copy() : before -> before);
            editor.editOptions("Options", choices.get(random.nextInt(choices.size())));

            Scene read = SceneText.read(text(scene())).scene();
            assertThat(others).allMatch(read.withAllOptions().objects()::contains);
            assertThat(read.objects().size()).isEqualTo(scene().objects().size());
        }
    }

    @Test
    void anEarlierFileKeepsItsOwnFieldsOfTheseNames() {
        Scene old = read("""
                'version': 2, 'options': {'x': 1}, 'option': 5, 'prices': 'ask', 'currency': 1,
                'labels': [{'id': 'l', 'at': [0, 0, 0], 'option': 'x'}],
                'cameras': [{'id': 'c', 'eye': [0, 0, 5], 'target': [0, 0, 0], 'option': 'x'}],
                'objects': [{'id': 'box', 'option': 'x', 'price': 3}]""").scene();

        Scene again = SceneText.read(text(old)).scene();
        assertThat(again.objects().size()).isEqualTo(2);
        assertThat(again.objects().get("box").object().extras().fields())
                .isEqualTo(Map.of("option (version 2)", "\"x\"", "price", "3"));
        assertThat(again.extras().fields()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'option': 'c'                                    | the scene's current option: no option has the id "c"
            'objects': [{'id': 'box', 'option': 'c'}]        | object "box": no option has the id "c"; there are "a", "b"
            'objects': [{'id': 'g', 'option': 'a', 'children': [{'id': 'box', 'option': 'b'}]}] | object "box": its option is "b", but it is inside
            'prices': [{'price': 3}]                         | a price needs either
            'prices': [{'name': 'Box', 'price': -3}]         | a price must be from 0
            """)
    void aFaultIsNamedWithItsPlace(String fields, String message) {
        assertThatThrownBy(() -> read("'version': 3, 'options': [{'id': 'a'}, {'id': 'b'}], " + fields))
                .hasMessageContaining(message);
    }

    @Test
    void notesAreAddedChangedAndRemoved() {
        make(NoteEdits.add("Finish: oak: oiled"), "sofa", "bed");
        make(NoteEdits.add("see https://example.org"), "sofa");
        make(NoteEdits.set("Finish", " "), "bed");

        assertThat(saved("a").objects().get("sofa").object().notes())
                .isEqualTo(Map.of("Finish", "oak: oiled", "Note", "see https://example.org"));
        assertThat(saved("a").objects().get("bed").object().notes()).isEmpty();
    }
}
