package dev.skewer.parts;

import static dev.skewer.analysis.Scenes.box;
import static dev.skewer.analysis.Scenes.instance;
import static dev.skewer.analysis.Scenes.tree;
import static dev.skewer.analysis.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.analysis.Scenes;
import dev.skewer.concurrent.Progress;
import dev.skewer.fields.Extras;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.SceneFiles;
import dev.skewer.io.text.ReadOptions;
import dev.skewer.scene.Component;
import dev.skewer.scene.Components;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Role;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.UserData;
import dev.skewer.units.LengthUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsListTest {
    @TempDir
    Path folder;

    private static List<PartRow> rows(Hierarchy objects, boolean inside) {
        return PartsList.of(objects, inside, Progress.NONE);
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

        PartsFiles.write(folder.resolve("p.csv"), rows, LengthUnit.MILLIMETRES);
        PartsFiles.writeForExcel(folder.resolve("excel.csv"), rows, LengthUnit.MILLIMETRES);
        assertThat(Files.readString(folder.resolve("excel.csv")))
                .isEqualTo("\uFEFF" + Files.readString(folder.resolve("p.csv")));
        PartsFiles.write(folder.resolve("p.xlsx"), rows, LengthUnit.MILLIMETRES);

        assertThat(Files.readAllLines(folder.resolve("p.csv")))
                .containsExactly(
                        "name,quantity,kind,part of,width (mm),height (mm),depth (mm),total length (mm),total area (m2),component,Name (note)",
                        "'=1+x 棚,1,box,,1200,1000,1000,,,,007");
        try (ReadableWorkbook book =
                new ReadableWorkbook(folder.resolve("p.xlsx").toFile())) {
            Row row = book.getFirstSheet().read().get(1);
            assertThat(row.getCell(0).asString()).isEqualTo("=1+x 棚");
            assertThat(row.getCell(4).asNumber()).isEqualByComparingTo("1200");
            assertThat(row.getCell(10).asString()).isEqualTo("007");
        }
    }
}
