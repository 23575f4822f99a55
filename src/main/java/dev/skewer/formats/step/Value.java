package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.model.Limits;
import java.util.ArrayList;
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
        if (!isReference()) {
            throw notA("a reference");
        }
        long id = 0;
        for (int at = start + 1; Syntax.isDigit(text[at]) && id <= Integer.MAX_VALUE; at++) {
            id = 10 * id + text[at] - '0';
        }
        return owner.follow(id);
    }

    /** None if it is unset. */
    public List<Value> items() {
        List<Value> items = new ArrayList<>();
        if (!isList()) {
            if (isSet()) {
                throw notA("a list");
            }
            return items;
        }
        int at = Syntax.pastBlanks(text, start + 1);
        while (text[at] != ')' && text[at] != ';') {
            items.add(new Value(owner, at));
            at = Syntax.endOfValue(text, at);
            at = text[at] == ',' ? Syntax.pastBlanks(text, at + 1) : at;
        }
        return items;
    }

    /** Those that a list refers to, or the one that this does. */
    public List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        for (Value item : isReference() ? List.of(this) : items()) {
            if (item.isSet()) {
                entities.add(item.entity());
            }
        }
        return entities;
    }

    public double[] numbers() {
        List<Value> items = items();
        double[] numbers = new double[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = items.get(i).number();
        }
        return numbers;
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
        int at = untyped().start;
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

    /** The number times {@code factor}, which must give a coordinate within the limit. */
    public double times(double factor) {
        double product = number() * factor;
        if (!Limits.allows(product)) {
            throw beyondLimit();
        }
        return product;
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
