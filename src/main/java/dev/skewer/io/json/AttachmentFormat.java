package dev.skewer.io.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.probes.Attachment;
import java.io.IOException;
import java.util.List;

/** Reads and writes a point that is given as {@code [x, y, z]}, or as {@code {"object": id, "point": [x, y, z]}}. */
final class AttachmentFormat {
    private AttachmentFormat() {}

    static Attachment read(JsonInput in) throws IOException {
        if (!in.is(JsonToken.START_OBJECT)) {
            return Attachment.free(in.vector());
        }
        StoredFields fields = StoredFields.read("it", in, List.of("object", "point"), new Warnings());
        Attachment read =
                new Attachment(fields.required("object", JsonInput::text), fields.required("point", JsonInput::vector));
        fields.rest().fields().keySet().stream().findFirst().ifPresent(field -> {
            throw new IllegalArgumentException("it has no field " + BadInput.quote(field));
        });
        return read;
    }

    static JsonLine write(String field, Attachment attachment, JsonLine line) {
        return attachment.object() == null
                ? line.vector(field, attachment.point())
                : line.object(
                        field,
                        JsonLine.spaced().text("object", attachment.object()).vector("point", attachment.point()));
    }
}
