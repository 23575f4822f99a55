package dev.skewer.formats.gltf;

import static dev.skewer.formats.gltf.GltfFile.required;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.BufferView;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The numbers of an accessor, read in place: interleaved, quantised or sparse. */
final class Values {
    static final int FLOAT = 5126;
    static final int UNSIGNED_INT = 5125;

    private static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final int count;
    private final int width;
    private final int type;
    private final boolean normalized;
    private final @Nullable Run dense;
    private final Map<Integer, Integer> replaced = new HashMap<>();
    private @Nullable Run replacements;

    private record Run(ByteBuffer bytes, int offset, int stride, int type) {
        double get(int element, int component) {
            int at = offset + element * stride + component * sizeOf(type);
            return switch (type) {
                case BYTE -> bytes.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
                case SHORT -> bytes.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> bytes.getFloat(at);
            };
        }
    }

    private Values(GltfFile file, Accessor accessor, int leastWidth) {
        count = required(accessor.getCount(), "count");
        type = required(accessor.getComponentType(), "componentType");
        width = WIDTHS.getOrDefault(required(accessor.getType(), "type"), 0);
        normalized = Boolean.TRUE.equals(accessor.isNormalized());
        if (width < leastWidth) {
            throw new UserError("its type " + accessor.getType() + " does not fit its use");
        }
        Integer view = accessor.getBufferView();
        dense = view == null ? null : run(file, view, accessor.getByteOffset(), count, type, width);
        if (accessor.getSparse() != null) {
            readSparse(file, accessor.getSparse());
        }
        // An all-zero accessor has no data in the file, so the file's size does not limit its count.
        if (dense == null && count > Math.max(1 << 20, file.source().size())) {
            throw new UserError("it claims " + Decimals.count(count) + " elements, but has no data");
        }
    }

    /** The accessor at {@code index}, whose elements must have at least {@code leastWidth} components. */
    static Values of(GltfFile file, @Nullable Integer index, int leastWidth) {
        Accessor accessor = file.entry("accessors", index, Accessor.class);
        try {
            return new Values(file, accessor, leastWidth);
        } catch (IllegalArgumentException e) {
            throw UserError.at("accessors[" + index + "]", e);
        }
    }

    private void readSparse(GltfFile file, AccessorSparse sparse) {
        int changed = required(sparse.getCount(), "sparse.count");
        AccessorSparseIndices places = required(sparse.getIndices(), "sparse.indices");
        AccessorSparseValues values = required(sparse.getValues(), "sparse.values");
        int placeType = required(places.getComponentType(), "sparse.indices.componentType");
        Run indices = run(file, places.getBufferView(), places.getByteOffset(), changed, placeType, 1);
        replacements = run(file, values.getBufferView(), values.getByteOffset(), changed, type, width);
        for (int i = 0; i < changed; i++) {
            replaced.put(index(indices.get(i, 0), count), i);
        }
    }

    private static Run run(
            GltfFile file, @Nullable Integer view, @Nullable Integer byteOffset, int count, int type, int width) {
        ByteBuffer bytes = file.view(view);
        int size = width * sizeOf(type);
        int offset = Objects.requireNonNullElse(byteOffset, 0);
        int stride = Objects.requireNonNullElse(
                file.entry("bufferViews", view, BufferView.class).getByteStride(), size);
        if (offset + (count - 1L) * stride + size > bytes.limit()) {
            throw new UserError("it claims " + Decimals.count(count) + " elements, which do not fit in the "
                    + Decimals.count(bytes.limit()) + " bytes of its buffer view");
        }
        return new Run(bytes, offset, stride, type);
    }

    static int index(double value, int count) {
        if (!(value >= 0 && value < count && value == Math.rint(value))) {
            throw new UserError("the index " + Decimals.exact(value) + " is out of range: there are "
                    + Decimals.count(count) + " vertices");
        }
        return (int) value;
    }

    private static int sizeOf(int type) {
        return type <= UNSIGNED_BYTE ? 1 : type <= UNSIGNED_SHORT ? 2 : 4;
    }

    int count() {
        return count;
    }

    /** Whether the file holds any numbers for it; without, all are zero. */
    boolean hasData() {
        return dense != null || replacements != null;
    }

    double get(int element, int component) {
        Integer replacement = replaced.isEmpty() ? null : replaced.get(element);
        double raw = replacement != null && replacements != null
                ? replacements.get(replacement, component)
                : dense == null ? 0 : dense.get(element, component);
        if (!normalized) {
            return raw;
        }
        return switch (type) {
            case BYTE -> Math.max(-1, raw / 127);
            case UNSIGNED_BYTE -> raw / 255;
            case SHORT -> Math.max(-1, raw / 32_767);
            case UNSIGNED_SHORT -> raw / 65_535;
            default -> raw;
        };
    }
}
