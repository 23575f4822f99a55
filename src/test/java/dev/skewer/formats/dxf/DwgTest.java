package dev.skewer.formats.dxf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Drawings;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.Underlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shell script stands in for dwg2dxf, and a DXF behind a DWG's signature for the drawing. */
class DwgTest {
    private static final String CONVERTS = "tail -n +2 \"$3\" > \"$2\"";

    @TempDir
    Path folder;

    private Path dwg;

    @BeforeEach
    void writeTheDrawing() throws IOException {
        Path dxf = Drawings.dxf(folder.resolve("plan.dxf"), List.of(new double[] {0, 0, 8000, 0, 8000, 5000}));
        dwg = Files.writeString(folder.resolve("-o ground floor.DWG"), "AC1015\n" + Files.readString(dxf));
    }

    @AfterEach
    void nothingIsLeftBehind() throws IOException {
        System.clearProperty(DwgConverter.PROPERTY);
        if (Files.exists(folder.resolve("scratch"))) {
            assertThat(Path.of(Files.readString(folder.resolve("scratch")).strip()))
                    .doesNotExist();
        }
    }

    private String install(String script) throws IOException {
        Path program = Files.writeString(
                folder.resolve("dwg2dxf"), "#!/bin/sh\npwd > '" + folder.resolve("scratch") + "'\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        System.setProperty(DwgConverter.PROPERTY, program.toString());
        return program.toString();
    }

    private static Loaded open(Path file) {
        return UnderlayFiles.withContent(SceneFiles.open(file, Progress.NONE), Progress.NONE);
    }

    @Test
    void itOpensAsAnUnderlayAndAgainWithItsScene() throws IOException {
        install(CONVERTS);
        Path saved = folder.resolve("scene.json");
        SceneFiles.save(open(dwg).scene(), saved, folder, Progress.NONE);

        Underlay underlay = open(saved).scene().underlays().get(0);

        assertThat(saved).content().contains("\"-o ground floor.DWG\"");
        assertThat(underlay.bounds().size()).isEqualTo(new Vec3(8, 0, 5));
        assertThat(DxfUnits.statedBy(underlay.file().source())).isEqualTo(DxfUnits.numberOf(0.001));
    }

    @Test
    void itsLayersAreListedWhateverItsExtension() throws IOException {
        install(CONVERTS);
        for (Path file : List.of(dwg, Files.copy(dwg, folder.resolve("misnamed.dxf")))) {
            DxfReader.Summary summary = DxfReader.summarize(Source.of(file, Progress.NONE, new Warnings()));

            assertThat(summary.layers()).anyMatch(layer -> layer.name().equals("WALLS") && layer.length() == 13_000);
        }
    }

    @Test
    void whatTheProgramSkippedIsAWarning() throws IOException {
        install("echo 'ERROR: Preview overflow' >&2; echo 'ERROR: Invalid EED size' >&2; " + CONVERTS);

        assertThat(open(dwg).warnings()).anyMatch(warning -> warning.contains("Invalid EED size"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo "ERROR: Invalid DWG" >&2; exit 1 | dwg2dxf could not read it ("Invalid DWG")
            cp "$3" "$2"; kill -KILL $$           | dwg2dxf could not read it;
            exit 0                                | dwg2dxf could not read it;
            echo garbage > "$2"                   | in the DXF that dwg2dxf made of it:
            cp "$3" "$2"                          | in the DXF that dwg2dxf made of it:
            touch "$2"                            | in the DXF that dwg2dxf made of it: the file is empty
            """)
    void aFailureIsToldOfTheDwg(String script, String message) throws IOException {
        install(script);

        assertThatThrownBy(() -> open(dwg)).isInstanceOf(UserError.class).hasMessageStartingWith(dwg + ": " + message);
    }

    @Test
    void withoutTheProgramTheMessageSaysWhatToInstallAndASceneStillOpens() throws IOException {
        install(CONVERTS);
        Path saved = folder.resolve("scene.json");
        SceneFiles.save(open(dwg).scene(), saved, folder, Progress.NONE);
        Files.delete(folder.resolve("dwg2dxf"));

        assertThatThrownBy(() -> open(dwg)).hasMessageContaining("install LibreDWG");
        assertThat(open(saved).warnings()).singleElement().asString().contains("install LibreDWG", "it is kept");
    }

    @Test
    void aHangIsStoppedAtTheLimitOrWhenCancelled() throws Exception {
        DwgConverter converter = new DwgConverter(install("sleep 600 & wait"), Duration.ofSeconds(1));
        List<ProcessHandle> sleeping = new ArrayList<>();
        Progress cancelOnceAsleep = share -> {
            ProcessHandle.current()
                    .descendants()
                    .filter(child -> child.info().commandLine().orElse("").endsWith("sleep 600"))
                    .forEach(sleeping::add);
            if (!sleeping.isEmpty()) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> converter.convert(Source.of(dwg, Progress.NONE, new Warnings()), Source::size))
                .hasMessageContaining("did not finish in 1 second");
        assertThatThrownBy(() -> SceneFiles.open(dwg, cancelOnceAsleep)).isInstanceOf(CancellationException.class);
        // One that has ended has no command line, even before it is reaped.
        for (int tries = 0; tries < 100 && sleeping.get(0).info().commandLine().isPresent(); tries++) {
            Thread.sleep(50);
        }
        assertThat(sleeping.get(0).info().commandLine().orElse("")).doesNotContain("600");
    }
}
