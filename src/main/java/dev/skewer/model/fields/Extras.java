package dev.skewer.model.fields;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Fields of a scene file that this version does not know, kept so that saving drops none.
 *
 * @param fields each field's name and its value as JSON text, in file order
 */
public record Extras(Map<String, String> fields) {
    public static final Extras NONE = new Extras(Map.of());

    /** It comes last among a record's fields, and has no key. */
    public static final FieldType<Extras> TYPE = new FieldType.Plain<>("extras");

    public Extras {
        fields = orderedCopy(fields);
    }

    public static Map<String, String> orderedCopy(Map<String, String> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
