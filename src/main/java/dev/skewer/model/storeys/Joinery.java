package dev.skewer.model.storeys;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Change;
import dev.skewer.model.Component;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallFit;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Fits the parts of a building to each other: walls meet and reach up to what is above them, and stairs reach the next storey and cut
 * its floor. A file holds none of the result, so it is worked out on reading, and after each edit for what is near the change.
 */
public final class Joinery {
    /** Walls are found by their fitted shapes, which may end this far short of their centre lines. */
    static final double CUT_BACK = 1;

    private static final double TOUCH = 1e-6;
    private static final int BATCH = 4;

    /** A wall this far under a roof or farther does not follow it when only the roof changes. */
    private static final double MAX_ROOF_REACH = 100;

    private final Function<Bounds, ? extends Collection<String>> unchangedNear;
    private final STRtree changed = new STRtree();
    private final Storeys storeys;
    private final Set<String> stale = new LinkedHashSet<>();
    private Hierarchy objects;

    private Joinery(Hierarchy objects, Function<Bounds, ? extends Collection<String>> unchangedNear) {
        this.objects = objects;
        this.unchangedNear = unchangedNear;
        this.storeys = Storeys.of(objects);
    }

    public static Hierarchy fitted(Hierarchy objects) {
        boolean any = !objects.builtIds().isEmpty()
                || objects.components().all().stream()
                        .anyMatch(component -> !component.objects().builtIds().isEmpty());
        // A command on a scene of boxes would otherwise wait for the geometry library to load.
        return any ? refitted(Hierarchy.EMPTY, objects, bounds -> List.of()) : objects;
    }

    /** {@code near} finds the drawn objects of {@code before}, which is fitted already, that bounds may touch. */
    public static Hierarchy refitted(
            Hierarchy before, Hierarchy after, Function<Bounds, ? extends Collection<String>> near) {
        List<Component> components = after.components().changedSince(before.components()).stream()
                .map(after.components()::get)
                .flatMap(component -> {
                    Hierarchy fitted = fitted(component.objects());
                    return fitted.equals(component.objects())
                            ? Stream.empty()
                            : Stream.of(component.withObjects(fitted));
                })
                .toList();
        Hierarchy objects = after.builtIds().isEmpty() ? after : new Joinery(after, near).since(before);
        return components.isEmpty()
                ? objects
                : objects.withComponents(after.components().with(components));
    }

    private Hierarchy since(Hierarchy before) {
        List<Bounds> disturbed = new ArrayList<>();
        if (before.size() == 0 || !Storeys.of(before).all().equals(storeys.all())) {
            objects.forEach(this::noteChanged);
        }
        for (Change change : before.size() == 0 ? List.<Change>of() : objects.changesSince(before)) {
            if (change.after() != null) {
                noteChanged(change.after());
            }
            disturbed.addAll(reachOf(change.before(), change.after()));
            disturbed.addAll(reachOf(change.after(), change.before()));
        }
        changed.build();
        disturbed.forEach(this::noteNear);
        refit(FormKind.STAIR, this::stair);
        refit(FormKind.SLAB, this::slab);
        refit(FormKind.WALL, this::wall);
        return objects;
    }

    private void noteChanged(Placed placed) {
        if (placed.form().kind().isBuilt() && stale.add(placed.id())) {
            double margin = placed.form()
                    .asWall()
                    .map(wall -> wall.thickness() * placed.worldScale().length())
                    .orElse(0.0);
            changed.insert(PlanShapes.envelopeOf(placed.bounds().grown(margin)), placed.id());
        }
    }

    private void noteNear(Bounds bounds) {
        Envelope window = PlanShapes.envelopeOf(bounds);
        // The bounds of an outer wall hold the whole building.
        near(bounds, id -> !stale.contains(id))
                .filter(placed -> placed.form().asWall().isEmpty()
                        || segmentsOf(placed).stream()
                                .anyMatch(edge -> edge.envelope().intersects(window)))
                .forEach(placed -> stale.add(placed.id()));
    }

