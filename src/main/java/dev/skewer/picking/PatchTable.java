package dev.skewer.picking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The patches that one tile has been offered, each as an item and one of its faces. Their numbers count from 1. */
final class PatchTable<K> {
    /** A face is a solid's {@link Face} by its ordinal, a mesh's triangle, this, or one of {@link #atPixel}. */
    static final int CAP = -1;

    private final List<Entry<K>> items = new ArrayList<>();
    private int[] faces = new int[64];

    /** In place of a face: whatever that pixel's ray meets. */
    static int atPixel(int pixel) {
        return CAP - 1 - pixel;
    }

    static int pixelOf(int face) {
        return CAP - 1 - face;
    }

    int add(Entry<K> item, int face) {
        if (items.size() == faces.length) {
            faces = Arrays.copyOf(faces, 4 * faces.length);
        }
        faces[items.size()] = face;
        items.add(item);
        return items.size();
    }

    int size() {
        return items.size();
    }

    Entry<K> item(int patch) {
        return items.get(patch - 1);
    }

    int face(int patch) {
        return faces[patch - 1];
    }
}
