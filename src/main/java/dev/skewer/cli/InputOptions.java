package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.text.Anchor;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.model.document.Scene;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a model, a box list or a scene, on any command. */
final class InputOptions {
    @Option(
            names = "--unit",
            paramLabel = "U",
            description = "The unit of a model or a box list: mm, cm, m, in, ft and so on.")
    private @Nullable String unit;

    @Option(names = "--up", paramLabel = "y|z", description = "Its up axis.")
    private @Nullable String up;

    @Option(
            names = "--anchor",
            paramLabel = "centre|base|corner",
            description =
                    "The point of a box that a list's position gives; the point of a model that goes to the origin.")
    private @Nullable String anchor;

    @Option(names = "--sheet", paramLabel = "NAME", description = "A workbook's sheet, by name or number.")
    private @Nullable String sheet;

    @Option(
            names = "--option",
            paramLabel = "ID",
            description = "One of a scene's options, in place of its current one.")
    private @Nullable String option;

    Scene inChosenOption(Scene scene) {
        return Arguments.optional("--option", option, scene::inOption).orElse(scene);
    }

    ReadOptions chosen() {
        return new ReadOptions(
                Arguments.optional("--unit", unit, InputOptions::unitNamed),
                Arguments.optional("--up", up, word -> Arguments.choice(word, Axis.values())),
                Arguments.optional(
                        "--anchor",
                        anchor,
                        word -> Arguments.choice(word.equalsIgnoreCase("center") ? "centre" : word, Anchor.values())),
                Optional.ofNullable(sheet));
    }

    private static Unit unitNamed(String word) {
        Unit named = Unit.LENGTHS.get(word.toLowerCase(Locale.ROOT));
        if (named == null) {
            throw new UserError("expected one of um, mm, cm, dm, m, km, in, ft, yd, but found " + Messages.quote(word));
        }
        return named;
    }
}
