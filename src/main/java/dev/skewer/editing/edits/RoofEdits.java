package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.CutWalls;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Puts a roof over the outer walls of the current storey. */
public final class RoofEdits {
    private static final double PITCH = 35;
    private static final double OVERHANG = 0.4;
    private static final double THICKNESS = 0.25;
    private static final Rgb TILES = new Rgb(0x9a5b48);

    /** A wall whose top is this near the eaves reaches up to the roof. A lower one was meant to be low. */
    private static final double NEAR_EAVES = 0.35;

    public enum Style {
        FLAT,
        GABLED,
        HIPPED
    }

    private RoofEdits() {}

    /** It takes the place of a roof that those walls were under. What the storey above covers is left out. */
    public static Edit add(Style style, ScenePicker known) {
        return before -> {
            ScenePicker picker = known.update(before.objects());
            Storey storey = before.storey();
            CutWalls walls = CutWalls.of(picker, storey);
            List<Polygon> shells = walls.shells();
            if (shells.isEmpty()) {
                throw new UserError("No walls of this storey enclose anything to put a roof on");
            }
            List<Polygon> covered = before.scene()
                    .storeys()
                    .above(storey)
                    .map(above -> CutWalls.of(picker, above).shells())
                    .orElse(List.of());
            Snapshot after = before;
            for (Polygon shell : shells) {
                // Opening it out drops the strips that a thinner wall above leaves.
                Geometry open = covered.isEmpty()
                        ? shell
                        : Enclosure.grown(Enclosure.grown(PlanShapes.minus(shell, covered), -0.2), 0.2);
                for (Polygon area : PlanShapes.polygonsOf(open)) {
                    after = over(area, style, walls, covered, after);
                }
            }
            if (after.equals(before)) {
                throw new UserError("The storey above covers this one; put the roof on that");
            }
            return after;
        };
    }

    private static Snapshot over(Polygon area, Style style, CutWalls walls, List<Polygon> covered, Snapshot before) {
        List<Placed> under = walls.in(area.getEnvelopeInternal())
                .filter(piece -> area.contains(piece.polygon().getInteriorPoint()))
                .map(CutWalls.Piece::wall)
                .filter(wall -> !before.objects().isPart(wall.id()))
                .distinct()
                .toList();
        double eaves = walls
                .in(area.getEnvelopeInternal())
                .filter(piece -> piece.polygon().isWithinDistance(area.getBoundary(), 1e-3))
                .collect(Collectors.groupingBy(
                        piece -> topOf(piece.wall()),
                        Collectors.summingDouble(piece -> piece.polygon().getArea())))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(before.storey().top());
        PlanPath outline = new PlanPath(
                PlanShapes.cornersOf(area.getExteriorRing()).stream()
                        .map(PathEdits::tidy)
                        .toList(),
                true);
        Set<Integer> abutting = IntStream.range(0, outline.segmentCount())
                .filter(edge -> covered.stream()
                        .anyMatch(upper -> upper.isWithinDistance(
                                PlanShapes.pointAt(outline.segment(edge).middle()), 1e-3)))
                .boxed()
                .collect(Collectors.toSet());
        Set<Integer> gables = style == Style.GABLED && abutting.isEmpty() ? gablesOf(outline) : abutting;
        Form form = UserError.unlessValid(() -> Form.Roof.of(new RoofSpec(
                outline.corners(),
                IntStream.range(0, outline.segmentCount())
                        .mapToObj(edge -> style == Style.FLAT ? 0 : gables.contains(edge) ? RoofSpec.GABLE : PITCH)
                        .toList(),
                style == Style.FLAT || !abutting.isEmpty() ? 0 : OVERHANG,
                THICKNESS)));
        Hierarchy objects = before.objects();
        Optional<String> old = under.stream()
                .flatMap(wall ->
                        Stream.ofNullable(wall.form().asWall().orElseThrow().under()))
                .filter(id -> area.intersects(PlanShapes.moved(
                                PlanShapes.polygon(
                                        before.objects()
                                                .get(id)
                                                .form()
                                                .path()
                                                .orElseThrow()
                                                .corners(),
                                        List.of()),
                                before.objects().get(id).worldFromLocal())
                        .getInteriorPoint()))
                .findFirst();
        SceneObject roof = old.map(id -> before.objects().get(id).object()).orElseGet(() -> new Namer(before)
                .numbered(SceneObject.of("roof", form).withName("Roof"))
                .withColor(TILES));
        String parent = before.storey().id();
        Transform parentFromWorld = Moves.worldFromParent(objects, parent).inverse();
        objects = old.map(objects::remove)
                .orElse(objects)
                .add(
                        roof.withForm(form)
                                .withPlacement(Placement.of(
                                        parentFromWorld.times(Transform.translation(Vec3.Y.times(eaves))))),
                        parent);
        for (Placed wall : under) {
            if (Math.abs(topOf(wall) - eaves) < NEAR_EAVES) {
                objects = Fillings.withWall(
                        objects, wall.id(), wall.form().asWall().orElseThrow().withRoof(roof.id()));
            }
        }
        return before.with(objects).with(Selection.of(roof.id()));
    }

    /** A new wall that is as high as the eaves of a roof over it reaches up to that, as those do that were there before. */
    static Snapshot withWallUnderRoof(Snapshot before, String id) {
        Hierarchy objects = before.objects();
        Placed wall = objects.get(id);
        WallSpec spec = wall.form().asWall().orElseThrow();
        Point middle = PlanShapes.pointAt(spec.path().segment(0).middle().moved(wall.worldFromLocal()));
        return objects.builtIds().stream()
                .sorted()
                .map(objects::get)
                .filter(roof -> roof.isDrawn() && roof.isUpright() && objects.optionOf(roof.id()) == null)
                .filter(roof ->
                        Math.abs(topOf(wall) - roof.worldFromLocal().origin().y()) < NEAR_EAVES)
                .filter(roof -> roof.form()
                        .asRoof()
                        .map(over ->
                                PlanShapes.moved(PlanShapes.polygon(over.outline(), List.of()), roof.worldFromLocal()))
                        .filter(middle::within)
                        .isPresent())
                .findFirst()
                .map(roof -> before.with(Fillings.withWall(objects, id, spec.withRoof(roof.id()))))
                .orElse(before);
    }

    private static double topOf(Placed wall) {
        return Rounding.tidy(wall.worldFromLocal()
                .point(Vec3.Y.times(wall.form().asWall().orElseThrow().height()))
                .y());
    }

    /** The ends of its wings: the shortest edges that join two which run against each other. */
    private static Set<Integer> gablesOf(PlanPath outline) {
        int count = outline.segmentCount();
        double hand = Math.signum(outline.signedArea());
        Set<Integer> gables = new HashSet<>();
        IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(edge -> outline.segment(edge).length()))
                .forEach(edge -> {
                    PlanPoint before = outline.segment(edge - 1).direction();
                    PlanPoint along = outline.segment(edge).direction();
                    PlanPoint after = outline.segment(edge + 1).direction();
                    if (hand * before.angleTo(along) > 0
                            && hand * along.angleTo(after) > 0
                            && before.dot(after) < -0.7
                            && !gables.contains((edge + 1) % count)
                            && !gables.contains((edge + count - 1) % count)) {
                        gables.add(edge);
                    }
                });
        return gables;
    }
}
