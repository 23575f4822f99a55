package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.tools.ViewState;
import dev.skewer.formats.Sample;
import dev.skewer.formats.Samples;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.ui.actions.ShortcutSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class SamplesInTheWindowTest {
    @Test
    void everySampleOpensAndItsProbesAreAnswered(@TempDir Path home) {
        try (Driver driver = new Driver(home, 1360, 840)) {
            for (Sample sample : Samples.all()) {
                driver.run(() -> driver.window.documents.openSample(sample));
                assertThat(Driver.get(driver.stage::getTitle)).isEqualTo(sample.title() + " - Skewer");
                assertThat(Driver.get(driver.window.analysis.answers::get).values())
                        .hasSameSizeAs(driver.state().scene().probes())
                        .allMatch(answer -> answer.error() == null);
            }
        }
    }

    @Test
    void aPinnedRayListsWhatItRunsThroughAndFollowsEdits(@TempDir Path home) {
        try (Driver driver = new Driver(home, 1360, 840)) {
            driver.run(() -> driver.window.documents.openSample(Samples.all().get(1)));
            driver.command("draw probes");
            Pixel pixel = Driver.get(() -> busiestPixel(driver.viewState));
            driver.click(driver.onScreen(pixel));
            List<Hit<String>> hits = Driver.get(driver.window.inspection.listed::get)
                    .orElseThrow()
                    .hits();
            driver.type("p");
            Vec3 middle = hits.get(0).point().lerp(hits.get(hits.size() - 1).point(), 0.3);
            Vec3 back = Driver.get(driver.viewState.camera::get).eye().minus(middle);
            driver.look(
                    middle.plus(Transform.rotation(Vec3.Y, 28).direction(back).times(0.55)), middle);
            driver.moveTo(driver.onScreen(driver.find(".status-bar")));
            driver.illustrate("editor");
            driver.click(driver.labelled("#hits .table-cell", "1"));
            driver.type("h");
            assertThat(Driver.get(driver.window.inspection.listed::get)
                            .orElseThrow()
                            .hits())
                    .extracting(Hit::key)
                    .isEqualTo(hits.stream().skip(1).map(Hit::key).toList());
        }
    }

    @Test
    void theManualListsEveryKey(@TempDir Path home) throws IOException {
        String manual = Files.readString(Path.of("docs", "keys.md"));
        try (Driver driver = new Driver(home)) {
            assertThat(Driver.get(() -> ShortcutSheet.keys(driver.window.actions()).stream()
                            .map(line -> "`" + line.keys() + "` " + line.effect())
                            .filter(row -> !manual.contains(row))
                            .collect(Collectors.joining("\n"))))
                    .isEmpty();
        }
    }

    private static Pixel busiestPixel(ViewState viewState) {
        return IntStream.range(0, 40 * 30)
                .mapToObj(index ->
                        viewState.pick(new Pixel(200 + 10 * (index % 40), 100 + 10 * Math.floorDiv(index, 40))))
                .filter(pick -> pick.hits().size() <= 5
                        && pick.nearest()
                                .filter(hit -> viewState.state().isClickable(hit.key()) && hit.thickness() > 0.2)
                                .isPresent())
                .max(Comparator.comparingDouble(pick -> pick.hits().stream()
                                .filter(hit -> viewState.state().isClickable(hit.key()))
                                .mapToDouble(Hit::exit)
                                .max()
                                .orElseThrow()
                        - pick.hits().get(0).distance()))
                .orElseThrow()
                .pixel();
    }
}
