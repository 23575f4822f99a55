package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.app.Main;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SafeFileTest extends FileTest {
    /** Saves two scenes over one file in turn, until it is killed. */
    static final class Saver {
        private Saver() {}

        /** Each takes several writes. They are built, since reading a file would be most of each process's work. */
        static List<Scene> scenes() {
            return List.of(cubes(500), cubes(1000));
        }

        private static Scene cubes(int count) {
            return Scene.of(Layouts.flat(IntStream.range(0, count)
                    .mapToObj(number -> Layouts.cube("cube-" + number, number, count, 0))
                    .toArray(SceneObject[]::new)));
        }

        public static void main(String[] args) throws IOException {
            List<Scene> scenes = scenes();
            for (int i = 0; ; i++) {
                SceneFiles.save(scenes.get(i % 2), Path.of(args[0]), null, Progress.NONE);
                if (i == 0) {
                    System.out.println("saving");
                }
            }
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @Test
    void aProcessKilledWhileSavingLeavesAWholeFile() throws Exception {
        Path file = folder.resolve("s.json");
        List<Scene> whole = Saver.scenes();
        Random random = new Random(1);
        int killedMidSave = 0;
        for (int kill = 0; kill < 20; kill++) {
            Process saver = jvm(List.of(), Saver.class, file).start();
            try (BufferedReader said = saver.inputReader()) {
                assertThat(said.lines().anyMatch("saving"::equals)).isTrue();
                Thread.sleep(random.nextInt(40));
            } finally {
                saver.destroyForcibly().waitFor();
            }
            assertThat(open(file).scene()).isIn(whole);
            killedMidSave += files().size() - 1;
        }

        assertThat(killedMidSave).as("kills that left a draft").isPositive();
        SafeFile.writeText(file, out -> out.write("tidy"));
        assertThat(files()).containsExactly(file);
    }

    @Test
    void aWriteThatTheSystemCutsShortLeavesTheOldFile() throws Exception {
        Path file = write("out.json", "old");
        Path large = write("large.json", resource("/sample-scenes/warehouse.skewer.json"));
        List<String> limited = List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh");

        assertThat(failedConvert(limited, large, file)).contains("out.json: not written");
        assertThat(files()).containsExactlyInAnyOrder(file, large);
    }

    @Test
    void aFullDiskLeavesTheOldFile() throws IOException {
        Path file = write("s.json", "old");

        assertThatThrownBy(() -> SafeFile.write(file, stream -> {
                    stream.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": not written: No space left on device");
        assertThat(file).hasContent("old");
        assertThat(files()).containsExactly(file);
    }

    @Test
    void aReadOnlyFileOrFolderIsLeftAlone() throws Exception {
        Path scene = write("s.json", sceneOf("{}"));
        Path readOnly = write("a.json", "old");
        Files.setPosixFilePermissions(readOnly, PosixFilePermissions.fromString("r--r--r--"));
        Path shutIn = write("shut/b.json", "old");
        Files.setPosixFilePermissions(shutIn.getParent(), PosixFilePermissions.fromString("r-xr-xr-x"));
        // Permissions bind root only once it gives up the right to pass them by.
        List<String> asUser = Files.isWritable(readOnly)
                ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
                : List.of();

        assertThat(failedConvert(asUser, scene, readOnly)).contains("the file is read-only");
        assertThat(failedConvert(asUser, scene, shutIn)).contains("the folder is read-only");
    }

    /** Converts in a process started through {@code wrapper}, which must fail and leave {@code to} as it was. */
    private static String failedConvert(List<String> wrapper, Path from, Path to) throws Exception {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(jvm(List.of("-XX:-UsePerfData"), Main.class, "convert", from, to)
                .command());
        Process convert = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = String.join("\n", convert.inputReader().lines().toList());
        assertThat(convert.waitFor()).as(said).isEqualTo(2);
        assertThat(to).hasContent("old");
        return said;
    }

    @Test
    void permissionsAndLinksStay() throws IOException {
        Path real = write("real/s.json", "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("real/s.json"));

        SafeFile.writeText(link, out -> out.write("new"));

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aStampChangesWithTheFileAndOnlyThen() throws IOException {
        Path file = write("s.json", "one");
        FileStamp stamp = FileStamp.of(file);

        assertThat(FileStamp.of(file)).isEqualTo(stamp);
        SafeFile.writeText(file, out -> out.write("two"));
        assertThat(FileStamp.of(file)).isNotEqualTo(stamp);
        Files.delete(file);
        assertThat(FileStamp.of(file)).isEqualTo(FileStamp.ABSENT);
    }
}
