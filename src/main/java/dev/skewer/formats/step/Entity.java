package dev.skewer.formats.step;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One instance in a file. It remembers the references by which it was reached, so that no reader need guard against a cycle, or against
 * a few entities that expand to billions. Hence it is for one thread.
 */
public final class Entity {
    private static final int MAX_DEPTH = 2000;

    /** A walk may meet each entity this often on average, as a corner is met by each of its faces, and a million more. */
    private static final int MAX_VISITS_EACH = 20;

    private static final int[] UNPARSED = {};

    final StepFile file;

    private final int number;
    private final @Nullable Entity referrer;
    private final Entity root;
    private final int depth;
    private long visits;

    /** Where the attributes start that have been passed so far. */
    private int[] starts = UNPARSED;

    private int known;

    Entity(StepFile file, int number, @Nullable Entity referrer) {
        this.file = file;
        this.number = number;
        this.referrer = referrer;
        this.root = referrer == null ? this : referrer.root;
        this.depth = referrer == null ? 0 : referrer.depth + 1;
    }

    /** In upper case, such as IFCWALL. */
    public String type() {
        return file.typeOf(number);
    }

    public boolean is(String type) {
        return type().equals(type);
    }

    /** Its place in file order, from 0 up to the file's size. */
    public int number() {
        return number;
    }

    /** The same instance as the next step of the walk that has come to {@code other}, though that does not refer to it. */
    public Entity reachedFrom(Entity other) {
        return other.step(number);
    }

    /** An attribute by its place, from 0. One that the entity lacks is unset. */
    public Value get(int index) {
        byte[] text = file.text;
        if (index == 0) {
            return new Value(this, Syntax.pastBlanks(text, file.startOf(number) + 1));
        }
        while (known <= index) {
            int before = known == 0 ? file.startOf(number) : Syntax.endOfValue(text, starts[known - 1]);
            starts = known < starts.length ? starts : Arrays.copyOf(starts, known + index + 4);
            boolean more = known == 0 || text[before] == ',';
            starts[known++] = more ? Syntax.pastBlanks(text, before + 1) : before;
        }
        return new Value(this, starts[index]);
    }

    /** As a message names it: "line 12 (#7 IFCWALL)". */
    public String place() {
        return file.placeOf(file.startOf(number)) + " (#" + file.idOf(number) + " " + type() + ")";
    }

    public UserError fault(String cause) {
        return new UserError(place(), cause);
    }

    /** For an entity of a type that cannot stand where {@code expected}, such as "a curve", should. */
    public UserError unread(String expected) {
        return fault("Skewer cannot read this as " + expected);
    }

    /** The next step of its walk. */
    public Entity step(int target) {
        Entity next = new Entity(file, target, this);
        if (next.depth % 50 == 0) {
            next.requireNoCycle();
        }
        count(1);
        return next;
    }

    int numberOf(long id) {
        int target = file.numberOf(id);
        if (target < 0) {
            throw new BrokenFile(place(), "it refers to #" + id + ", which the file does not have");
        }
        return target;
    }

    void count(int steps) {
        root.visits += steps;
        if (root.visits > 1_000_000 + (long) MAX_VISITS_EACH * file.size()) {
            throw new BrokenFile(
                    root.place(), "it expands to more than the limit of 20 times the file's entities, and a million");
        }
    }

    private void requireNoCycle() {
        for (Entity earlier = referrer; earlier != null; earlier = earlier.referrer) {
            if (earlier.number == number) {
                throw new BrokenFile(place(), "its references form a cycle that leads back to it");
            }
        }
        if (depth >= MAX_DEPTH) {
            throw new BrokenFile(
                    place(), "references nest deeper than the limit of " + Decimals.count(MAX_DEPTH) + " here");
        }
    }
}
