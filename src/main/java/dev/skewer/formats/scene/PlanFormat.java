package dev.skewer.formats.scene;

import dev.skewer.formats.text.Warnings;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes the settings of the plan. */
final class PlanFormat {
    private static final List<String> FIELDS =
            List.of("cut", "scale", "paper", "orientation", "overall", "with", "title", "project", "author");

    private PlanFormat() {}

    static PlanSettings read(JsonInput in, Warnings warnings) throws IOException {
        StoredFields fields = StoredFields.read("the plan", in, FIELDS, warnings);
        PlanSettings usual = PlanSettings.DEFAULT;
        return new PlanSettings(
                fields.optional("cut", JsonInput::number).orElse(usual.cut()),
                fields.optional("scale", value -> PlanScale.parse(value.text())).orElse(null),
                fields.optional("paper", value -> Paper.named(value.text())).orElse(usual.paper()),
                fields.optional(
                                "orientation",
                                value -> value.choice(List.of(Paper.Orientation.values()), Paper.Orientation::word))
                        .orElse(usual.orientation()),
                fields.optional("overall", JsonInput::flag).orElse(usual.overall()),
                Set.copyOf(fields.optional(
                                "with",
                                value -> value.list(word -> word.choice(
                                        List.of(PlanSettings.Overlay.values()), PlanSettings.Overlay::word)))
                        .orElse(List.of())),
                fields.optional("title", JsonInput::text).orElse(""),
                fields.optional("project", JsonInput::text).orElse(""),
                fields.optional("author", JsonInput::text).orElse(""),
                fields.rest());
    }

    static JsonLine write(PlanSettings plan) {
        PlanScale scale = plan.scale();
        JsonLine line = JsonLine.spaced()
                .number("cut", plan.cut())
                .text("scale", scale == null ? null : scale.title())
                .text("paper", plan.paper().title())
                .text(
                        "orientation",
                        plan.orientation() == Paper.Orientation.AUTO
                                ? null
                                : plan.orientation().word())
                .text("title", unlessEmpty(plan.title()))
                .text("project", unlessEmpty(plan.project()))
                .text("author", unlessEmpty(plan.author()));
        if (!plan.overlays().isEmpty()) {
            line.texts(
                    "with",
                    plan.overlays().stream()
                            .sorted()
                            .map(PlanSettings.Overlay::word)
                            .toList());
        }
        return (plan.overall() ? line : line.flag("overall", false)).extras(plan.extras());
    }

    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }
}
