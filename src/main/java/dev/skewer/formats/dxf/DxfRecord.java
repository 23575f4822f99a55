package dev.skewer.formats.dxf;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Numbers;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** An entity, a table entry or a section's heading: the tags from one code 0 to the next. */
final class DxfRecord {
    private static final int MAX_TAGS = 4_000_000;
    private static final int EMBEDDED = 101;

    final String type;
    private final Tags tags;
    private final long position;
    private final List<Tag> fields;

    record Tag(int code, Object value, long position) {}

    DxfRecord(String type, Tags tags) {
        this(type, tags, tags.position(), new ArrayList<>());
    }

    private DxfRecord(String type, Tags tags, long position, List<Tag> fields) {
        this.type = type;
        this.tags = tags;
        this.position = position;
        this.fields = fields;
    }

    /** The tags from one index up to another, for a stretch that uses the same codes as the rest. */
    DxfRecord slice(int from, int to) {
        return new DxfRecord(type, tags, position, fields.subList(from, to));
    }

    /** Without the object that it may embed. */
    DxfRecord own() {
        return has(EMBEDDED) ? slice(0, indexOf(EMBEDDED, 0)) : this;
    }

    DxfRecord embedded() {
        return slice(indexOf(EMBEDDED, 0), size());
    }

    void add(int code) {
        if (fields.size() == MAX_TAGS) {
            throw fault("has more than the limit of " + Decimals.count(MAX_TAGS) + " values");
        }
        fields.add(new Tag(code, tags.value(), tags.position()));
    }

    UserError fault(String cause) {
        return new UserError(tags.place(position), "this " + type + " " + cause);
    }

    int size() {
        return fields.size();
    }

    /** {@link Tags#END} past the last tag. */
    int codeAt(int index) {
        return index < fields.size() ? fields.get(index).code : Tags.END;
    }

    /** The first tag with {@code code} from {@code start} on, or the size. */
    int indexOf(int code, int start) {
        int index = start;
        while (index < fields.size() && fields.get(index).code != code) {
            index++;
        }
        return index;
    }

    /** The first tag with this code and text from {@code start} on, or the size. */
    int indexOf(int code, String text, int start) {
        int index = indexOf(code, start);
        while (index < size() && !textAt(index).trim().equalsIgnoreCase(text)) {
            index = indexOf(code, index + 1);
        }
        return index;
    }

    boolean has(int code) {
        return indexOf(code, 0) < size();
    }

    String textAt(int index) {
        return index < size() ? fields.get(index).value.toString() : "";
    }

    String text(int code) {
        return textAt(indexOf(code, 0));
    }

    String handleAt(int index) {
        return textAt(index).trim().toUpperCase(Locale.ROOT);
    }

    String handle(int code) {
        return handleAt(indexOf(code, 0));
    }

    double numberAt(int index) {
        if (index >= size()) {
            throw fault("lacks some of its values");
        }
        Tag tag = fields.get(index);
        try {
            // Some programs write the decimal comma of their locale.
            double number = tag.value instanceof Double binary
                    ? binary
                    : Numbers.parse(tag.value.toString().trim().replace(',', '.'));
            // Heights such as 1e99 are common in old drawings, and mean nothing from above.
            boolean height = tag.code >= 30 && tag.code <= 39;
            return height && !Limits.allows(number) ? 0 : Limits.requireNumber(number);
        } catch (IllegalArgumentException e) {
            throw UserError.at(tags.place(tag.position), e);
        }
    }

    double number(int code, double otherwise) {
        int index = indexOf(code, 0);
        return index < size() ? numberAt(index) : otherwise;
    }

    int whole(int code) {
        return (int) (long) number(code, 0);
    }

    double[] numbers(int code) {
        return IntStream.range(0, size())
                .filter(index -> codeAt(index) == code)
                .mapToDouble(this::numberAt)
                .toArray();
    }

    /** The point whose x has this code. */
    Vec3 point(int code) {
        return new Vec3(number(code, 0), number(code + 10, 0), number(code + 20, 0));
    }

    Vec3 pointAt(int index) {
        int code = codeAt(index);
        if (codeAt(index + 1) != code + 10) {
            throw fault("has a point with no y");
        }
        return new Vec3(numberAt(index), numberAt(index + 1), codeAt(index + 2) == code + 20 ? numberAt(index + 2) : 0);
    }

    List<Vec3> points(int code) {
        return IntStream.range(0, size())
                .filter(index -> codeAt(index) == code)
                .mapToObj(this::pointAt)
                .toList();
    }

    Vec3 normal() {
        return normal(210);
    }

    Vec3 normal(int code) {
        Vec3 normal = point(code);
        return normal.length() == 0 ? Vec3.Z : normal.normalized();
    }

    /** From the entity's own coordinates. */
    Transform plane() {
        return planeOf(normal());
    }

    /** By the format's "arbitrary axis algorithm". */
    static Transform planeOf(Vec3 normal) {
        boolean nearPole = Math.abs(normal.x()) < 1 / 64.0 && Math.abs(normal.y()) < 1 / 64.0;
        Vec3 x = (nearPole ? Vec3.Y : Vec3.Z).cross(normal).normalized();
        return Transform.ofColumns(x, normal.cross(x), normal, Vec3.ZERO);
    }
}
