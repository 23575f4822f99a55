package dev.skewer.cli;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.PlanSettings;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that change a plan from what is saved with the scene. */
final class PlanOptions {
    @Option(names = "--cut", paramLabel = "Y", description = "The height of the cut, in metres; 1.2.")
    private @Nullable String cut;

    @Option(
            names = "--with",
            split = ",",
            paramLabel = "map,cameras,routes,escape",
            description = "What to draw besides the building; or none.")
    private @Nullable List<String> with;

    @Mixin
    private SheetOptions sheet;

    /** Refuses a mistyped option, so that nobody waits for a large scene to be read first. */
    void requireValid() {
        unitFor(over(PlanSettings.DEFAULT));
    }

    PlanSettings over(PlanSettings saved) {
        return sheet.over(saved)
                .withCut(Arguments.cut(cut).orElse(saved.cut()))
                .withOverlays(
                        with == null
                                ? saved.overlays()
                                : with.stream()
                                        .filter(word -> !word.equalsIgnoreCase("none"))
                                        .map(word -> Arguments.of(
                                                "--with", () -> Arguments.choice(word, PlanSettings.Overlay.values())))
                                        .collect(Collectors.toSet()));
    }

    LengthUnit unitFor(PlanSettings settings) {
        return sheet.unitFor(settings);
    }
}
