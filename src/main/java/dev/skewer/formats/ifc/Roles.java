package dev.skewer.formats.ifc;

import dev.skewer.formats.solids.Faces;
import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Role;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Tells glazing from frames, and a door's leaf from its lining. IFC does not say which item is which. */
final class Roles {
    /** A lining reaches no farther than this into its door, from the outside of its trim. */
    private static final double WIDEST_LINING = 0.16;

    private static final double THICKEST_PANE = 0.08;
    private static final double SMALLEST_PANE = 0.15;

    enum Kind {
        DOOR,
        WINDOW,
        /** Is often of glass. */
        SCREEN,
        /** A surface of a structural model, which stands for a wall or a slab and goes through its openings. */
        ANALYSIS,
        OTHER;

        static Kind of(String type) {
            return switch (type) {
                case "IFCDOOR", "IFCDOORSTANDARDCASE" -> DOOR;
                case "IFCWINDOW", "IFCWINDOWSTANDARDCASE" -> WINDOW;
                case "IFCPLATE", "IFCPLATESTANDARDCASE", "IFCCURTAINWALL", "IFCRAILING" -> SCREEN;
                default -> type.startsWith("IFCSTRUCTURAL") ? ANALYSIS : OTHER;
            };
        }

        boolean fillsOpenings() {
            return this == DOOR || this == WINDOW;
        }
    }

    private Roles() {}

    /** One for each piece. */
    static List<Role> of(Kind kind, List<Piece> pieces) {
        if (pieces.stream()
                .allMatch(piece -> StatedRoles.roleIn(piece.style().name()).isPresent())) {
            return pieces.stream()
                    .map(piece -> StatedRoles.roleIn(piece.style().name()).orElseThrow())
                    .toList();
        }
        if (kind == Kind.ANALYSIS) {
            return pieces.stream().map(piece -> Role.ZONE).toList();
        }
        // Exporters make concrete see-through to show its bars, and "glass wool" is no glass.
        Predicate<Piece> byStyle = piece -> switch (kind) {
            case DOOR, WINDOW -> piece.style().isClear() || (piece.style().saysGlass() && isPane(piece.solid()));
            case SCREEN ->
                piece.style().saysGlass()
                        ? piece.style().isClear() || isPane(piece.solid())
                        : piece.style().transparency() > 0.5;
            case ANALYSIS, OTHER -> piece.style().isClear() && piece.style().saysGlass();
        };
        Predicate<Piece> glass = kind != Kind.WINDOW || pieces.stream().anyMatch(byStyle)
                ? byStyle
                : piece -> pieces.size() == 1 || isPane(piece.solid());
        if (kind != Kind.DOOR) {
            return pieces.stream()
                    .map(piece -> glass.test(piece) ? Role.GLASS : Role.SOLID)
                    .toList();
        }
        Bounds door = pieces.stream().map(piece -> piece.solid().bounds()).reduce(Bounds.EMPTY, Bounds::union);
        return pieces.stream()
                .map(piece ->
                        glass.test(piece) ? Role.GLASS_DOOR : isLining(piece.solid(), door) ? Role.SOLID : Role.DOOR)
                .toList();
    }

    /** A thin sheet that nearly fills its bounds, which a frame does not. */
    private static boolean isPane(Polyhedron solid) {
        Vec3 size = solid.bounds().size();
        double[] sides = {size.x(), size.y(), size.z()};
        Arrays.sort(sides);
        return sides[0] <= THICKEST_PANE
                && sides[1] >= SMALLEST_PANE
                && Math.abs(solid.volume()) >= 0.6 * sides[0] * sides[1] * sides[2];
    }

    /** It is tall, and has no face in the doorway. */
    private static boolean isLining(Polyhedron solid, Bounds door) {
        Axis across = door.size().x() >= door.size().y() ? Axis.X : Axis.Y;
        Vec3 margin = new Vec3(-1, -1, WIDEST_LINING).with(across, WIDEST_LINING);
        Bounds doorway = new Bounds(door.min().plus(margin), door.max().minus(margin));
        return !doorway.isEmpty()
                && solid.bounds().size().z() > 0.8 * door.size().z()
                && solid.faces().stream()
                        .map(Faces::middleOf)
                        .noneMatch(middle -> doorway.clamp(middle).distanceTo(middle) == 0);
    }
}
