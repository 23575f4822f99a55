package dev.skewer.io.json;

import dev.skewer.io.text.Warnings;
import dev.skewer.scene.document.TextLabel;
import java.io.IOException;
import java.util.List;

/** Reads and writes text labels. */
final class LabelFormat {
    private LabelFormat() {}

    static TextLabel read(JsonInput in, Warnings warnings) throws IOException {
        StoredFields fields = StoredFields.read("a label", in, List.of("id", "text", "at", "area"), warnings);
        return new TextLabel(
                fields.required("id", JsonInput::text),
                fields.optional("text", JsonInput::text).orElse(""),
                fields.required("at", AttachmentFormat::read),
                fields.optional("area", JsonInput::flag).orElse(false),
                fields.rest());
    }

    static JsonLine write(TextLabel label) {
        JsonLine line = AttachmentFormat.write(
                "at", label.at(), JsonLine.spaced().text("id", label.id()).text("text", label.text()));
        return (label.showsArea() ? line.flag("area", true) : line).extras(label.extras());
    }
}
