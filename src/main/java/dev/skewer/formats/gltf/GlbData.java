package dev.skewer.formats.gltf;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The top-level lists and the binary chunk of a GLB being written. */
final class GlbData {
    private final Map<String, List<Object>> lists = new LinkedHashMap<>();
    private final List<byte[]> blocks = new ArrayList<>();
    private int length;

    /** Returns the entry's index. */
    int add(String list, Object entry) {
        List<Object> entries = lists.computeIfAbsent(list, unused -> new ArrayList<>());
        entries.add(entry);
        return entries.size() - 1;
    }

    /** A block of so many four-byte words, unless it would take the file past its limit. */
    byte[] allocate(long words) {
        Glb.requireWithinLimit(length + 4 * words);
        return new byte[(int) (4 * words)];
    }

    /** Appends {@code bytes} to the binary chunk, and returns the index of their buffer view. */
    int view(byte[] bytes, @Nullable Integer target) {
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset(length);
        view.setByteLength(bytes.length);
        view.setTarget(target);
        blocks.add(bytes);
        length += Glb.padded(bytes.length);
        return add("bufferViews", view);
    }

    /** The top-level lists of the JSON, once all meshes are made. */
    Map<String, List<Object>> finish() {
        Buffer buffer = new Buffer();
        buffer.setByteLength(length);
        add("buffers", buffer);
        return lists;
    }

    List<byte[]> blocks() {
        return blocks;
    }
}
