package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The {@code notes} of an object or a component. */
final class Notes {
    private Notes() {}

    /** Other programs use this name too: unless it holds only text by name, it is kept as an unknown field. */
    static Map<String, String> read(JsonInput in, UnknownFields unknown) throws IOException {
        if (!in.is(JsonToken.START_OBJECT)) {
            unknown.keep("notes", in.raw());
            return Map.of();
        }
        Map<String, String> texts = new LinkedHashMap<>();
        JsonLine whole = JsonLine.spaced();
        boolean onlyText = true;
        for (String key = in.nextField(); key != null; key = in.nextField()) {
            if (in.is(JsonToken.VALUE_STRING)) {
                texts.put(key, in.text());
            } else {
                onlyText = false;
            }
            whole.raw(key, in.raw());
        }
        if (onlyText && !texts.isEmpty()) {
            return texts;
        }
        unknown.keep("notes", whole.toString());
        return Map.of();
    }

    static void write(Map<String, String> notes, JsonLine line) {
        if (!notes.isEmpty()) {
            JsonLine texts = JsonLine.spaced();
            notes.forEach(texts::text);
            line.object("notes", texts);
        }
    }
}
