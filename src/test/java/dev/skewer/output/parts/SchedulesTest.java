package dev.skewer.output.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneText;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.OpeningNumbering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulesTest {
    private static final String BUILDING = """
            'labels': [{'id': 'l1', 'text': '=Attic', 'at': [2, 3, -2], 'area': true},
                       {'id': 'l2', 'text': 'Hall', 'at': [2, 0, -2], 'area': true},
                       {'id': 'l3', 'text': 'Yard', 'at': [20, 0, -2], 'area': true}],
            'objects': [
              {'id': 'up', 'name': 'Up', 'shape': 'storey', 'position': [0, 3, 0], 'children': [
                {'id': 'w2', 'shape': 'wall', 'path': [[0,0],[4.2,0],[4.2,-4.2],[0,-4.2]], 'closed': true, 'thickness': 0.2, 'height': 3,
                 'openings': [{'segment': 0, 'at': 2, 'width': 0.8, 'height': 2}]}]},
              {'id': 'down', 'name': 'Down', 'shape': 'storey', 'children': [
                {'id': 'w1', 'shape': 'wall', 'path': [[0,0],[5.2,0],[5.2,-4.2],[0,-4.2]], 'closed': true, 'thickness': 0.2, 'height': 3,
                 'openings': [{'segment': 1, 'at': 2, 'width': 1, 'height': 1, 'sill': 1}, {'segment': 0, 'at': 2, 'width': 0.9, 'height': 2}]}]}]""";

    /** Two racks of two bays, and a bay by itself; each bay has a frame. */
    private static final String RACKS = """
            'components': [{'id': 'bay', 'objects': [{'id': 'frame'}]},
                           {'id': 'rack', 'objects': [{'id': 'l', 'shape': 'instance', 'of': 'bay'}, {'id': 'r', 'shape': 'instance', 'of': 'bay'}]}],
            'objects': [{'id': 'r1', 'shape': 'instance', 'of': 'rack'}, {'id': 'r2', 'shape': 'instance', 'of': 'rack'},
                        {'id': 'spare', 'shape': 'instance', 'of': 'bay'},
                        {'id': 'desk', 'shape': 'group', 'selectAsWhole': true, 'children': [{'id': 'top'}]},
                        {'id': 'wall-1', 'name': 'Wall 1', 'shape': 'wall', 'path': [[0,0],[4,0]], 'height': 2.5}]""";

    @TempDir
    Path folder;

    private static Scene scene(String fields) {
        return SceneText.read(("{'format': 'skewer-scene', 'version': 3, " + fields + "}").replace('\'', '"'))
                .scene();
    }

    private List<String> csv(Schedule.Subject subject) throws IOException {
        Scene scene = scene(BUILDING);
        Schedule.of(subject, scene, ScenePicker.of(scene.objects())).writeTo(folder.resolve("s.csv"));
        return Files.readAllLines(folder.resolve("s.csv"));
    }

    @Test
    void roomsHaveATotalForEachStoreyWhichSaysWhatItLacks() throws IOException {
        assertThat(csv(Schedule.Subject.ROOMS))
                .containsExactly(
                        "storey,storeyName,name,area (m2),problem",
                        "down,Down,Hall,20,",
                        "down,Down,Yard,,not enclosed",
                        ",Down,Total,20,without 1 room of unknown area",
                        "up,Up,'=Attic,16,",
                        ",Up,Total,16,",
                        ",All storeys,Total,36,without 1 room of unknown area");
    }

    @Test
    void openingsAreListedByMarkFromTheLowestStoreyUp() throws IOException {
        assertThat(csv(Schedule.Subject.OPENINGS).stream().skip(1).map(line -> line.substring(0, 6)))
                .containsExactly("D01,do", "D02,up", "W01,do");
    }

    @Test
    void anOpeningNamedLikeAMarkKeepsItsNumberAndNoMarkIsGivenTwice() {
        Scene scene = scene("""
                'objects': [{'id': 'w', 'shape': 'wall', 'path': [[0,0],[9,0]], 'openings': [
                  {'segment': 0, 'at': 1, 'width': 1, 'height': 2}, {'segment': 0, 'at': 3, 'width': 1, 'height': 2, 'name': 'D1'},
                  {'segment': 0, 'at': 5, 'width': 1, 'height': 2, 'name': 'D1'}, {'segment': 0, 'at': 7, 'width': 1, 'height': 2, 'name': 'W9'}]}]""");

        assertThat(OpeningNumbering.of(scene))
                .extracting(OpeningNumbering.Marked::mark)
                .containsExactly("D02", "D01", "D03", "D04");
    }

    @Test
    void camerasWithADatasheetArePricedAndADoorCoversItsFrame() {
        Scene scene = scene("""
                'prices': [{'name': 'dome', 'price': 200}, {'name': 'door', 'price': 90}, {'name': 'frame', 'price': 5}],
                'cameras': [{'id': 'dome', 'eye': [0, 3, 0], 'target': [1, 0, 0], 'resolution': [800, 600], 'hfov': 90},
                            {'id': 'view', 'eye': [0, 3, 9], 'target': [1, 0, 0]}],
                'objects': [{'id': 'door', 'role': 'door', 'children': [{'id': 'frame'}]}]""");

        assertThat(PartsList.of(scene.objects(), scene.prices(), false, Progress.NONE))
                .extracting(row -> row.name() + " " + row.costAsText())
                .containsExactly("door 90.00", "frame included", "dome 200.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name': 'frame', 'price': 10}                                                                     | 50
            {'component': 'bay', 'price': 100}, {'name': 'frame', 'price': 10}                                 | 500
            {'component': 'rack', 'price': 1000}, {'component': 'bay', 'price': 100}, {'name': 'frame', 'price': 10} | 2100
            {'component': 'rack', 'price': 1000}, {'component': 'bay', 'article': 'B'}, {'name': 'frame', 'price': 10} | 2010
            {'name': 'desk', 'price': 70}, {'name': 'top', 'price': 20}                                        | 70
            {'name': 'top', 'price': 20}, {'name': 'top', 'size': [1, 1, 1], 'price': 21}, {'name': 'desk', 'size': [2, 1, 1], 'price': 70} | 21
            {'name': 'Wall', 'price': 8.005, 'per': 'm2'}                                                      | 80.05
            {'name': 'Wall', 'price': 8, 'per': 'm'}                                                           | 32
            """)
    void aTotalCountsNothingTwiceWhetherOrNotPartsAreListed(String prices, double total) {
        Scene scene = scene("'prices': [" + prices + "], " + RACKS);

        for (boolean inside : List.of(false, true)) {
            assertThat(PartRow.total(PartsList.of(scene.objects(), scene.prices(), inside, Progress.NONE)))
                    .hasValue(total);
        }
    }

    @Test
    void thePricedSpreadsheetSaysHowManyAreChargedAndEndsInTheTotal() throws IOException {
        Scene scene = scene(
                "'prices': [{'component': 'rack', 'price': 1000}, {'component': 'bay', 'price': 100, 'article': '=B'}], "
                        + RACKS);
        List<PartRow> rows = PartsList.of(scene.objects(), scene.prices(), false, Progress.NONE);
        PartsFiles.write(folder.resolve("p.csv"), rows, "EUR", LengthUnit.METRES);

        List<String> lines = Files.readAllLines(folder.resolve("p.csv"));
        assertThat(lines.get(0)).endsWith("article,price (EUR),per,charged,cost (EUR)");
        assertThat(lines.get(1)).startsWith("bay,5,").endsWith("'=B,100,piece,1,100");
        assertThat(lines.get(lines.size() - 1)).startsWith("Total,").endsWith(",2100");
        assertThat(rows.get(0).costAsText()).isEqualTo("100.00 for 1");
    }

    @Test
    void aTypedPriceMayHaveADecimalCommaButNoneThatCouldMarkThousands() {
        assertThat(Money.parse(" 19,90 ")).isEqualTo(19.9);
        for (String doubtful : List.of("1,200", "1.200,50", "-3", "NaN")) {
            assertThatThrownBy(() -> Money.parse(doubtful)).hasMessageContaining("Type a number");
        }
    }
}
