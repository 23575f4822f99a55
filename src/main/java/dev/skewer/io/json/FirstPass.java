package dev.skewer.io.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.io.text.BadInput;
import java.io.IOException;
import java.util.stream.Stream;

/** What is learnt of a scene file before it is read. Each method starts at the file's opening brace. */
final class FirstPass {
    private FirstPass() {}

    /** Checked before all else, so that a newer file is reported as newer and not as faulty. */
    static FormatVersion version(JsonInput in) throws IOException {
        boolean formatFound = false;
        FormatVersion version = null;
        while (!formatFound || version == null) {
            String field = in.nextField();
            if (field == null) {
                throw new BadInput(
                        "",
                        formatFound
                                ? "the field \"version\" is missing; write \"version\": 1, or 2 for a scene with walls"
                                : "not a Skewer scene: it lacks \"format\": \"" + SceneReader.FORMAT + "\"");
            } else if (field.strip().equalsIgnoreCase("format")) {
                formatFound = true;
                if (!in.word().equals(SceneReader.FORMAT)) {
                    throw new IllegalArgumentException("not a Skewer scene: its format is " + BadInput.quote(in.text())
                            + ", not \"" + SceneReader.FORMAT + "\"");
                }
            } else if (field.strip().equalsIgnoreCase("version")) {
                version = checkedVersion(in);
            } else {
                in.skip();
            }
        }
        return version;
    }

    private static FormatVersion checkedVersion(JsonInput in) throws IOException {
        double number = in.number();
        String text = in.text();
        return Stream.of(FormatVersion.values())
                .filter(known -> known.number == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the file has format version " + text + ", and this Skewer reads versions 1 and 2"
                                + (number > FormatVersion.TWO.number ? "; open it with a newer Skewer" : "")));
    }

    /** Refuses a file with too many objects, and keeps none of them. */
    static long countObjects(JsonInput in, FormatVersion version) throws IOException {
        return countInside(in, version, "objects", 0);
    }

    private static long countInside(JsonInput in, FormatVersion version, String listField, long before)
            throws IOException {
        long count = before;
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            boolean definitions = before == 0 && field.equalsIgnoreCase("components") && version == FormatVersion.TWO;
            if (!(definitions || field.equalsIgnoreCase(listField)) || !in.is(JsonToken.START_ARRAY)) {
                in.skip();
                continue;
            }
            while (in.nextItem()) {
                in.expectObject();
                BadInput.requireObjects(++count);
                count = countInside(in, version, definitions ? "objects" : "children", count);
            }
        }
        return count;
    }
}
