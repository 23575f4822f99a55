package dev.skewer.cli;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.output.page.PageSettings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a web page says. */
final class PageOptions {
    @Option(names = "--title", paramLabel = "TEXT", description = "Of a web page; the file's name.")
    private @Nullable String title;

    @Option(names = "--lengths", paramLabel = "m|cm|mm|ft", description = "The unit of a web page's lengths; m.")
    private @Nullable String lengths;

    @Option(names = "--one-option", description = "Leaves the scene's other options out of a web page.")
    private boolean oneOption;

    @Mixin
    private NoteOptions notes;

    boolean areGiven() {
        return title != null || lengths != null || oneOption || notes.areGiven();
    }

    PageSettings settingsFor(Scene scene, String name) {
        return new PageSettings(
                Objects.requireNonNullElse(title, name),
                Arguments.optional("--lengths", lengths, SheetOptions::unitNamed)
                        .orElse(LengthUnit.METRES),
                notes.chosenIn(scene.withAllOptions().objects()),
                !oneOption);
    }
}
