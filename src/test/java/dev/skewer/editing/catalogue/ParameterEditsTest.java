package dev.skewer.editing.catalogue;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Threads;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Creation;
import dev.skewer.model.Component;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.material.Rgb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterEditsTest {
    private static final Recipe RACKING = new PalletRacking();

    private final Editor editor = new Editor(Threads.DIRECT);

    private String place(Recipe recipe) {
        editor.edit("Place", Creation.insert(Things.of(recipe)));
        return editor.state().selection().active().orElseThrow();
    }

    private void set(Recipe recipe, String key, double value) {
        Parameter parameter = recipe.parameters().stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElseThrow();
        editor.edit("Change", ParameterEdits.change(recipe, parameter, old -> value, LengthUnit.METRES));
    }

    private Hierarchy objects() {
        return editor.state().objects();
    }

    private long decksIn(String... ids) {
        List<Placed> parts = new ArrayList<>();
        Stream.of(ids).forEach(id -> objects().walkWithParts(id, parts::add));
        return parts.stream().filter(part -> part.name().startsWith("Deck")).count();
    }

    @Test
    void oneEditGivesEveryRowAFifthLevelAndOneUndoTakesItBack() {
        String[] rows = {place(RACKING), place(RACKING), place(RACKING)};
        assertThat(decksIn(rows)).isEqualTo(48);

        set(RACKING, "levels", 5);

        assertThat(decksIn(rows)).isEqualTo(60);
        assertThat(objects().instanceCounts())
                .isEqualTo(Map.of("pallet-racking", 3L, "rack-bay", 12L, "rack-frame", 15L));
        editor.undo();
        assertThat(decksIn(rows)).isEqualTo(48);
    }

    @Test
    void theBuiltInRackIsPlacedAsItsPictureShowsAndLeavesAChangedOneAlone() {
        String changed = place(RACKING);
        set(RACKING, "levels", 5);

        String second = place(RACKING);
        String third = place(RACKING);

        assertThat(List.of(decksIn(changed), decksIn(second), decksIn(third))).containsExactly(20L, 16L, 16L);
        assertThat(objects().components().all())
                .extracting(Component::name)
                .hasSize(6)
                .doesNotHaveDuplicates();
    }

    @Test
    void rowsOfDifferentLengthsShareTheirBayOnlyWhileItIsTheSame() {
        String shorter = place(RACKING);
        set(RACKING, "bays", 2);
        String longer = place(RACKING);
        assertThat(objects().instanceCounts()).containsEntry("rack-bay", 6L);

        set(RACKING, "levels", 6);
        assertThat(List.of(decksIn(shorter), decksIn(longer))).containsExactly(8L, 24L);

        set(RACKING, "levels", 4);
        assertThat(objects().instanceCounts()).containsEntry("rack-bay", 6L);
        assertThat(objects().components().all()).hasSize(4);
    }

    @Test
    void aBayThatWasChangedByHandIsNeverBuiltOver() {
        String row = place(RACKING);
        editor.select(Selection.of(row + "/bay-1/deck-1"));
        editor.edit("Paint", before -> before.updateSelected(object -> object.withColor(Rgb.WHITE)));

        assertThat(objects().get(row + "/bay-3/deck-1").object().color()).isEqualTo(Rgb.WHITE);
        assertThat(objects().assemblyOf(objects().get(row)).flatMap(ParameterEdits::recipeOf))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "shelves | 2.5 | whole number from 2 to 20",
                "bays | 0 | whole number from 1 to 100",
                "bayDepth | -1 | from 0.2 m to 1.5 m",
                "bayHeight | 0.4 | no room for 5 shelves"
            })
    void aBadNumberIsRefusedWithItsRange(String key, double value, String words) {
        place(new Shelving());
        Hierarchy before = objects();

        set(new Shelving(), key, value);

        assertThat(editor.notices().get().text()).contains(words);
        assertThat(objects()).isSameAs(before);
    }

    @Test
    void stairsReachTheirRiseAtTheBackInEqualSteps() {
        String stairs = place(new Stairs());
        set(new Stairs(), "steps", 10);
        set(new Stairs(), "rise", 2);

        assertNear(objects().get(stairs + "/tread-1").bounds().max(), v(0.5, 0.2, 1.4), 1e-9);
        assertNear(objects().get(stairs + "/tread-10").bounds().max(), v(0.5, 2, -1.12), 1e-9);
    }
}
