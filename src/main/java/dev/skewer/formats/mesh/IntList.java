package dev.skewer.formats.mesh;

import java.util.Arrays;

/** A growable list of unboxed ints. */
public final class IntList {
    private int[] values = new int[12];
    private int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public int size() {
        return size;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    void copyTo(int[] into, int offset) {
        System.arraycopy(values, 0, into, offset, size);
    }
}
