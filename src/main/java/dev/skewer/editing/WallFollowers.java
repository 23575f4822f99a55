package dev.skewer.editing;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Change;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.FollowingOutlines;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallShift;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Brings along, in the same step, all that belongs with a wall whose segments or corners an edit has moved. */
final class WallFollowers {

    private final Snapshot before;
    private final Hierarchy edited;
    private final WallMoves moves;
    private final Storeys storeys;

    private Hierarchy objects;

    private WallFollowers(Snapshot before, Hierarchy edited, WallMoves moves) {
        this.before = before;
        this.edited = edited;
        this.objects = edited;
        this.moves = moves;
        this.storeys = before.scene().storeys();
    }

    /** {@code picker} is that of the scene before the edit. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    static Snapshot apply(Snapshot before, Snapshot after, ScenePicker picker) {
        List<String> byHand = before.objects() == after.objects()
                        || after.objects().builtIds().isEmpty()
                ? List.of()
                : movedByHand(before, after);
        return byHand.isEmpty()
                ? after
                : UserError.unlessValid(() -> new WallFollowers(
                                before,
                                after.objects(),
                                new WallMoves(before.objects(), after.objects(), byHand, picker))
                        .applyTo(after));
    }

    /** Walls with another path or thickness; or one straight wall that was slid aside alone, as a partition is. */
    private static List<String> movedByHand(Snapshot before, Snapshot after) {
        List<String> reshaped = new ArrayList<>();
        List<String> slid = new ArrayList<>();
        int others = 0;
        for (Change change : after.objects().changesSince(before.objects())) {
            Placed old = change.before();
            Placed now = change.after();
            WallSpec was = old == null ? null : old.form().asWall().orElse(null);
            WallSpec is = now == null ? null : now.form().asWall().orElse(null);
            if (old == null || now == null || was == null || is == null) {
                others += now != null && (old == null || !old.object().equals(now.object())) ? 1 : 0;
            } else if (old.isUpright()
                    && WallMoves.asManyCorners(WallMoves.pathOf(old), WallMoves.pathOf(now))
                            .isPresent()) {
                Transform motion =
                        now.worldFromLocal().times(old.worldFromLocal().inverse());
                if (now.worldFromLocal().equals(old.worldFromLocal())) {
                    reshaped.addAll(
                            was.path().equals(is.path()) && was.thickness() == is.thickness()
                                    ? List.of()
                                    : List.of(old.id()));
                } else if (was.path().segmentCount() == 1
                        && motion.origin().y() == 0
                        && now.worldFromLocal()
                                .withOrigin(Vec3.ZERO)
                                .equals(old.worldFromLocal().withOrigin(Vec3.ZERO))) {
                    slid.add(old.id());
                } else {
                    others++;
                }
            }
        }
        return !reshaped.isEmpty() ? reshaped : slid.size() == 1 && others == 0 ? slid : List.of();
    }

    private Snapshot applyTo(Snapshot after) {
        moves.forEachMoved(this::moveWall);
        Set<String> things = new TreeSet<>(before.objects().storedSensors());
        for (Placed placed : moves.near()) {
            if (placed.form().path().isEmpty()) {
                things.add(Wholes.taken(before.objects(), before.inside(), placed.id()));
            } else if (placed.form().asWall().isEmpty() && placed.isUpright() && isUntouched(placed)) {
                moveOutline(placed);
            }
        }
        Furnishings furnishings = new Furnishings(
                before,
                edited,
                moves.shiftsOf(wall -> true).stream().filter(WallShift::moved).toList());
        things.stream()
                .map(before.objects()::get)
                .filter(thing -> !thing.frozen() && isUntouched(thing))
                .forEach(thing -> objects = furnishings.carried(thing, objects));
        Scene scene = after.scene();
        return after.with(scene.withObjects(objects)
                .withLabels(
                        scene.labels().stream().map(furnishings::keptInItsRoom).toList())
                .withProbes(scene.probes().stream().map(this::keptOnItsRoom).toList()));
    }

    /** Whether it is stored, and neither the edit nor anything that holds it has moved it. */
    private boolean isUntouched(Placed placed) {
        return !objects.isPart(placed.id()) && placed.equals(objects.find(placed.id()));
    }

    private void moveWall(String id, PlanPath inWorld) {
        Placed wall = objects.get(id);
        WallSpec spec = wall.form().asWall().orElseThrow();
        if (inWorld.segmentCount() != spec.path().segmentCount()) {
            return;
        }
        PlanPath local = inWorld.moved(wall.worldFromLocal().inverse());
        PlanPath path = local.withCorners(IntStream.range(0, local.corners().size())
                .mapToObj(number -> tidy(local.corner(number), spec.path().corner(number)))
                .toList());
        if (!path.equals(spec.path())) {
            objects = Fillings.withWall(objects, id, inWords(wall, () -> PathChange.keepingNumbers(path)
                    .appliedTo(spec)));
        }
    }

    private static PlanPoint tidy(PlanPoint point, PlanPoint old) {
        return point.distanceTo(old) < 1e-9 ? old : PlanPoint.of(Rounding.tidy(point.at(0)));
    }

