package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Settings, recovery, and the folders they live in. */
class UserFilesTest extends FileTest {
    private String homeBefore;

    /** An editor with unsaved work, which waits to be killed. */
    static final class Editor {
        private Editor() {}

        public static void main(String[] args) throws IOException {
            try (Recovery recovery = Recovery.start()) {
                recovery.write(Samples.all().get(0).open().scene(), Path.of(args[0]), null);
                System.out.println(Recovery.abandoned().size() + " abandoned");
                System.in.readAllBytes();
            }
        }
    }

    @BeforeEach
    void moveHome() {
        homeBefore = System.setProperty("skewer.home", folder.toString());
    }

    @AfterEach
    void restoreHome() {
        System.getProperties().compute("skewer.home", (key, value) -> homeBefore);
    }

    @Test
    void workIsOfferedOnlyOnceItsEditorHasDied() throws Exception {
        Path original = folder.resolve("hall.json");
        Process editor =
                jvm(List.of("-Dskewer.home=" + folder), Editor.class, original).start();
        try {
            assertThat(editor.inputReader().lines().anyMatch("0 abandoned"::equals))
                    .isTrue();
            assertThat(Recovery.abandoned()).isEmpty();
        } finally {
            editor.toHandle().destroyForcibly();
            editor.waitFor();
        }

        Recovery.Abandoned work = Recovery.abandoned().get(0);
        assertThat(work.originalFile()).isEqualTo(original);
        assertThat(work.open(Progress.NONE).scene())
                .isEqualTo(Samples.all().get(0).open().scene());
        work.discard();
        assertThat(Recovery.abandoned()).isEmpty();
        assertThat(UserFolders.recovery()).isEmptyDirectory();
    }

    @Test
    void clearedWorkIsNotOfferedAndALateWriteDoesNotBringItBack() throws IOException {
        Recovery recovery = Recovery.start();
        recovery.write(Scene.EMPTY, null, null);
        recovery.clear();
        recovery.close();
        recovery.write(Scene.EMPTY, null, null);

        assertThat(UserFolders.recovery()).isEmptyDirectory();
    }

    @Test
    void recoveredWorkFindsItsModels() throws IOException {
        write("project/m.obj", TRIANGLE_OBJ);
        Scene scene = open("project/s.json", sceneOf("{\"shape\": \"model\", \"source\": \"m.obj\"}"))
                .scene();
        try (Recovery recovery = Recovery.start()) {
            recovery.write(scene, null, folder.resolve("project"));
        }

        Recovery.Abandoned work = Recovery.abandoned().get(0);
        assertThat(work.originalFile()).isNull();
        assertThat(onlyMesh(work.open(Progress.NONE))).isNotNull();
    }

    @Test
    void aMissingModelsPathStillLeadsToItsPlaceAfterSaveAsAndARecovery() throws IOException {
        Scene scene = open("site/s.json", sceneOf("{\"shape\": \"model\", \"source\": \"kit/m.obj\"}"))
                .scene();
        Path savedAs = write("offers/2/s.json", "");
        try (Recovery recovery = Recovery.start()) {
            recovery.write(scene, savedAs, folder.resolve("site"));
        }

        Scene recovered = Recovery.abandoned().get(0).open(Progress.NONE).scene();
        SceneFiles.save(recovered, savedAs, savedAs.getParent(), Progress.NONE);
        write("site/kit/m.obj", TRIANGLE_OBJ);

        assertThat(savedAs).content().contains("\"../../site/kit/m.obj\"");
        assertThat(onlyMesh(open(savedAs))).isNotNull();
    }

    @Test
    void readsTheRecoveryAndSettingsOfVersionOne() throws IOException {
        write("recovery/a.skewer.json", resource("version-1/recovery/left-by-a-crash.skewer.json"));
        write("settings.properties", resource("version-1/settings.properties"));

        Recovery.Abandoned work = Recovery.abandoned().get(0);
        assertThat(work.originalFile()).isEqualTo(Path.of("/projects/hall.skewer.json"));
        assertThat(work.open(Progress.NONE)
                        .scene()
                        .objects()
                        .get("unsaved")
                        .worldFromLocal()
                        .origin())
                .isEqualTo(new Vec3(1, 2, 3));
        assertThat(Settings.load().get("theme", "dark")).isEqualTo("light");
        assertThat(Settings.load().get("recent.1", "")).isEqualTo("/projects/Küche.skewer.json");
    }

    @Test
    void settingsKeepWhatTheyDoNotKnowAndSurviveDamage() throws IOException {
        Path file = write("settings.properties", "version=7\nfuture=kept\nbroken=\\u12\n\0\0\0\ntheme=light\n");
        Settings first = Settings.load();
        Settings second = Settings.load();
        first.put("layout", "a=b\nc");
        first.save();
        second.put("theme", "dark");
        second.save();

        assertThat(Files.readAllLines(file))
                .containsExactly("future=kept", "layout=a\\=b\\nc", "theme=dark", "version=7");
        assertThat(Settings.load().get("layout", "")).isEqualTo("a=b\nc");
    }

    @Test
    void recentFilesAreTheLatestTenWithoutRepeats() throws IOException {
        Settings settings = Settings.load();
        for (int i : new int[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5}) {
            settings.addRecent(folder.resolve(i + ".json"));
        }
        settings.save();

        assertThat(Settings.load().recentFiles())
                .map(file -> file.getFileName().toString().replace(".json", ""))
                .containsExactly("5", "10", "9", "8", "7", "6", "4", "3", "2", "1");
    }

    @Test
    void foldersAreEachSystemsUsualOnes() {
        Path home = Path.of("/u");

        assertThat(UserFolders.on(
                        OperatingSystem.LINUX, home, Map.of("XDG_CONFIG_HOME", "/c", "XDG_STATE_HOME", "relative")))
                .isEqualTo(new UserFolders.Places(
                        Path.of("/c/skewer"),
                        Path.of("/u/.local/state/skewer/recovery"),
                        Path.of("/u/.local/state/skewer/logs")));
        assertThat(UserFolders.on(OperatingSystem.MACOS, home, Map.of()).settings())
                .isEqualTo(Path.of("/u/Library/Application Support/Skewer"));
        assertThat(UserFolders.on(OperatingSystem.WINDOWS, home, Map.of("LOCALAPPDATA", "/l"))
                        .recovery())
                .isEqualTo(Path.of("/l/Skewer/recovery"));
    }
}
