package dev.skewer.model;

import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallSpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of {@link Form}, as a scene file names them. */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum FormKind {
    PRIMITIVE(Stream.of(SolidKind.values()).map(SolidKind::word).toList(), "size"),
    MODEL(List.of("model"), "source", "part"),
    WALL(List.of("wall"), WallSpec.SCHEMA.keys()),
    SLAB(List.of("slab"), SlabSpec.SCHEMA.keys()),
    ROOF(List.of("roof"), RoofSpec.SCHEMA.keys()),
    STAIR(List.of("stair"), StairSpec.SCHEMA.keys()),
    STOREY(List.of("storey"), "height"),
    INSTANCE(List.of("instance"), "of"),
    // A file lists sensors apart from its objects.
    CAMERA(List.of()),
    SCANNER(List.of()),
    GROUP(List.of("group"));

    private static final List<FormKind> ALL = List.of(values());

    private final List<String> words;
    private final List<String> fields;

    FormKind(List<String> words, String... fields) {
        this(words, List.of(fields));
    }

    FormKind(List<String> words, List<String> fields) {
        this.words = words;
        this.fields = fields;
    }

    /** The kind that has this word in a scene file's {@code shape} field. */
    public static Optional<FormKind> named(String word) {
        for (FormKind kind : ALL) {
            if (kind.words.contains(word)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    public boolean isSensor() {
        return this == CAMERA || this == SCANNER;
    }

    /** Whether it only holds other objects, and has no surface of its own. */
    public boolean isHolder() {
        return this == GROUP || this == INSTANCE || this == STOREY;
    }

    /** Whether it is a {@link Form.Built}. */
    public boolean isBuilt() {
        return this == WALL || this == SLAB || this == ROOF || this == STAIR;
    }

    /** The values of {@code shape} that stand for this kind. */
    public List<String> words() {
        return words;
    }

    /** The fields of an object in a scene file that belong to this kind. */
    public List<String> fields() {
        return fields;
    }
}
