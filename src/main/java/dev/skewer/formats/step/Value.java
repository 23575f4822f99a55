package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.IntList;
import dev.skewer.model.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** An attribute of an entity, or an item of a list. One that is asked for as what it is not throws a {@link UserError} with its place. */
public final class Value {
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

    /** One more digit could overflow a long, and would not change a double. */
    private static final long MAX_DIGITS = 100_000_000_000_000_000L;

    private final Entity owner;
    private final byte[] text;
    private final int start;

    Value(Entity owner, int start) {
        this.owner = owner;
        this.text = owner.file.text;
        this.start = start;
    }

    /** False for {@code $}, for {@code *} and where the entity has no such attribute. */
    public boolean isSet() {
        byte first = text[start];
        return first != '$' && first != '*' && first != ')' && first != ',' && first != ';';
    }

    public boolean isReference() {
        return text[start] == '#';
    }

    public boolean isList() {
        return text[start] == '(';
    }

    public boolean isText() {
        return text[start] == '\'';
    }

    /** Whether it is a word between dots, such as {@code .T.} */
    public boolean isWord() {
        return text[start] == '.' && !Syntax.isDigit(text[start + 1]);
    }

    public Entity entity() {
        return owner.step(referenceAt(start));
    }

    private int referenceAt(int hash) {
        if (text[hash] != '#') {
            throw new Value(owner, hash).notA("a reference");
        }
        long id = 0;
        for (int at = hash + 1; Syntax.isDigit(text[at]) && id <= Integer.MAX_VALUE; at++) {
            id = 10 * id + text[at] - '0';
        }
        return owner.numberOf(id);
    }

    /** Where the first item of a list starts. */
    private int firstItem() {
        if (!isList() && isSet()) {
            throw notA("a list");
        }
        return isList() ? Syntax.pastBlanks(text, start + 1) : -1;
    }

    private boolean isItem(int at) {
        return at >= 0 && text[at] != ')' && text[at] != ';';
    }

    private int itemAfter(int item) {
        int end = Syntax.endOfValue(text, item);
        return text[end] == ',' ? Syntax.pastBlanks(text, end + 1) : end;
    }

    /** The {@linkplain Entity#number numbers} of those that a list refers to, for a reader that knows most of them already. */
    public int[] references() {
        IntList numbers = new IntList();
        for (int at = firstItem(); isItem(at); at = itemAfter(at)) {
            numbers.add(referenceAt(at));
        }
        owner.count(numbers.size());
        return numbers.toArray();
    }

    /** The entity that it is an attribute of. */
    public Entity owner() {
        return owner;
    }

    /** None if it is unset. */
    public List<Value> items() {
        List<Value> items = new ArrayList<>();
        for (int at = firstItem(); isItem(at); at = itemAfter(at)) {
            items.add(new Value(owner, at));
        }
        return items;
    }

    /** Those that a list refers to, or the one that this does. */
    public List<Entity> entities() {
        List<Entity> entities = new ArrayList<>(2);
        if (isReference()) {
            entities.add(entity());
        }
        for (int at = isReference() ? -1 : firstItem(); isItem(at); at = itemAfter(at)) {
            if (text[at] != '$') {
                entities.add(owner.step(referenceAt(at)));
            }
        }
        return entities;
    }

    public double[] numbers() {
        double[] numbers = new double[3];
        int count = 0;
        for (int at = firstItem(); isItem(at); at = itemAfter(at)) {
            numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * count);
            numbers[count++] = new Value(owner, at).number();
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    /** The type that a value such as {@code IFCLABEL('a')} names, in upper case; empty for any other. */
    public String typeName() {
        return Syntax.isDigit(text[start]) ? "" : wordAt(start);
    }

    /** What is in the brackets of a value that names its type; any other as it is. */
    public Value untyped() {
        int bracket = text[start] < 'A' ? start : Syntax.pastBlanks(text, Syntax.pastWord(text, start));
        return bracket > start && text[bracket] == '(' ? new Value(owner, Syntax.pastBlanks(text, bracket + 1)) : this;
    }

    /** Empty for anything but a string. */
    public String text() {
        return isText() ? StepStrings.decode(owner.file, start + 1, Syntax.pastString(text, start) - 1) : "";
    }

    /** An enumeration's value in upper case, without its dots; empty for anything else. */
    public String word() {
        return isWord() ? wordAt(start + 1) : "";
    }

    public boolean isFalse() {
        return isWord() && (text[start + 1] | 32) == 'f';
    }

    public double numberOr(double unset) {
        return isSet() ? number() : unset;
    }

    /** Parsed in place, since most of a large file is numbers. It is within one or two units of the last place. */
    public double number() {
        int at = text[start] < 'A' ? start : untyped().start;
        boolean negative = text[at] == '-';
        at += negative || text[at] == '+' ? 1 : 0;
        long digits = 0;
        int exponent = 0;
        boolean any = false;
        for (boolean fraction = false; Syntax.isDigit(text[at]) || (text[at] == '.' && !fraction); at++) {
            if (text[at] == '.') {
                fraction = true;
            } else if (digits < MAX_DIGITS) {
                any = true;
                digits = 10 * digits + text[at] - '0';
                exponent -= fraction ? 1 : 0;
            } else {
                exponent += fraction ? 0 : 1;
            }
        }
        if ((text[at] | 32) == 'e') {
            int sign = text[++at] == '-' ? -1 : 1;
            int stated = 0;
            for (at += sign < 0 || text[at] == '+' ? 1 : 0; Syntax.isDigit(text[at]); at++) {
                stated = Math.min(10 * stated + text[at] - '0', 9999);
            }
            exponent += sign * stated;
        }
        byte next = text[Syntax.pastBlanks(text, at)];
        if (!any || (next != ',' && next != ')')) {
            throw notA("a number");
        }
        int places = Math.abs(exponent);
        double power = places < POWERS_OF_TEN.length ? POWERS_OF_TEN[places] : Math.pow(10, places);
        double size = exponent < 0 || digits == 0 ? digits / power : digits * power;
        if (!Double.isFinite(size)) {
            throw beyondLimit();
        }
        return negative ? -size : size;
    }

    /** Refuses {@code metres}, which were worked out from it, if they are beyond the limit for a coordinate. */
    public double limited(double metres) {
        if (!Limits.allows(metres)) {
            throw beyondLimit();
        }
        return metres;
    }

    /** As the file spells it. */
    public String spelling() {
        return new String(text, start, Syntax.endOfValue(text, start) - start, ISO_8859_1).strip();
    }

    private BrokenFile beyondLimit() {
        return new BrokenFile(
                owner.place(), Messages.quote(spelling()) + " is beyond the limit of 10^12 for a coordinate");
    }

    private String wordAt(int at) {
        return new String(text, at, Syntax.pastWord(text, at) - at, ISO_8859_1).toUpperCase(Locale.ROOT);
    }

    private UserError notA(String expected) {
        return owner.fault(
                expected + (isSet() ? " is needed in place of " + Messages.quote(spelling()) : " is missing"));
    }
}