    /** Where {@code one} may shape others in a way that {@code other}, its version before or after the edit, does not. */
    private static List<Bounds> reachOf(@Nullable Placed one, @Nullable Placed other) {
        if (one == null
                || !one.form().kind().isBuilt()
                || !one.isUpright()
                || one.bounds().isEmpty()) {
            return List.of();
        }
        FormKind kind = one.form().kind();
        // What stands on a wall or a slab is not shaped by it.
        double low = one.bounds().min().y()
                + (kind == FormKind.WALL ? TOUCH : kind == FormKind.ROOF ? -MAX_ROOF_REACH : -TOUCH);
        double high = one.bounds().max().y() + (kind == FormKind.WALL || kind == FormKind.SLAB ? -TOUCH : TOUCH);
        double margin = 4 * thicknessOf(one) + CUT_BACK;
        Placed twin = other != null
                        && other.form().kind() == kind
                        && other.worldFromLocal().equals(one.worldFromLocal())
                        && other.shown() == one.shown()
                        && thicknessOf(other) == thicknessOf(one)
                        && heightOf(other) == heightOf(one)
                ? other
                : null;
        Set<PlanSegment> same = twin == null ? Set.of() : Set.copyOf(segmentsOf(twin));
        Stream<Envelope> parts = kind == FormKind.WALL
                ? segmentsOf(one).stream()
                        .filter(segment -> !same.contains(segment))
                        .map(PlanSegment::envelope)
                : kind == FormKind.SLAB && twin != null
                        ? one.footprint().stream()
                                .flatMap(area ->
                                        PlanShapes.polygonsOf(PlanShapes.minus(area, twin.footprint())).stream())
                                .map(Polygon::getEnvelopeInternal)
                        : Stream.of(PlanShapes.envelopeOf(one.bounds()));
        return parts.map(part -> {
                    part.expandBy(margin);
                    return PlanShapes.boundsOver(part, low, high);
                })
                .toList();
    }

    private static List<PlanSegment> segmentsOf(Placed placed) {
        return placed.form()
                .asWall()
                .map(wall -> wall.path().moved(placed.worldFromLocal()).segments())
                .orElse(List.of());
    }

    private static double thicknessOf(Placed placed) {
        return placed.form()
                .asWall()
                .map(wall -> wall.thickness() * placed.worldScale().x())
                .orElse(0.0);
    }

    private static double heightOf(Placed placed) {
        return placed.form()
                .asWall()
                .map(WallSpec::height)
                .or(() -> placed.form().asSlab().map(SlabSpec::height))
                .orElse(0.0);
    }

    /** The stored, drawn and upright parts of the building there, in an order that does not depend on any index. */
    private Stream<Placed> near(Bounds bounds) {
        return near(bounds, id -> true);
    }

    private Stream<Placed> near(Bounds bounds, Predicate<String> wanted) {
        return Stream.concat(
                        unchangedNear.apply(bounds).stream(),
                        PlanShapes.query(changed, PlanShapes.envelopeOf(bounds), String.class))
                .distinct()
                .filter(wanted)
                .flatMap(id -> Stream.ofNullable(objects.find(id)))
                .filter(placed -> placed.form().kind().isBuilt()
                        && placed.shown()
                        && placed.isUpright()
                        && !objects.isPart(placed.id()))
                .filter(placed -> placed.worldFromLocal().origin().y()
                                <= bounds.max().y() + (placed.form().asRoof().isPresent() ? MAX_ROOF_REACH : 0)
                        && topOf(placed) >= bounds.min().y())
                .sorted(Comparator.comparing(Placed::id));
    }

    private double topOf(Placed placed) {
        WallSpec wall = placed.form().asWall().orElse(null);
        double base = placed.worldFromLocal().origin().y();
        return wall == null
                ? placed.bounds().max().y()
                : wall.followsStorey() && storeys.areStored()
                        ? storeys.of(placed.id(), base).top()
                        : base + wall.height() * placed.worldScale().y();
    }

