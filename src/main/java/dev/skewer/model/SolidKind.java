package dev.skewer.model;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The solids that files and menus offer, by name. */
public enum SolidKind {
    BOX("box", "Box", new Box(Vec3.ONE)),
    SPHERE("sphere", "Sphere", new Sphere(Vec3.ONE)),
    CYLINDER("cylinder", "Cylinder", new Cylinder(Vec3.ONE)),
    RAMP("ramp", "Ramp", new Ramp(Vec3.ONE));

    private static final List<SolidKind> ALL = List.of(values());
    private static final Map<String, SolidKind> BY_WORD =
            ALL.stream().collect(Collectors.toMap(SolidKind::word, kind -> kind));

    private final String word;
    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Solids are records of doubles.
    private final Solid unit;

    SolidKind(String word, String title, Solid unit) {
        this.word = word;
        this.title = title;
        this.unit = unit;
    }

    public static SolidKind of(Solid solid) {
        for (SolidKind kind : ALL) {
            if (kind.unit.getClass().isInstance(solid)) {
                return kind;
            }
        }
        throw new UserError("no kind of solid is listed for " + solid);
    }

    public static Optional<SolidKind> named(String word) {
        return Optional.ofNullable(BY_WORD.get(word));
    }

    public Form.Primitive sized(Vec3 size) {
        return new Form.Primitive(unit.withSize(size));
    }

    /** The name in files. */
    public String word() {
        return word;
    }

    /** The name in menus. */
    public String title() {
        return title;
    }
}
