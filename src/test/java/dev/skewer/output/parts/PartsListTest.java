package dev.skewer.output.parts;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.instance;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.github.pjfanning.xlsx.StreamingReader;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Creation;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.document.PriceList;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.query.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsListTest {
    @TempDir
    Path folder;

    private static List<PartRow> rows(Hierarchy objects, boolean inside) {
        return PartsList.of(objects, PriceList.NONE, inside, Progress.NONE);
    }

    private static List<String> counts(Hierarchy objects, boolean inside) {
        return rows(objects, inside).stream()
                .map(row -> row.quantity() + " " + row.fullName())
                .toList();
    }

    private static SceneObject noted(SceneObject object, String title, String value) {
        return object.withUserData(new UserData(Map.of(title, value), Extras.NONE));
    }

    @Test
    void countsVisibleInstancesAtAnyDepthAndTheirPartsOnRequest() {
        Hierarchy racks = Scenes.rackRows()
                .add(instance("spare", "bay"), null)
                .add(instance("off", "row").withVisible(false), null);

        assertThat(counts(racks, false)).containsExactly("5 Bay", "2 Row");
        assertThat(counts(racks, true)).containsExactly("5 Bay", "2 Row", "5 Bay › Post", "5 Bay › Deck");
        assertThat(rows(racks, true).get(0).objects().get()).containsExactlyInAnyOrder("spare", "row-1", "row-2");
        assertThat(rows(racks, true).get(1).objects().get()).containsExactly("row-1", "row-2");
    }

    @Test
    void aMillionPartsAreMultipliedAndNotVisited() {
        List<Component> levels = new ArrayList<>(List.of(Component.of(
                "c0",
                "c0",
                tree(IntStream.range(0, 10)
                        .mapToObj(i -> box("bolt-" + i, Vec3.ONE, Vec3.ZERO))
                        .toArray(SceneObject[]::new)))));
        for (int level = 1; level <= 5; level++) {
            String below = "c" + (level - 1);
            levels.add(Component.of(
                    "c" + level,
                    "c" + level,
                    tree(IntStream.range(0, 10)
                            .mapToObj(i -> instance("i" + i, below))
                            .toArray(SceneObject[]::new))));
        }
        AtomicInteger visits = new AtomicInteger();

        List<PartRow> rows = PartsList.of(
                tree(instance("all", "c5")).withComponents(Components.of(levels)),
                PriceList.NONE,
                true,
                share -> visits.incrementAndGet());

        assertThat(rows.get(6).quantity()).isEqualTo(1_000_000);
        assertThat(visits).hasValue(61);
    }

    @Test
    void looseObjectsAreOfOneKindByNameSizeAndNotes() {
        Vec3 size = v(1.2, 0.15, 0.8);
        Hierarchy objects = tree(
                box("a", size, Vec3.ZERO).withName("Pallet 1"),
                Scenes.turned(box("b", size, Vec3.X), 33).withName("Pallet (12)"),
                box("c", Vec3.ONE, Vec3.Y).withName("Pallet 3"),
                noted(box("d", size, Vec3.Z).withName("Pallet 4"), "SKU", "77"),
                box("e", size, Vec3.ZERO).withName("Pallet 5").withVisible(false),
                box("zone", size, Vec3.ZERO).withRole(Role.ZONE));

        assertThat(counts(objects, false)).containsExactly("2 Pallet", "1 Pallet 3", "1 Pallet 4");
        assertThat(rows(objects, false).get(0).objects().get()).containsExactly("a", "b");
        assertThat(rows(objects, false).get(2).notes()).isEqualTo(Map.of("SKU", "77"));
    }

    @Test
    void aWholeGroupIsOneThing() {
        Hierarchy cart = Scenes.withGroup(
                        Hierarchy.EMPTY,
                        "cart",
                        List.of(box("wheel-1", Vec3.ONE, Vec3.ZERO), box("wheel-2", Vec3.ONE, v(2, 0, 0))))
                .update("cart", group -> Scenes.turned(group.withWhole(true), 30));

        assertThat(counts(cart, false)).containsExactly("1 cart");
        assertThat(rows(cart, false).get(0).size().distanceTo(v(3, 1, 1))).isLessThan(1e-9);
        assertThat(counts(cart, true)).containsExactly("1 cart", "2 cart › wheel");
    }

    @Test
    void wallsAndFloorsHaveLengthsAndAreasAtTheirScale() throws IOException {
        Path file = Files.writeString(folder.resolve("s.json"), """
                {"format": "skewer-scene", "version": 2, "objects": [
                 {"id": "w", "shape": "wall", "path": [[0,0],[10,0],[10,-4]], "height": 3, "scale": [2, 1, 1], "openings": [
                  {"segment": 0, "at": 3, "width": 2, "height": 2}, {"segment": 0, "at": 4, "width": 2, "height": 5}]},
                 {"id": "f", "shape": "slab", "outline": [[0,0],[10,0],[10,-4],[0,-4]], "holes": [[[1,-1],[2,-1],[2,-3],[1,-3]]],
                  "height": 0.2, "scale": [2, 1, 1]}]}""");

        List<PartRow> rows = rows(
                SceneFiles.open(file, ReadOptions.NONE, Progress.NONE).scene().objects(), false);

        assertThat(rows.get(0).length()).isCloseTo(24, within(1e-9));
        assertThat(rows.get(0).area()).isCloseTo(24 * 3 - 2 * (2 + 6), within(1e-9));
        assertThat(rows.get(1).area()).isCloseTo(76, within(1e-9));
    }

    @Test
    void namesStayTextInBothSpreadsheets() throws IOException {
        List<PartRow> rows =
                rows(tree(noted(box("a", v(1.2, 1, 1), Vec3.ZERO).withName("=1+x 棚"), "Name", "007")), false);

        PartsFiles.write(folder.resolve("p.csv"), rows, "", LengthUnit.MILLIMETRES);
        PartsFiles.write(folder.resolve("p.xlsx"), rows, "", LengthUnit.MILLIMETRES);

        assertThat(Files.readAllLines(folder.resolve("p.csv")))
                .containsExactly(
                        "\uFEFFname,quantity,kind,part of,width (mm),height (mm),depth (mm),total length (mm),total area (m2),component,Name (note)",
                        "'=1+x 棚,1,box,,1200,1000,1000,,,,007");
        try (Workbook book =
                StreamingReader.builder().open(folder.resolve("p.xlsx").toFile())) {
            Iterator<Row> lines = book.getSheetAt(0).iterator();
            lines.next();
            Row row = lines.next();
            assertThat(row.getCell(0).getStringCellValue()).isEqualTo("=1+x 棚");
            assertThat(row.getCell(4).getCellType()).isEqualTo(CellType.NUMERIC);
            assertThat(row.getCell(4).getNumericCellValue()).isEqualTo(1200);
            assertThat(row.getCell(10).getStringCellValue()).isEqualTo("007");
        }
        assertThat(counts(open(folder.resolve("p.csv")), false)).containsExactly("1 =1+x 棚");
    }

    @Test
    void eachLineOfAListKeepsItsNameAndQuantityThroughAnyConversion() throws IOException {
        Hierarchy objects = open(Files.writeString(folder.resolve("list.csv"), """
                name,qty,length,width,height
                Carton 4711,12,1,1,1
                Carton 4712,7,1,1,1
                Carton 4713,1,1,1,1
                Shelf,3,1,1,1
                Shelf 1,1,1,1,1
                Shelf 2,1,1,1,1
                Tray (B.),2,1,1,1
                """));

        for (String name : List.of("s.json", "back.csv", "again.json")) {
            SceneFiles.export(Scene.of(objects), folder.resolve(name), null, Progress.NONE);
            objects = open(folder.resolve(name));
            assertThat(counts(objects, false))
                    .containsExactly(
                            "12 Carton 4711",
                            "7 Carton 4712",
                            "1 Carton 4713",
                            "3 Shelf",
                            "1 Shelf 1",
                            "1 Shelf 2",
                            "2 Tray (B.)");
        }
    }

    @Test
    void articleNumbersStayApartInAListWithPositionsOrIdsAndARunningNumberDoesNot() throws IOException {
        Path placed = Files.writeString(folder.resolve("placed.csv"), """
                id,name,x,y,z,width,height,depth
                ,Carton 4711,0,0,0,1,1,1
                ,Carton 4712,2,0,0,1,1,1
                a,Carton 4713,4,0,0,1,1,1
                b,Carton 4714,6,0,0,1,1,1
                ,Rack 1,8,0,0,1,1,1
                ,Rack 2,9,0,0,1,1,1
                """);

        assertThat(counts(open(placed), false))
                .containsExactly("1 Carton 4711", "1 Carton 4712", "1 Carton 4713", "1 Carton 4714", "2 Rack");
    }

    @Test
    void aCopyOfAnArticleIsThatArticleAndOtherCopiesAreOneKind() throws IOException {
        Hierarchy list = open(Files.writeString(
                        folder.resolve("l.csv"), "name,length,width,height\nCarton 4711,1,1,1\nPallet,1,1,1\n"))
                .add(box("p", Vec3.ONE, Vec3.ZERO).withName("Post 2500"), null);

        Hierarchy twice = Creation.insert(list)
                .apply(new Snapshot(Scene.of(list), Selection.NONE))
                .objects();

        assertThat(counts(twice, false)).containsExactly("2 Carton 4711", "2 Pallet", "2 Post");
    }

    @Test
    void stretchedInstancesCountAtTheirSizeHoweverTheyAreMirroredAndNested() throws IOException {
        Hierarchy objects = open(Files.writeString(folder.resolve("s.json"), """
                {"format": "skewer-scene", "version": 2, "components": [
                  {"id": "bay", "objects": [
                    {"id": "w", "shape": "wall", "path": [[0,0],[6,0]], "height": 2},
                    {"id": "f", "shape": "slab", "outline": [[0,0],[6,0],[6,2],[0,2]], "height": 0.2}]},
                  {"id": "turned", "objects": [{"id": "i", "shape": "instance", "of": "bay", "rotation": [0, 90, 0]}]}],
                 "objects": [
                  {"id": "plain", "shape": "instance", "of": "bay", "rotation": [0, 33, 0]},
                  {"id": "mirrored", "shape": "instance", "of": "bay", "scale": [-1, 1, 1]},
                  {"id": "long", "shape": "instance", "of": "bay", "scale": [-3, 1, 1]},
                  {"id": "g", "shape": "group", "scale": [1, 1, 2], "children": [
                    {"id": "deep", "shape": "instance", "of": "turned", "scale": [1, 1.5, 1]}]}]}"""));

        List<PartRow> rows = rows(objects, true);
        List<PartRow> walls =
                rows.stream().filter(row -> row.kind().equals("wall")).toList();

        assertThat(rows.get(0).quantity()).isEqualTo(4);
        assertThat(rows.get(0).notes()).containsEntry("scales", "2 at 1 × 1 × 1, 1 at 3 × 1 × 1, 1 at 2 × 1.5 × 1");
        assertNear(rows.get(1).size(), objects.boundsOf(objects.get("deep")).size(), 1e-9);
        assertThat(walls).extracting(PartRow::quantity).containsExactly(2L, 1L, 1L);
        assertThat(walls.stream().mapToDouble(PartRow::length).sum()).isCloseTo(6 + 6 + 18 + 12, within(1e-9));
        assertThat(walls.stream().mapToDouble(PartRow::area).sum()).isCloseTo(12 + 12 + 36 + 36, within(1e-9));
        assertThat(rows.stream()
                        .filter(row -> row.kind().equals("slab"))
                        .mapToDouble(PartRow::area)
                        .sum())
                .isCloseTo(12 + 12 + 36 + 24, within(1e-9));
    }

    private static Hierarchy open(Path file) throws IOException {
        return SceneFiles.open(file, Progress.NONE).scene().objects();
    }
}
