package dev.skewer.output.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.document.Scene;
import dev.skewer.output.render.Overview;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebPageTest {
    @TempDir
    Path folder;

    @Test
    void cancellingLeavesTheOldFile() throws IOException {
        Scene scene =
                SceneFiles.open(ClientScene.writtenIn(folder), Progress.NONE).scene();
        Path page = Files.writeString(folder.resolve("out.html"), "old");
        assertThatThrownBy(() ->
                        WebPage.write(scene, new PageSettings("", LengthUnit.METRES, Set.of(), true), page, share -> {
                            if (share > 0.5) {
                                throw new CancellationException();
                            }
                        }))
                .isInstanceOf(CancellationException.class);
        assertThat(page).hasContent("old");
    }

    @ParameterizedTest
    @CsvSource({"house, 2.78", "room, 2.58", "warehouse, 5.98", "game-level,", "three-boxes,"})
    void aBuildingOpensCutJustUnderItsCeilingAndNothingElseIsCut(String sample, Double cut) {
        Overview overview =
                new Overview(SceneFiles.open(Path.of("sample-scenes", sample + ".skewer.json"), Progress.NONE)
                        .scene()
                        .objects());
        Double found = overview.cutThrough(overview.first());
        assertThat(found == null ? null : Math.rint(100 * found) / 100).isEqualTo(cut);
    }
}
