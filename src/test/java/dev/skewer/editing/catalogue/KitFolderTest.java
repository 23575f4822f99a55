package dev.skewer.editing.catalogue;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.SceneText;
import dev.skewer.formats.Settings;
import dev.skewer.geometry.Axis;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitFolderTest {
    /** 200 wide, 100 along Y and 300 along Z, and far from its origin. */
    private static final String WEDGE = "v 1000 0 50\nv 1200 0 50\nv 1000 100 350\nf 1 2 3\n";

    @TempDir
    Path folder;

    @AfterEach
    void leaveHome() {
        System.clearProperty("skewer.home");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private static Hierarchy firstIn(KitFolder kit) {
        return FolderListing.of(kit, Progress.NONE)
                .items()
                .get(0)
                .source()
                .load(Progress.NONE)
                .scene()
                .objects();
    }

    @Test
    void itListsScenesAndModelsAtAnyDepthAndNothingElse() throws IOException {
        for (String name : List.of(
                "wall-10.obj",
                "deep/er/Wall-2.OBJ",
                "door.obj",
                "door.stl",
                "door.mtl",
                "colours.png",
                "manifest.json",
                ".git/x.obj",
                "._door.obj")) {
            write(name, WEDGE);
        }
        write("room.json", "{\"format\": \"skewer-scene\", \"version\": 1}");
        Files.createSymbolicLink(folder.resolve("deep/round"), folder);

        assertThat(FolderListing.of(KitFolder.at(folder), Progress.NONE).items())
                .extracting(CatalogueItem::name)
                .containsExactly("door.obj", "door.stl", "room", "Wall-2", "wall-10");
        assertThat(FolderListing.of(KitFolder.at(folder.resolve("gone")), Progress.NONE)
                        .note())
                .contains("not there");
    }

    @Test
    void aModelBecomesAComponentInTheFoldersUnitAxesAndScaleAndStandsOnItsOrigin() throws IOException {
        write("wedge.obj", WEDGE);

        Hierarchy thing = firstIn(new KitFolder(folder, Optional.of(Unit.CENTIMETRE), Optional.of(Axis.Z), 2));

        assertThat(Things.assemblyOf(thing).component().name()).isEqualTo("wedge");
        assertNear(Things.assemblyOf(thing).bounds().min(), v(-2, 0, -1), 1e-9);
        assertNear(Things.assemblyOf(thing).bounds().max(), v(2, 6, 1), 1e-9);
    }

    @Test
    void aSceneTakesOnlyTheScaleAndFindsItsModelsFromAnywhere() throws IOException {
        write("models/wedge.obj", WEDGE);
        write("a.skewer.json", """
                {"format": "skewer-scene", "version": 2,
                 "components": [{"id": "a", "objects": [{"id": "m", "shape": "model", "source": "models/wedge.obj"}]}],
                 "objects": [{"id": "one", "shape": "instance", "of": "a"}, {"id": "two", "shape": "instance", "of": "a", "position": [200, 0, 0]}]}""");

        Hierarchy thing = firstIn(new KitFolder(folder, Optional.of(Unit.MILLIMETRE), Optional.of(Axis.Z), 0.01));

        assertNear(
                SceneText.read(SceneText.write(Scene.of(thing), null))
                        .scene()
                        .bounds()
                        .size(),
                v(4, 1, 3),
                1e-9);
    }

    @Test
    void aSavedRackKeepsItsNumbersEditable() throws IOException {
        write("rack.skewer.json", SceneText.write(Scene.of(Things.of(new PalletRacking())), null));

        assertThat(ParameterEdits.recipeOf(Things.assemblyOf(firstIn(KitFolder.at(folder)))))
                .contains(new PalletRacking());
    }

    @Test
    void anEmptySceneIsRefusedByName() throws IOException {
        write("void.skewer.json", "{\"format\": \"skewer-scene\", \"version\": 1}");

        assertThatThrownBy(() -> firstIn(KitFolder.at(folder)))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("void.skewer.json", "nothing");
    }

    @Test
    void twoWindowsKeepEachOthersFoldersAndADamagedLineKeepsItsFolder() {
        System.setProperty("skewer.home", folder.toString());
        KitFolder odd = new KitFolder(folder.resolve("a = b: #1"), Optional.of(Unit.INCH), Optional.of(Axis.Z), 0.125);
        KitFolder dropped = KitFolder.at(folder.resolve("b"));
        Settings first = Settings.load();
        Settings second = Settings.load();
        odd.rememberIn(first);
        dropped.rememberIn(first);
        first.save();
        second.put("catalogue.folder." + folder.resolve("c"), "furlong W NaN");
        second.save();
        dropped.forgetIn(first);
        first.save();
        second.save();

        assertThat(KitFolder.allIn(Settings.load())).containsExactly(odd, KitFolder.at(folder.resolve("c")));
    }
}
