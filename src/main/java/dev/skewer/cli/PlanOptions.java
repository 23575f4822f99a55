package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Unit;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change a plan from what is saved with the scene. */
final class PlanOptions {
    @Option(names = "--cut", paramLabel = "Y", description = "The height of the cut, in metres; 1.2.")
    private @Nullable String cut;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "100, 1:100, 1/4in or 1in=20ft; or fit, for the largest usual scale that does.")
    private @Nullable String scale;

    @Option(
            names = "--paper",
            paramLabel = "P",
            description = "A4 to A0, Letter, Legal, Tabloid, ANSI-C to ANSI-E, Arch-A to Arch-E; A3.")
    private @Nullable String paper;

    @Option(names = "--orientation", paramLabel = "auto|landscape|portrait", description = "Which way up the paper is.")
    private @Nullable String orientation;

    @Option(
            names = "--lengths",
            paramLabel = "m|cm|mm|ft",
            description = "The unit of dimensions: ft with an imperial scale, and otherwise m.")
    private @Nullable String lengths;

    @Option(names = "--overall", negatable = true, description = "Whether the overall width and depth are dimensioned.")
    private @Nullable Boolean overall;

    @Option(
            names = "--with",
            split = ",",
            paramLabel = "map,cameras,routes",
            description = "What to draw besides the building; or none.")
    private @Nullable List<String> with;

    @Option(names = "--title", paramLabel = "TEXT", description = "For the title block; the file's name.")
    private @Nullable String title;

    @Option(names = "--project", paramLabel = "TEXT", description = "For the title block.")
    private @Nullable String project;

    @Option(names = "--author", paramLabel = "TEXT", description = "For the title block.")
    private @Nullable String author;

    /** Refuses a mistyped option, so that nobody waits for a large scene to be read first. */
    void requireValid() {
        unitFor(over(PlanSettings.DEFAULT));
    }

    PlanSettings over(PlanSettings saved) {
        PlanScale chosen = scale == null
                ? saved.scale()
                : scale.equalsIgnoreCase("fit")
                        ? null
                        : Arguments.optional("--scale", scale, PlanScale::parse).orElseThrow();
        return saved.withCut(Arguments.cut(cut).orElse(saved.cut()))
                .withScale(chosen)
                .withPaper(Arguments.optional("--paper", paper, Paper::named).orElse(saved.paper()))
                .withOrientation(Arguments.optional(
                                "--orientation",
                                orientation,
                                word -> Arguments.choice(word, Paper.Orientation.values()))
                        .orElse(saved.orientation()))
                .withOverall(Objects.requireNonNullElse(overall, saved.overall()))
                .withOverlays(
                        with == null
                                ? saved.overlays()
                                : with.stream()
                                        .filter(word -> !word.equalsIgnoreCase("none"))
                                        .map(word -> Arguments.of(
                                                "--with", () -> Arguments.choice(word, PlanSettings.Overlay.values())))
                                        .collect(Collectors.toSet()))
                .withTitleBlock(
                        Objects.requireNonNullElse(title, saved.title()),
                        Objects.requireNonNullElse(project, saved.project()),
                        Objects.requireNonNullElse(author, saved.author()));
    }

    LengthUnit unitFor(PlanSettings settings) {
        PlanScale chosen = settings.scale();
        return Arguments.optional("--lengths", lengths, PlanOptions::unitNamed)
                .orElse(chosen != null && chosen.imperial() ? LengthUnit.FEET : LengthUnit.METRES);
    }

    private static LengthUnit unitNamed(String word) {
        Unit named = Unit.LENGTHS.get(word.toLowerCase(Locale.ROOT));
        return Stream.of(LengthUnit.values())
                .filter(unit -> named != null && unit.metres() == named.factor())
                .findFirst()
                .orElseThrow(() -> new UserError("expected one of m, cm, mm, ft, but found " + Messages.quote(word)));
    }
}
