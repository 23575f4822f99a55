package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.jobs.Progress;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, and where each entity lies in it. Attributes are parsed only when they are asked for, so memory stays near the file's size.
 * Any number of threads may read it.
 */
public final class StepFile {
    private static final String BEGIN = "ISO-10303-21";
    private static final int LINES_BLOCK = 1 << 16;

    final byte[] text;

    private final Types names = new Types();
    private String schema = "";
    private int count;
    private int[] ids = new int[1024];
    private int[] starts = new int[1024];
    private Types.Type[] types = new Types.Type[1024];

    /** A hash table from an id to its entity's number plus one. */
    private int[] slots = {0};

    private int @Nullable [] linesBefore;
    private @Nullable Charset legacyCharset;

    private StepFile(byte[] text) {
        this.text = text;
    }

    /** Checks that every statement is whole, and that the file is. */
    public static StepFile of(byte[] text, Progress progress) {
        StepFile file = new StepFile(text);
        file.scan(progress);
        file.index();
        return file;
    }

    /** As its header names it, in upper case; empty if it names none. */
    public String schema() {
        return schema;
    }

    /** How many entities it has. */
    public int size() {
        return count;
    }

    /** By the name of their type, and then in file order. */
    public List<Entity> all(Predicate<String> wanted) {
        List<Entity> found = new ArrayList<>();
        for (Types.Type type : names.all()) {
            for (int i = wanted.test(type.name()) ? 0 : type.entities().size();
                    i < type.entities().size();
                    i++) {
                found.add(new Entity(this, type.entities().get(i), null));
            }
        }
        return found;
    }

    private void scan(Progress progress) {
        boolean marked = text.length > 2 && text[0] == (byte) 0xef && text[1] == (byte) 0xbb && text[2] == (byte) 0xbf;
        int at = Syntax.pastBlanks(text, marked ? 3 : 0);
        if (!startsWith(at, BEGIN)) {
            throw new BrokenFile("", "this is not a STEP file, which begins with " + BEGIN);
        }
        boolean inData = false;
        boolean hadData = false;
        for (; at < text.length && (text[at] == '#' || !startsWith(at, "END-")); at = Syntax.pastBlanks(text, at + 1)) {
            if (text[at] == '#') {
                at = entity(at);
                if (count % 65_536 == 0) {
                    progress.report((double) at / text.length);
                }
                continue;
            }
            int end = endOfStatement(at, at);
            if (startsWith(at, "FILE_SCHEMA")) {
                String[] quoted = new String(text, at, end - at, ISO_8859_1).split("'", 3);
                schema = quoted.length == 3 ? quoted[1].strip().toUpperCase(Locale.ROOT) : "";
            } else if (startsWith(at, "DATA") || startsWith(at, "ENDSEC")) {
                inData = startsWith(at, "DATA");
                hadData |= inData;
            } else if (inData && end > at) {
                throw new BrokenFile(placeOf(at), "an entity must begin with # and its number");
            }
            at = end;
        }
        if (at >= text.length && (inData || !hadData)) {
            throw cutShort(text.length - 1);
        }
    }

    /** Notes the entity that starts at {@code hash}, and returns the place of its semicolon. */
    private int entity(int hash) {
        long id = 0;
        int at = hash + 1;
        for (; at < text.length && Syntax.isDigit(text[at]) && id <= Integer.MAX_VALUE; at++) {
            id = 10 * id + text[at] - '0';
        }
        int equals = Syntax.pastBlanks(text, at);
        int name = Syntax.pastBlanks(text, Math.min(text.length, equals + 1));
        int nameEnd = Syntax.pastWord(text, name);
        int bracket = Syntax.pastBlanks(text, nameEnd);
        if (id > Integer.MAX_VALUE) {
            throw new BrokenFile(placeOf(hash), "an entity's number is beyond the limit of 2,147,483,647");
        }
        int end = endOfStatement(hash, bracket);
        if (at == hash + 1 || text[equals] != '=' || text[bracket] != '(') {
            throw new BrokenFile(placeOf(hash), "an entity is written #NUMBER=TYPE(…);");
        }
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
            types = Arrays.copyOf(types, 2 * count);
        }
        ids[count] = (int) id;
        starts[count] = bracket;
        types[count] = names.of(text, name, nameEnd);
        types[count].entities().add(count++);
        return end;
    }

    private int endOfStatement(int start, int from) {
        int depth = 0;
        for (int at = Syntax.nextMark(text, from); at < text.length; at = Syntax.nextMark(text, at)) {
            byte character = text[at];
            if (character == ';' || character == '=' || depth < 0) {
                if (character == ';' && depth == 0) {
                    return at;
                }
                throw new BrokenFile(
                        placeOf(start), "a bracket, an apostrophe or the closing semicolon is missing or too many");
            } else if (character == '\'') {
                at = Syntax.pastString(text, at);
            } else if (Syntax.startsComment(text, at)) {
                at = Syntax.pastComment(text, at);
            } else {
                depth += character == '(' ? 1 : character == ')' ? -1 : 0;
                at++;
            }
        }
        throw cutShort(start);
    }

    private BrokenFile cutShort(int at) {
        return new BrokenFile(placeOf(at), "the file is cut short here; export or copy it again");
    }

    private boolean startsWith(int at, String word) {
        return new String(text, at, Math.min(word.length(), text.length - at), ISO_8859_1).equalsIgnoreCase(word);
    }

    private void index() {
        slots = new int[4 * Integer.highestOneBit(count + 1)];
        for (int number = 0; number < count; number++) {
            int slot = slotOf(ids[number]);
            if (slots[slot] > 0) {
                throw new BrokenFile(
                        placeOf(starts[number]),
                        "#" + ids[number] + " is defined twice; the first is on " + placeOf(starts[slots[slot] - 1]));
            }
            slots[slot] = number + 1;
        }
    }

    /** Most files count their ids up from 1, and then each has the slot of its own number, beside those that are read with it. */
    private int slotOf(int id) {
        int slot = id & (slots.length - 1);
        while (slots[slot] > 0 && ids[slots[slot] - 1] != id) {
            slot = (slot + ((id * 0x9E3779B9) >>> 4 | 1)) & (slots.length - 1);
        }
        return slot;
    }

    /** The place in file order of the entity with this id; −1 if there is none. */
    int numberOf(long id) {
        return id > Integer.MAX_VALUE ? -1 : slots[slotOf((int) id)] - 1;
    }

    int idOf(int number) {
        return ids[number];
    }

    int startOf(int number) {
        return starts[number];
    }

    String typeOf(int number) {
        return types[number].name();
    }

    synchronized String placeOf(int at) {
        if (linesBefore == null) {
            linesBefore = new int[text.length / LINES_BLOCK + 1];
            for (int block = 1; block < linesBefore.length; block++) {
                linesBefore[block] = linesBefore[block - 1] + breaks((block - 1) * LINES_BLOCK, block * LINES_BLOCK);
            }
        }
        return "line " + (1 + linesBefore[at / LINES_BLOCK] + breaks(at - at % LINES_BLOCK, at));
    }

    private int breaks(int from, int to) {
        int breaks = 0;
        for (int at = from; at < to; at++) {
            breaks += text[at] == '\n' || (text[at] == '\r' && at + 1 < text.length && text[at + 1] != '\n') ? 1 : 0;
        }
        return breaks;
    }

    /** That of the strings which an exporter wrote in its system's own encoding. */
    synchronized Charset legacyCharset() {
        if (legacyCharset == null) {
            legacyCharset = StepStrings.charsetOf(text);
        }
        return legacyCharset;
    }
}
