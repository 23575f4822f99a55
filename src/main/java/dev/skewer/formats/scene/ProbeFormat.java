package dev.skewer.formats.scene;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.probes.Question;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Reads and writes one probe. */
final class ProbeFormat {
    private static final List<String> FIELDS = Stream.concat(
                    Stream.of("id", "name", "kind", "option"),
                    Stream.of(ProbeKind.values()).flatMap(kind -> kind.schema().keys().stream()))
            .distinct()
            .toList();

    private ProbeFormat() {}

    static Probe read(JsonInput in, Warnings warnings) throws IOException {
        String place = "line " + in.line();
        StoredFields stored = StoredFields.read("the probe", in, FIELDS, warnings);
        try {
            String id = stored.required("id", JsonInput::text);
            place += " (probe " + Messages.quote(id) + ")";
            String name = stored.optional("name", JsonInput::text).orElse(id);
            Question question = FieldFormat.read(
                    kindNamed(stored.required("kind", JsonInput::word)).schema(), stored);
            return new Probe(
                    id,
                    name,
                    question,
                    stored.optional("option", JsonInput::text).orElse(null),
                    stored.rest());
        } catch (IllegalArgumentException e) {
            throw UserError.at(place, e);
        }
    }

    private static ProbeKind kindNamed(String word) {
        return ProbeKind.named(word)
                .orElseThrow(() -> new UserError("unknown kind " + Messages.quote(word) + "; the kinds are "
                        + Messages.listed(Stream.of(ProbeKind.values())
                                .map(ProbeKind::word)
                                .toList())));
    }

    static JsonLine write(Probe probe) {
        ProbeKind kind = probe.question().kind();
        JsonLine line = SceneWriter.named(probe.id(), probe.name()).text("kind", kind.word());
        return FieldFormat.write(kind.schema(), probe.question(), line)
                .text("option", probe.option())
                .extras(probe.extras());
    }
}
