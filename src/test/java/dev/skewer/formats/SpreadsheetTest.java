package dev.skewer.formats;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.text.Anchor;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Box lists in other columns and axes than the standard ones, and in workbooks. */
class SpreadsheetTest {
    private static final String STACK = """
            name,x,y,z,length,width,height
            low,0,0,0,2,1,0.5
            high,0,3,0.5,1,1,1.125
            """;

    @TempDir
    Path folder;

    private Loaded open(String csv, ReadOptions options) throws IOException {
        return SceneFiles.open(Files.writeString(folder.resolve("list.csv"), csv), options, Progress.NONE);
    }

    private Path workbook(Consumer<Workbook> fill) throws IOException {
        Path file = folder.resolve("list.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            fill.accept(book);
        }
        return file;
    }

    private static void row(Worksheet sheet, int row, int firstColumn, Object... cells) {
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] instanceof Number number) {
                sheet.value(row, firstColumn + index, number);
            } else if (cells[index] instanceof String text) {
                sheet.value(row, firstColumn + index, text);
            }
        }
    }

    private static Bounds boundsOf(Loaded loaded, String id) {
        return loaded.scene().objects().get(id).bounds();
    }

    @Test
    void cornersWithZUpStandWhereThePlanHasThem() throws IOException {
        Loaded loaded = open(STACK, options(Unit.METRE, Axis.Z, Anchor.CORNER));

        assertThat(boundsOf(loaded, "low")).isEqualTo(new Bounds(v(0, 0, -1), v(2, 0.5, 0)));
        assertThat(boundsOf(loaded, "high")).isEqualTo(new Bounds(v(0, 0.5, -4), v(1, 1.625, -3)));
        assertThat(loaded.warnings()).isEmpty();
    }

    @Test
    void whatIsNotSaidOfSuchAListIsWarnedOf() throws IOException {
        Loaded loaded = open(STACK, ReadOptions.NONE);

        assertThat(boundsOf(loaded, "low").center()).isEqualTo(Vec3.ZERO);
        assertThat(String.join("\n", loaded.warnings())).contains("--up z", "--anchor");
    }

    @Test
    void aBoxTurnsAboutItsAnchorAndItsChildrenAreMeasuredFromThere() throws IOException {
        Loaded loaded = open("""
                id,parent,x,y,z,width,height,depth,rz
                table,,1000,0,0,2000,800,1000,90
                cup,table,0,0,800,100,100,100,0
                """, options(Unit.MILLIMETRE, Axis.Z, Anchor.CORNER));

        assertNear(boundsOf(loaded, "table").min(), v(0, 0, -2), 1e-12);
        assertNear(boundsOf(loaded, "table").max(), v(1, 0.8, 0), 1e-12);
        assertNear(boundsOf(loaded, "cup").center(), v(0.95, 0.85, -0.05), 1e-12);
    }

    @Test
    void aBaseIsTheMiddleOfTheBottom() throws IOException {
        assertThat(boundsOf(open(STACK, options(Unit.METRE, Axis.Y, Anchor.BASE)), "low"))
                .isEqualTo(new Bounds(v(-1, 0, -0.5), v(1, 0.5, 0.5)));
    }

    @Test
    void quantitiesWithNoPositionsAreSetOutOnTheGroundClearOfEachOther() throws IOException {
        Scene scene = open(
                        "Article;Qty;L (cm);W (cm);H (cm);Mass\nBin;25;60;40;30;2\nNone;0;1;1;1;\nTank;1;200;100;150;90\n",
                        ReadOptions.NONE)
                .scene();

        assertThat(scene.objects().all())
                .hasSize(26)
                .allMatch(placed -> placed.bounds().min().y() == 0);
        assertThat(sizeOf(scene.objects().get("bin-25"))).isEqualTo(v(0.6, 0.3, 0.4));
        assertThat(scene.objects().get("tank").object().notes()).containsExactly(Map.entry("Mass", "90"));
        for (Placed one : scene.objects().all()) {
            assertThat(ScenePicker.of(scene.objects()).near(one.bounds().grown(0.05)))
                    .containsExactly(one.id());
        }
    }

    @Test
    void aQuantityIsAWholeNumberWithinTheLimit() {
        assertThatThrownBy(() -> open("name,qty,length,width,height\na,1.5,1,1,1\n", ReadOptions.NONE))
                .hasMessageContaining("line 2, column quantity");
        assertThatThrownBy(() -> open("name,qty,length,width,height\na,9000000000,1,1,1\n", ReadOptions.NONE))
                .hasMessageContaining("2,000,000 objects");
    }

    @Test
    void aStandardListKeepsOtherListsColumnsAsNotes() throws IOException {
        SceneObject box = open("item,x,y,z,width,height,depth,length,qty\nA,0,0,0,1,2,3,4,5\n", ReadOptions.NONE)
                .scene()
                .objects()
                .get("box")
                .object();

        assertThat(box.notes()).containsOnlyKeys("item", "length", "qty");
    }

    @Test
    void notesNamedLikeColumnsSurviveARoundTrip() throws IOException {
        Map<String, String> notes = new LinkedHashMap<>();
        Stream.of("x", "Width", "depth (mm)", "note: x", "note: plain", "length", "yaw")
                .forEach(name -> notes.put(name, "about " + name));
        SceneObject plain = cube("a", 1, 2, 3);
        SceneObject noted = new SceneObject(
                "a",
                "a",
                plain.form(),
                plain.placement(),
                plain.appearance(),
                plain.flags(),
                new UserData(notes, Extras.NONE));
        Path file = folder.resolve("out.csv");

        SceneFiles.export(Scene.of(flat(noted)), file, null, Progress.NONE);

        assertThat(SceneFiles.open(file, Progress.NONE)
                        .scene()
                        .objects()
                        .get("a")
                        .object())
                .isEqualTo(noted);
    }

    @Test
    void aWorkbookAsPeopleKeepOneReadsLikeCleanText() throws IOException {
        Path file = workbook(book -> {
            row(book.newWorksheet("Read me"), 0, 0, "Ask the site manager before moving racks");
            Worksheet sheet = book.newWorksheet("Racks");
            row(sheet, 1, 1, "Hall 2 layout");
            sheet.range(1, 1, 1, 8).merge();
            row(sheet, 3, 1, "Name", "Position (m)", null, null, "Size (mm)", null, null, "Due");
            row(sheet, 4, 2, "X", "Y", "Z", "Width", "Height", "Depth");
            List.of(sheet.range(3, 1, 4, 1), sheet.range(3, 2, 3, 4), sheet.range(3, 5, 3, 7), sheet.range(3, 8, 4, 8))
                    .forEach(range -> range.merge());
            row(sheet, 5, 1, "North aisle");
            sheet.range(5, 1, 5, 8).merge();
            row(sheet, 6, 1, "A", 1.125, 0.1 + 0.2, "2,5", " 1200 ", 2000, 80);
            sheet.style(6, 7).format("0 \"cm\"").set();
            sheet.value(6, 8, LocalDate.of(2026, 3, 1));
            sheet.style(6, 8).format("yyyy-mm-dd").set();
            row(sheet, 7, 1, "B", 4, 0, 0, "900", null, 600);
            sheet.range(6, 6, 7, 6).merge();
            row(sheet, 9, 1, "Total", null, null, null, 2100);
        });

        Scene clean = open("""
                name,x,y,z,width,height,depth,Due
                A,1.1250,0.3,2.5,1.2,2,0.8,2026-03-01
                B,4,0,0,0.9,2,0.6,
                """, ReadOptions.NONE).scene();
        assertThat(SceneFiles.open(file, Progress.NONE).scene().objects().all())
                .isEqualTo(clean.objects().all());
    }

    @Test
    void aSheetIsChosenByNameOrNumberAndTheChoiceIsNeverSilent() throws IOException {
        Path file = workbook(book -> {
            for (String name : List.of("Old", "Ground", "First")) {
                Worksheet sheet = book.newWorksheet(name);
                sheet.setVisibilityState(name.equals("Old") ? VisibilityState.HIDDEN : VisibilityState.VISIBLE);
                row(sheet, 0, 0, "id", "x", "y", "z", "width", "height", "depth");
                row(sheet, 1, 0, name, 0, 0, 0, 1, name.equals("Old") ? "tall" : 1, 1);
            }
        });
        Function<String, ReadOptions> sheet = name -> ReadOptions.NONE.withSheet(Optional.of(name));

        Loaded unasked = SceneFiles.open(file, Progress.NONE);
        assertThat(unasked.scene().objects().contains("Ground")).isTrue();
        assertThat(unasked.warnings()).singleElement().asString().contains("--sheet", "First");
        assertThat(SceneFiles.open(file, sheet.apply("3"), Progress.NONE)
                        .scene()
                        .objects()
                        .contains("First"))
                .isTrue();
        assertThatThrownBy(() -> SceneFiles.open(file, sheet.apply("old"), Progress.NONE))
                .hasMessageContaining("sheet \"Old\", row 2, column height");
        assertThatThrownBy(() -> SceneFiles.open(file, sheet.apply("Roof"), Progress.NONE))
                .hasMessageContaining("\"Ground\", \"First\"");
    }

    @Test
    void aDamagedWorkbookIsRefusedInWords() throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("List");
            row(sheet, 0, 0, "x", "y", "z", "width", "height", "depth");
            row(sheet, 1, 0, 0, 0, 0, 1, 1, 1);
        });
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 150; trial++) {
            byte[] damaged = Arrays.copyOf(whole, trial % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            Files.write(file, damaged);
            try {
                SceneFiles.open(file, Progress.NONE);
            } catch (UserError problem) {
                assertThat(problem).hasMessageContaining("list.xlsx").hasMessageNotContaining("Exception");
                refused++;
            }
            assertThat(file).hasBinaryContent(damaged);
        }
        assertThat(refused).isGreaterThan(30);
    }

    @Test
    void aModelIsReadInTheUnitAndAxisThatAreGiven() throws IOException {
        Path model = Files.writeString(folder.resolve("part.obj"), "v 10 0 0\nv 20 0 0\nv 10 20 100\nf 1 2 3\n");

        Bounds bounds = SceneFiles.open(model, options(Unit.INCH, Axis.Z, Anchor.BASE), Progress.NONE)
                .scene()
                .bounds();

        assertNear(bounds.min(), v(-0.127, 0, -0.254), 1e-12);
        assertNear(bounds.max(), v(0.127, 2.54, 0.254), 1e-12);
    }

    static ReadOptions options(Unit unit, Axis up, Anchor anchor) {
        return new ReadOptions(Optional.of(unit), Optional.of(up), Optional.of(anchor), Optional.empty());
    }
}