    private static <T> T inWords(Placed placed, Supplier<T> change) {
        try {
            return change.get();
        } catch (UserError refusal) {
            throw new UserError("“" + placed.name() + "” cannot follow: " + refusal.reason());
        }
    }

    /** A floor, a ceiling or a roof follows the walls of its own storey, and failing those, the ones that it rests on. */
    private void moveOutline(Placed placed) {
        Storey storey = storeys.of(placed);
        double low = placed.worldFromLocal().origin().y();
        double high =
                placed.form().asRoof().isPresent() ? low : placed.bounds().max().y();
        Predicate<WallMoves.Wall> touches = wall -> (low < wall.top + Storey.THICKEST_FLOOR && high > wall.base - 0.1)
                || placed.id().equals(wall.spec.under());
        // A roof may end against a wall of the storey above, and a loose slab may be that storey's floor.
        boolean loose =
                storeys.holding(placed.id()).isEmpty() || placed.form().asRoof().isPresent();
        Envelope around = PlanShapes.envelopeOf(placed.bounds().grown(1));
        List<WallShift> shifts = Stream.concat(
                        moves.shiftsOf(touches.and(wall -> wall.storey.equals(storey))).stream(),
                        moves
                                .shiftsOf(touches.and(wall -> !wall.storey.equals(storey)
                                        && (loose || wall.storey.elevation() < storey.elevation())))
                                .stream())
                .filter(shift -> shift.before().envelope().intersects(around))
                .toList();
        PlanPath old = WallMoves.pathOf(placed);
        FollowingOutlines outlines = new FollowingOutlines(shifts);
        List<FollowingOutlines.Corner> corners = outlines.ring(old.corners());
        Transform toLocal = placed.worldFromLocal().inverse();
        UnaryOperator<PlanPoint> local =
                point -> PlanPoint.of(Rounding.tidy(point.moved(toLocal).at(0)));
        List<PlanPoint> outline =
                corners.stream().map(FollowingOutlines.Corner::at).toList();
        List<List<PlanPoint>> oldHoles = placed.form().asSlab().map(SlabSpec::holes).orElse(List.of()).stream()
                .map(hole ->
                        new PlanPath(hole, true).moved(placed.worldFromLocal()).corners())
                .toList();
        List<List<PlanPoint>> holes =
                oldHoles.stream().map(hole -> movedHole(hole, outlines, shifts)).toList();
        if (outline.equals(old.corners()) && holes.equals(oldHoles)) {
            return;
        }
        Form form = inWords(placed, () -> {
            if (new PlanPath(outline, true).signedArea() * old.signedArea() <= 0) {
                throw new UserError("nothing would be left of it");
            }
            List<PlanPoint> own = outline.stream().map(local).toList();
            return placed.form()
                    .asRoof()
                    .<Form>map(roof -> Form.Roof.of(new RoofSpec(
                            own,
                            corners.stream()
                                    .map(corner -> roof.pitch(corner.edge()))
                                    .toList(),
                            roof.overhang(),
                            roof.thickness())))
                    .orElseGet(() -> Form.Slab.of(new SlabSpec(
                            own,
                            holes.stream()
                                    .map(hole -> hole.stream().map(local).toList())
                                    .toList(),
                            placed.form().asSlab().orElseThrow().height())));
        });
        objects = objects.update(placed.id(), object -> object.withForm(form));
    }

    /** One round an inner room follows its walls. A stairwell keeps its size, as the stair does. */
    private List<PlanPoint> movedHole(List<PlanPoint> hole, FollowingOutlines outlines, List<WallShift> shifts) {
        if (hole.stream().allMatch(corner -> shifts.stream()
                .anyMatch(shift -> shift.before().distanceTo(corner) < 1.5 * shift.half() + 1e-4))) {
            return outlines.ring(hole).stream()
                    .map(FollowingOutlines.Corner::at)
                    .toList();
        }
        return Furnishings.motionOf(hole, shifts.stream().filter(WallShift::moved), Furnishings.AGAINST)
                .map(motion -> new PlanPath(hole, true).moved(motion).corners())
                .orElse(hole);
    }

    private Probe keptOnItsRoom(Probe probe) {
        return probe.area()
                .filter(area ->
                        area.storey() == null || storeys.find(area.storey()).isPresent())
                .map(area -> {
                    double y = area.level(edited);
                    List<PlanPoint> outline = new FollowingOutlines(
                                    moves.shiftsOf(wall -> y >= wall.base && y < wall.top))
                            .ring(area.outline()).stream()
                                    .map(corner -> area.outline().contains(corner.at())
                                            ? corner.at()
                                            : PlanPoint.of(
                                                    Rounding.tidy(corner.at().at(0))))
                                    .toList();
                    return probe.withQuestion(new Area(
                            SlabSpec.checkedOutline(outline),
                            area.y(),
                            area.cameras(),
                            area.density(),
                            area.atLeast(),
                            area.storey(),
                            area.steepest()));
                })
                .orElse(probe);
    }
}
