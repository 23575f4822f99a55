package dev.skewer.io.dxf;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Numbers;
import dev.skewer.units.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An entity, a table entry or a section's heading: the tags from one code 0 to the next. */
final class DxfRecord {
    private static final int MOST_TAGS = 4_000_000;

    final String type;
    private final Tags tags;
    private final long position;
    private final List<Tag> fields = new ArrayList<>();

    record Tag(int code, Object value, long position) {}

    DxfRecord(String type, Tags tags) {
        this.type = type;
        this.tags = tags;
        this.position = tags.position();
    }

    void add(int code) {
        if (fields.size() == MOST_TAGS) {
            throw fault("has more than the limit of " + Decimals.count(MOST_TAGS) + " values");
        }
        fields.add(new Tag(code, tags.value(), tags.position()));
    }

    BadInput fault(String cause) {
        return new BadInput(tags.place(position), "this " + type + " " + cause);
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

    boolean has(int code) {
        return indexOf(code, 0) < size();
    }

    String textAt(int index) {
        return index < size() ? fields.get(index).value.toString() : "";
    }

    String text(int code) {
        return textAt(indexOf(code, 0));
    }

    double numberAt(int index) {
        if (index >= size()) {
            throw fault("lacks some of its values");
        }
        Tag tag = fields.get(index);
        try {
            // Some programs write the decimal comma of their locale.
            return tag.value instanceof Double number
                    ? BadInput.requireNumber(number)
                    : Numbers.bounded(tag.value.toString().trim().replace(',', '.'));
        } catch (IllegalArgumentException e) {
            throw BadInput.at(tags.place(tag.position), e);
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
        Vec3 normal = point(210);
        return normal.length() == 0 ? Vec3.Z : normal.normalized();
    }

    /** From the entity's own coordinates, by the format's "arbitrary axis algorithm". */
    Transform plane() {
        Vec3 normal = normal();
        boolean nearPole = Math.abs(normal.x()) < 1 / 64.0 && Math.abs(normal.y()) < 1 / 64.0;
        Vec3 x = (nearPole ? Vec3.Y : Vec3.Z).cross(normal).normalized();
        return Transform.ofColumns(x, normal.cross(x), normal, Vec3.ZERO);
    }
}
