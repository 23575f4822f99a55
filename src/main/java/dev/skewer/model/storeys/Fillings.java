package dev.skewer.model.storeys;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.planar.PlanPoint;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What fills a wall's openings: a pane or a leaf, with its frame. Each is an ordinary child of the wall, and belongs to the opening in
 * whose middle it stands. So it needs no link that a copy or an earlier file could break, and one that is moved out is on its own.
 */
public final class Fillings {
    private static final double PANE = 0.02;
    private static final double LEAF = 0.04;
    private static final double FRAME = 0.05;
    private static final double FRAME_DEPTH = 0.08;

    private Fillings() {}

    /** The id of what fills each opening that is filled, by the opening's number. */
    public static Map<Integer, String> of(Hierarchy objects, String wallId) {
        // Openings that a file puts over each other may stand in one place.
        Map<Placement, Deque<String>> byPlace = new HashMap<>();
        for (String child : objects.childrenOf(wallId)) {
            SceneObject object = objects.get(child).object();
            if (object.role().isGlazed() || object.role().opens()) {
                byPlace.computeIfAbsent(object.placement(), place -> new ArrayDeque<>())
                        .add(child);
            }
        }
        WallSpec wall = objects.get(wallId).form().asWall().orElseThrow();
        Map<Integer, String> fillings = new HashMap<>();
        for (int number = 0; number < wall.openings().size() && !byPlace.isEmpty(); number++) {
            Opening opening = wall.openings().get(number);
            for (boolean framed : new boolean[] {false, true}) {
                String found = fillings.containsKey(number)
                        ? null
                        : byPlace.getOrDefault(placement(wall, opening, framed), new ArrayDeque<>())
                                .poll();
                if (found != null) {
                    fillings.put(number, found);
                }
            }
        }
        return fillings;
    }

    /** Gives a wall another spec, whose openings keep their numbers. What fills them follows, unless their kind has changed. */
    public static Hierarchy withWall(Hierarchy objects, String wallId, WallSpec spec) {
        WallSpec old = objects.get(wallId).form().asWall().orElseThrow();
        Hierarchy result = objects.update(wallId, wall -> wall.withForm(Form.Wall.of(spec)));
        for (Map.Entry<Integer, String> filling : of(objects, wallId).entrySet()) {
            Opening opening = spec.openings().get(filling.getKey());
            result = opening.kind() == old.openings().get(filling.getKey()).kind()
                    ? fitted(result, filling.getValue(), spec, opening)
                    : result.remove(filling.getValue());
        }
        return result;
    }

    /** Fills an opening. {@code named} gives an object a free id. */
    public static Hierarchy add(Hierarchy objects, String wallId, Opening opening, UnaryOperator<SceneObject> named) {
        if (opening.kind() == Opening.Kind.GAP) {
            return objects;
        }
        boolean door = opening.kind() == Opening.Kind.DOOR;
        WallSpec wall = objects.get(wallId).form().asWall().orElseThrow();
        SceneObject filling = named.apply(SceneObject.of("filling", Form.GROUP).withName(door ? "Door" : "Glass"))
                .withColor(new Rgb(door ? 0xb98f5c : 0x9cc9e8))
                .withRole(door ? Role.DOOR : Role.GLASS);
        // A door's frame is of its role, so that a route may use all of the opening's width.
        SceneObject frame = named.apply(SceneObject.of("frame", Form.Slab.of(frameOf(wall, opening)))
                        .withName("Frame"))
                .withColor(new Rgb(0xf4f2ec))
                .withRole(door ? Role.DOOR : Role.SOLID);
        return fitted(objects.add(filling, wallId).add(frame, filling.id()), filling.id(), wall, opening);
    }

    private static Hierarchy fitted(Hierarchy objects, String id, WallSpec wall, Opening opening) {
        Optional<String> frame = objects.childrenOf(id).stream()
                .filter(child -> objects.get(child).form().asSlab().isPresent())
                .findFirst();
        boolean door = opening.kind() == Opening.Kind.DOOR;
        double border = frame.isPresent() ? borderOf(opening) : 0;
        Vec3 size = new Vec3(
                spanOf(wall, opening) - 2 * border,
                opening.height() - (door ? 1 : 2) * border,
                Math.min(door ? LEAF : PANE, wall.thickness()));
        Hierarchy result = objects.update(id, filling -> filling.withForm(SolidKind.BOX.sized(Rounding.tidy(size)))
                .withPlacement(placement(wall, opening, frame.isPresent())));
        SlabSpec ring = frameOf(wall, opening);
        // A slab that stands upright: its plan's −Z is up.
        Placement upright = new Placement.Trs(
                Rounding.tidy(new Vec3(0, door ? border / 2 : 0, -ring.height() / 2)), Vec3.X.times(90), Vec3.ONE);
        return frame.map(child -> result.update(
                        child,
                        old -> (old.form().asSlab().equals(Optional.of(ring)) ? old : old.withForm(Form.Slab.of(ring)))
                                .withPlacement(upright)))
                .orElse(result);
    }

    private static SlabSpec frameOf(WallSpec wall, Opening opening) {
        double x = spanOf(wall, opening) / 2;
        double z = opening.height() / 2;
        double border = borderOf(opening);
        double depth = Math.min(FRAME_DEPTH, wall.thickness());
        return opening.kind() == Opening.Kind.DOOR
                ? new SlabSpec(
                        points(
                                -x,
                                z,
                                -x,
                                -z,
                                x,
                                -z,
                                x,
                                z,
                                x - border,
                                z,
                                x - border,
                                border - z,
                                border - x,
                                border - z,
                                border - x,
                                z),
                        List.of(),
                        depth)
                : new SlabSpec(rectangle(x, z), List.of(rectangle(x - border, z - border)), depth);
    }

    private static List<PlanPoint> rectangle(double x, double z) {
        return points(-x, z, -x, -z, x, -z, x, z);
    }

    private static List<PlanPoint> points(double... xz) {
        return IntStream.range(0, xz.length / 2)
                .mapToObj(point -> new PlanPoint(Rounding.tidy(xz[2 * point]), Rounding.tidy(xz[2 * point + 1])))
                .toList();
    }

    private static double spanOf(WallSpec wall, Opening opening) {
        return wall.wallFromOpening(opening).column(Axis.X).length();
    }

    private static double borderOf(Opening opening) {
        return Math.min(FRAME, Math.min(opening.width(), opening.height()) / 8);
    }

    /** A door's frame has no sill, so its leaf hangs a little below the middle. */
    private static Placement placement(WallSpec wall, Opening opening, boolean framed) {
        PlanPoint along = wall.path().segment(opening.segment()).directionAt(opening.at());
        double drop = framed && opening.kind() == Opening.Kind.DOOR ? borderOf(opening) / 2 : 0;
        return new Placement.Trs(
                Rounding.tidy(wall.wallFromOpening(opening).origin().minus(Vec3.Y.times(drop))),
                Rounding.tidy(Vec3.Y.times(Math.toDegrees(Math.atan2(-along.z(), along.x())))),
                Vec3.ONE);
    }
}
