package dev.skewer.formats.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.skewer.base.OperatingSystem;
import dev.skewer.base.RunningOn;
import dev.skewer.base.jobs.Progress;
import dev.skewer.cli.Skewer;
import dev.skewer.formats.FileTest;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.formats.text.LocalPaths;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Network shares are tried in a file system that is held in memory, and has the paths of Windows. */
@ExtendWith(RunningOn.class)
class WindowsFilesTest {
    private final FileSystem disks = Jimfs.newFileSystem(Configuration.windows().toBuilder()
            .setRoots("C:\\", "\\\\office\\plans\\", "\\\\office\\private\\", "\\\\stranger\\plans\\")
            .build());
    private final List<Long> pauses = new ArrayList<>();

    @AfterEach
    void closeDisks() throws IOException {
        disks.close();
    }

    private Path write(String name, String text) throws IOException {
        Path file = disks.getPath(name);
        Files.createDirectories(LocalPaths.folderOf(file));
        return Files.writeString(file, text);
    }

    private Loaded openNaming(String source, String sceneFile) throws IOException {
        String model = "{\"shape\": \"model\", \"source\": " + JsonLine.quoted(source) + "}";
        return SceneFiles.open(write(sceneFile, FileTest.sceneOf(model)), Progress.NONE);
    }

    @Test
    void aModelImportedFromAShareIsFoundAgainByASceneSavedThere() throws IOException {
        Path model = write("//office/plans/hall/kit/rack.obj", FileTest.TRIANGLE_OBJ);
        Path saved = disks.getPath("//office/plans/hall/hall.skewer.json");

        SceneFiles.save(SceneFiles.open(model, Progress.NONE).scene(), saved, null, Progress.NONE);

        assertThat(Files.readString(saved)).contains("\"kit/rack.obj\"");
        assertThat(SceneFiles.open(saved, Progress.NONE).warnings()).isEmpty();
    }

    @Test
    void anUnderlayOnAShareIsSavedRelativeToTheScene() throws IOException {
        write("//office/plans/hall/plan.dxf", "unread");
        Path file = write(
                "//office/plans/hall/a.json",
                "{\"format\": \"skewer-scene\", \"version\": 2, \"objects\": [], \"underlays\": [{\"id\": \"plan\", \"source\": \"plan.dxf\"}]}");
        Path copy = disks.getPath("//office/plans/b.json");

        SceneFiles.save(SceneFiles.open(file, Progress.NONE).scene(), copy, LocalPaths.folderOf(file), Progress.NONE);

        assertThat(Files.readString(copy)).contains("\"hall/plan.dxf\"");
    }

    @Test
    void aCopiedModelIsPastedWholeIntoASceneOnItsShare() throws IOException {
        Path folder = LocalPaths.folderOf(write("//office/plans/rack.obj", FileTest.TRIANGLE_OBJ));
        String copied =
                SceneText.write(openNaming("rack.obj", "//office/plans/a.json").scene(), folder);

        assertThat(copied).contains("//office/plans/rack.obj");
        assertThat(SceneText.read(copied, folder).warnings()).isEmpty();
        assertThat(SceneText.read(copied, disks.getPath("C:/")).warnings())
                .singleElement()
                .asString()
                .contains("on a network");
    }

    @Test
    void aSceneReachesOnlyTheShareThatItIsOn() throws IOException {
        for (String share : List.of("//office/plans/", "//office/private/", "//stranger/plans/")) {
            write(share + "rack.obj", FileTest.TRIANGLE_OBJ);
        }
        String onShare = "//office/plans/hall/a.json";

        assertThat(openNaming("\\\\office\\plans\\rack.obj", onShare).warnings())
                .isEmpty();
        assertThat(openNaming("//office/plans/gone.obj", onShare).warnings())
                .singleElement()
                .asString()
                .contains("is missing");
        for (Loaded refused : List.of(
                openNaming("//office/private/rack.obj", onShare),
                openNaming("\\\\stranger\\plans\\rack.obj", onShare),
                openNaming("smb://office/plans/rack.obj", onShare),
                openNaming("//office/plans/rack.obj", "C:/a.json"))) {
            assertThat(refused.warnings()).singleElement().asString().contains("on a network");
        }
    }

    private void move(FileSystemException refusal, int refusals) throws IOException {
        RetriedMove.run(
                () -> {
                    if (pauses.size() < refusals) {
                        throw refusal;
                    }
                },
                pauses::add);
    }

    @Test
    void aBlockedMoveIsTriedUntilTheFileIsFree() throws IOException {
        RunningOn.system(OperatingSystem.WINDOWS);
        move(new AccessDeniedException("a.json"), 3);

        assertThat(pauses).containsExactly(10L, 20L, 40L);
    }

    @Test
    void aMoveThatStaysBlockedSaysWhyAfterFiveSeconds() {
        RunningOn.system(OperatingSystem.WINDOWS);

        assertThatThrownBy(() -> move(new FileSystemException("a.json", null, "in use"), 99))
                .hasMessage("another program may have it open (in use)");
        assertThat(pauses.stream().mapToLong(Long::longValue).sum()).isBetween(5000L, 6000L);
    }

    @Test
    void aRefusalThatWaitingCannotMendIsReportedAtOnce() {
        RunningOn.system(OperatingSystem.WINDOWS);
        assertThatThrownBy(() -> move(new NoSuchFileException("a.json"), 1)).isInstanceOf(NoSuchFileException.class);
        RunningOn.system(OperatingSystem.LINUX);
        assertThatThrownBy(() -> move(new AccessDeniedException("a.json"), 1))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(pauses).isEmpty();
    }

    @Test
    void aTableWithAccentsHasAByteOrderMarkForExcel() throws IOException {
        assertThat(marked("Tür")).isEqualTo("\uFEFFname\r\nTür\r\n");
        assertThat(marked("Door")).isEqualTo("name\r\nDoor\r\n");
    }

    @Test
    void aScanOfThingsWithAccentsHasItToo(@TempDir Path place) throws IOException {
        Path scene = Files.writeString(place.resolve("s.json"), """
                {"format": "skewer-scene", "version": 2, "objects": [{"id": "tür", "size": [4, 4, 4]}],
                 "scanners": [{"id": "s", "position": [3, 0, 0], "range": [0.1, 9], "azimuth": {"from": 0, "to": 270, "step": 90}}]}""");
        String[] args = {
            "scan",
            scene.toString(),
            "--scanner",
            "s",
            "--out",
            place.resolve("s.csv").toString()
        };

        assertThat(Skewer.run(args, null)).isZero();
        assertThat(Files.readString(place.resolve("s.csv")))
                .startsWith("\uFEFFazimuth,")
                .contains(",tür,");
    }

    private static String marked(String name) throws IOException {
        StringWriter out = new StringWriter();
        List<List<?>> rows = List.of(List.of("name"), List.of(name));
        CsvWriter.write(rows, out);
        return out.toString();
    }
}