    private void refit(FormKind kind, Function<Placed, Form> fit) {
        List<Placed> parts = stale.stream()
                .map(objects::get)
                .filter(placed -> placed.form().kind() == kind)
                .toList();
        Form[] forms = new Form[parts.size()];
        // No part's fit depends on that of another of its kind.
        Parallel.forEachRange(parts.size(), BATCH, Progress.NONE, (from, to) -> IntStream.range(from, to)
                .forEach(number -> forms[number] = fit.apply(parts.get(number))));
        for (int number = 0; number < forms.length; number++) {
            Placed placed = parts.get(number);
            Form form = forms[number];
            if (!form.equals(placed.form())) {
                objects = objects.update(placed.id(), object -> object.withForm(form));
                if (kind != FormKind.WALL) {
                    reachOf(placed, objects.get(placed.id())).forEach(this::noteNear);
                    reachOf(objects.get(placed.id()), placed).forEach(this::noteNear);
                }
            }
        }
    }

    /** From its base to the next storey's floor, in its own units; empty if it stands too high to reach that. */
    private Optional<Double> heightToNextStorey(Placed placed) {
        double base = placed.worldFromLocal().origin().y();
        return Optional.of(Rounding.tidy((storeys.of(placed.id(), base).top() - base)
                        / placed.worldScale().y()))
                .filter(height -> height > 0.01 && storeys.areStored() && placed.isUpright());
    }

    private WallSpec following(WallSpec wall, Placed placed) {
        return wall.followsStorey()
                ? heightToNextStorey(placed)
                        .map(height -> wall.withHeight(height, true))
                        .orElse(wall)
                : wall;
    }

    private Form stair(Placed placed) {
        StairSpec spec = placed.form().asStair().orElseThrow();
        return heightToNextStorey(placed)
                .filter(height -> spec.followsStorey() && height != spec.height())
                .<Form>map(height -> Form.Stair.of(spec.withHeight(height, true)))
                .orElse(placed.form());
    }

    private Form slab(Placed placed) {
        Form.Slab slab = (Form.Slab) placed.form();
        Bounds whole = placed.worldFromLocal()
                .apply(PlanShapes.boundsOver(
                        slab.spec().polygon().getEnvelopeInternal(),
                        0,
                        slab.spec().height()));
        List<Polygon> wells = new ArrayList<>();
        for (Placed stair : placed.isUpright() ? near(whole).toList() : List.<Placed>of()) {
            double underside =
                    stair.worldFromLocal().inverse().point(whole.min()).y();
            Transform slabFromStair = placed.worldFromLocal().inverse().times(stair.worldFromLocal());
            stair.form().asStair().filter(spec -> underside > TOUCH && underside < spec.height() - TOUCH).stream()
                    .flatMap(spec -> spec.well(underside).stream())
                    .map(well -> PlanShapes.moved(well, slabFromStair))
                    .filter(well -> well.intersects(slab.spec().polygon()))
                    .forEach(wells::add);
        }
        return wells.equals(slab.wells()) ? slab : Form.Slab.of(slab.spec(), wells);
    }

    private Form wall(Placed placed) {
        Form.Wall wall = (Form.Wall) placed.form();
        Placed roof =
                wall.spec().under() == null ? null : objects.find(wall.spec().under());
        boolean roofed = roof != null && roof.form().asRoof().isPresent();
        WallSpec spec = following(roofed ? wall.spec() : wall.spec().withRoof(null), placed);
        WallFit fit = !placed.isUpright()
                ? WallFit.NONE
                : new WallNeighbours(placed, spec, storeys, this::near).fit(roofed ? roof : null);
        return spec.equals(wall.spec()) && fit.equals(wall.fit()) ? wall : Form.Wall.of(spec, fit);
    }
}
