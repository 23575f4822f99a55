package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.fields.Extras;
import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the fields of one JSON object that this version does not know, and warns of those that look mistyped. */
final class UnknownFields {
    private final JsonInput in;
    private final List<String> known;
    private final Warnings warnings;
    private final BitSet seen = new BitSet();
    private Map<String, String> fields = Map.of();

    UnknownFields(JsonInput in, List<String> known, Warnings warnings) {
        this.in = in;
        this.known = known;
        this.warnings = warnings;
    }

    /** Moves to the value of the next known field that is not null, and keeps the unknown ones on the way. Null at the object's end. */
    @Nullable
    String nextKnown() throws IOException {
        for (String typed = in.nextField(); typed != null; typed = in.nextField()) {
            String field = meant(typed);
            if (!known.contains(field)) {
                keep(field);
            } else if (!in.is(JsonToken.VALUE_NULL)) {
                return field;
            }
        }
        return null;
    }

    /** The known field that {@code name} is but for letter case and surrounding spaces; else {@code name}. */
    String meant(String name) {
        int index = known.indexOf(name);
        for (int i = 0; index < 0 && i < known.size(); i++) {
            index = known.get(i).equalsIgnoreCase(name.strip()) ? i : -1;
        }
        if (index < 0) {
            return name;
        }
        if (seen.get(index)) {
            throw new UserError("the field \"" + known.get(index) + "\" is given twice");
        }
        seen.set(index);
        return known.get(index);
    }

    /** Keeps the current value under {@code name}. */
    void keep(String name) throws IOException {
        String typed = name.toLowerCase(Locale.ROOT);
        for (String field : known) {
            if (!known.contains(name) && field.length() > 3 && isOneSlipApart(typed, field.toLowerCase(Locale.ROOT))) {
                warnings.add("the field " + Messages.quote(name) + " is kept but has no effect; is \"" + field
                        + "\" meant?");
            }
        }
        keep(name, in.raw());
    }

    void keep(String name, String json) {
        if (fields.isEmpty()) {
            fields = new LinkedHashMap<>();
        }
        fields.put(name, json);
    }

    Extras extras() {
        return fields.isEmpty() ? Extras.NONE : new Extras(fields);
    }

    /** Whether one letter is added, dropped or changed, or two neighbours are swapped. */
    private static boolean isOneSlipApart(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        int head = 0;
        while (head < shorter && a.charAt(head) == b.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
            tail++;
        }
        int restOfA = a.length() - head - tail;
        int restOfB = b.length() - head - tail;
        boolean swapped = restOfA == 2
                && restOfB == 2
                && a.charAt(head) == b.charAt(head + 1)
                && a.charAt(head + 1) == b.charAt(head);
        return Math.max(restOfA, restOfB) == 1 || swapped;
    }
}
