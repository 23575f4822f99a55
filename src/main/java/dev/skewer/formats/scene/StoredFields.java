package dev.skewer.formats.scene;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.fields.Extras;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Fields kept as JSON text until it is known what they mean, as when that depends on a kind that may come last. */
final class StoredFields {
    private final String owner;
    private final Warnings warnings;
    private final Map<String, String> unread;

    /** {@code owner} names what has the fields, as in "the probe". */
    StoredFields(String owner, Extras fields, Warnings warnings) {
        this.warnings = warnings;
        this.owner = owner;
        this.unread = new LinkedHashMap<>(fields.fields());
    }

    /** All fields of the object that {@code in} is at, with a warning for those that look like a mistyped {@code known} one. */
    static StoredFields read(String owner, JsonInput in, List<String> known, Warnings warnings) throws IOException {
        in.expectObject();
        UnknownFields all = new UnknownFields(in, known, warnings);
        for (String typed = in.nextField(); typed != null; typed = in.nextField()) {
            String field = all.meant(typed);
            if (known.contains(field)) {
                // As typed, since it may belong to another kind, and so be the file's own.
                all.keep(typed, in.raw());
            } else {
                all.keep(field);
            }
        }
        return new StoredFields(owner, all.extras(), warnings);
    }

    <T> T required(String field, JsonInput.Value<T> value) {
        return optional(field, value).orElseThrow(() -> lacking(field));
    }

    IllegalArgumentException lacking(String field) {
        return new UserError(owner + " needs the field \"" + field + "\"");
    }

    /** Where those go that concern the values inside. */
    Warnings warnings() {
        return warnings;
    }

    void requireNoOthers() {
        if (!unread.isEmpty()) {
            throw new UserError("it has no field "
                    + Messages.quote(unread.keySet().iterator().next()));
        }
    }

    /** The name's letter case does not matter. */
    <T> Optional<T> optional(String field, JsonInput.Value<T> value) {
        String json = unread.keySet().stream()
                .filter(name -> name.strip().equalsIgnoreCase(field))
                .findFirst()
                .map(unread::remove)
                .orElse("null");
        if (json.equals("null")) {
            return Optional.empty();
        }
        try {
            return Optional.of(value.read(JsonInput.of(json)));
        } catch (IllegalArgumentException e) {
            throw new UserError(field + ": " + e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean has(String field) {
        return unread.entrySet().stream()
                .anyMatch(entry -> entry.getKey().strip().equalsIgnoreCase(field)
                        && !entry.getValue().equals("null"));
    }

    /** Takes a field only if it is {@code true}; with any other value it may be another program's. */
    boolean takeIfTrue(String field) {
        return unread.remove(field, "true");
    }

    /** Keeps the unknown fields of a value that has no place for them, as fields of its own: {@code azimuth.unit}. */
    void keepInside(String field, Extras unknown) {
        unknown.fields().forEach((name, json) -> unread.put(field + "." + name, json));
    }

    /** Those that nothing has asked for. */
    Extras rest() {
        return unread.isEmpty() ? Extras.NONE : new Extras(unread);
    }
}
