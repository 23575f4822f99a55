package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.output.plan.PlanSheet;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change a sheet from what is saved with the scene. */
final class SheetOptions {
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

    @Option(names = "--title", paramLabel = "TEXT", description = "For the title block; the file's name.")
    private @Nullable String title;

    @Option(names = "--project", paramLabel = "TEXT", description = "For the title block.")
    private @Nullable String project;

    @Option(names = "--author", paramLabel = "TEXT", description = "For the title block.")
    private @Nullable String author;

    @Option(names = "--revision", paramLabel = "TEXT", description = "For the title block.")
    private @Nullable String revision;

    static JsonLine json(PlanSheet drawn, PlanSettings settings) {
        return JsonLine.compact()
                .number("scale", drawn.scale().ratio())
                .text("paper", settings.paper().title())
                .numbers("size", drawn.sheet().width(), drawn.sheet().height());
    }

    static String words(PlanSheet drawn, PlanSettings settings) {
        return drawn.scale().title() + " on " + settings.paper().title();
    }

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
        return saved.withScale(chosen)
                .withPaper(Arguments.optional("--paper", paper, Paper::named).orElse(saved.paper()))
                .withOrientation(Arguments.optional(
                                "--orientation",
                                orientation,
                                word -> Arguments.choice(word, Paper.Orientation.values()))
                        .orElse(saved.orientation()))
                .withOverall(Objects.requireNonNullElse(overall, saved.overall()))
                .withRevision(Objects.requireNonNullElse(revision, saved.revision()))
                .withTitleBlock(
                        Objects.requireNonNullElse(title, saved.title()),
                        Objects.requireNonNullElse(project, saved.project()),
                        Objects.requireNonNullElse(author, saved.author()));
    }

    LengthUnit unitFor(PlanSettings settings) {
        PlanScale chosen = settings.scale();
        return Arguments.optional("--lengths", lengths, SheetOptions::unitNamed)
                .orElse(chosen != null && chosen.imperial() ? LengthUnit.FEET : LengthUnit.METRES);
    }

    static LengthUnit unitNamed(String word) {
        Unit named = Unit.LENGTHS.get(word.toLowerCase(Locale.ROOT));
        return Stream.of(LengthUnit.values())
                .filter(unit -> named != null && unit.metres() == named.factor())
                .findFirst()
                .orElseThrow(() -> new UserError("expected one of m, cm, mm, ft, but found " + Messages.quote(word)));
    }
}
