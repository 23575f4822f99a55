package dev.skewer.formats.assimp;

import java.util.List;
import java.util.stream.Stream;

/**
 * One record of an FBX file, in either encoding.
 *
 * @param values each a {@link Long}, a {@link Double}, a {@link String} or a {@code double[]}
 */
record FbxRecord(String name, List<Object> values, List<FbxRecord> children) {
    static final FbxRecord MISSING = new FbxRecord("", List.of(), List.of());

    /** Records whose content is of no use here, and may be large. */
    static boolean isSkipped(String name) {
        return name.startsWith("LayerElement")
                || name.startsWith("Anim")
                || List.of("Video", "Takes", "Edges", "Normals", "Thumbnail").contains(name);
    }

    Stream<FbxRecord> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName));
    }

    FbxRecord child(String childName) {
        return all(childName).findFirst().orElse(MISSING);
    }

    String text(int index) {
        return index < values.size() && values.get(index) instanceof String text ? text : "";
    }

    long id(int index) {
        return index < values.size() && values.get(index) instanceof Number number ? number.longValue() : -1;
    }

    double number(int index, double fallback) {
        return index < values.size() && values.get(index) instanceof Number number ? number.doubleValue() : fallback;
    }

    /** The numbers of an array, which a text file keeps in a child named "a". */
    double[] array() {
        FbxRecord holder = children.isEmpty() ? this : child("a");
        return !holder.values.isEmpty() && holder.values.get(0) instanceof double[] numbers ? numbers : new double[0];
    }
}
