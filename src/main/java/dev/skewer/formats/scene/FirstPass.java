package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.model.Limits;
import java.io.IOException;
import java.io.Reader;

/** What is learnt of a scene file before it is read. Each method starts at the file's opening brace. */
final class FirstPass {
    private FirstPass() {}

    /** Checked before all else, so that a newer file is reported as newer and not as faulty. */
    static int version(JsonInput in) throws IOException {
        boolean formatFound = false;
        int version = 0;
        while (!formatFound || version == 0) {
            String field = in.nextField();
            if (field == null) {
                throw new UserError(
                        "",
                        formatFound
                                ? "the field \"version\" is missing; write \"version\": " + Migration.CURRENT_VERSION
                                : "not a Skewer scene: it lacks \"format\": \"" + SceneReader.FORMAT + "\"");
            } else if (field.strip().equalsIgnoreCase("format")) {
                formatFound = true;
                if (!in.word().equals(SceneReader.FORMAT)) {
                    throw new UserError("not a Skewer scene: its format is " + Messages.quote(in.text()) + ", not \""
                            + SceneReader.FORMAT + "\"");
                }
            } else if (field.strip().equalsIgnoreCase("version")) {
                version = checkedVersion(in);
            } else {
                in.skip();
            }
        }
        return version;
    }

    private static int checkedVersion(JsonInput in) throws IOException {
        double number = in.number();
        if (number != (int) number || number < 1 || number > Migration.CURRENT_VERSION) {
            throw new UserError("the file has format version " + in.text()
                    + ", and this Skewer reads versions 1 to " + Migration.CURRENT_VERSION
                    + (number > Migration.CURRENT_VERSION ? "; open it with a newer Skewer" : ""));
        }
        return (int) number;
    }

    /** Refuses a file with too many objects, and keeps none of them. */
    static long countObjects(JsonInput in) throws IOException {
        return countInside(in, "objects", 0);
    }

    private static long countInside(JsonInput in, String listField, long before) throws IOException {
        long count = before;
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            boolean definitions = before == 0 && field.equalsIgnoreCase("components");
            if (!(definitions || field.equalsIgnoreCase(listField)) || !in.is(JsonToken.START_ARRAY)) {
                in.skip();
                continue;
            }
            while (in.nextItem()) {
                in.expectObject();
                Limits.requireObjects(++count);
                count = countInside(in, definitions ? "objects" : "children", count);
            }
        }
        return count;
    }

    /** The parser passes over comments in silence, so this looks at the characters. */
    static boolean hasComments(Reader text) throws IOException {
        char[] buffer = new char[1 << 16];
        char openQuote = 0;
        boolean escaped = false;
        for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
            for (int i = 0; i < count; i++) {
                char next = buffer[i];
                if (openQuote != 0) {
                    openQuote = next == openQuote && !escaped ? 0 : openQuote;
                    escaped = next == '\\' && !escaped;
                } else if (next == '"' || next == '\'') {
                    openQuote = next;
                } else if (next == '/' || next == '#') {
                    return true;
                }
            }
        }
        return false;
    }
}
