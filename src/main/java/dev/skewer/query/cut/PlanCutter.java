package dev.skewer.query.cut;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.query.contours.OpeningSymbols;
import dev.skewer.query.contours.Section;
import dev.skewer.query.contours.Wireframe;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the {@link PlanLines} of a scene. */
final class PlanCutter {
    /** Of the heap, for an object that reaches below the cut, and for a corner of a cut. Measured on boxes, with a margin. */
    private static final int BYTES_AN_OBJECT = 480;

    private static final int BYTES_A_CORNER = 48;

    /** In metres. */
    private static final double LOWEST_COLUMN = 2.3;

    private static final double SHORTEST_BEAM = 3;

    private final double height;

    /** Tips a section over; null for a plan. */
    private final @Nullable Transform planFromWorld;

    private final Areas structure = new Areas();
    private final Areas furniture = new Areas();
    private final Areas walls = new Areas();
    private final Areas glass = new Areas();
    private final List<double[]> openCut = new ArrayList<>();
    private final List<double[]> symbols = new ArrayList<>();
    private final List<Placed> zones = new ArrayList<>();
    private final HiddenLines below;
    private long bytes;
    private boolean inBuilding;

    PlanCutter(double height, @Nullable Transform planFromWorld) {
        this.planFromWorld = planFromWorld;
        this.height = height;
        below = new HiddenLines(height);
    }

    PlanLines cut(Hierarchy objects) {
        // Where boxes stand for the walls too, nothing tells the furniture from them.
        inBuilding = objects.all().stream().anyMatch(PlanCutter::isWall);
        objects.forEachWithParts(this::add);
        List<List<double[]>> solid = structure.union();
        List<List<double[]>> panes = glass.union();
        List<List<double[]>> loose = furniture.union();
        List<List<double[]>> opaque = loose.isEmpty() ? solid : Areas.union(solid, loose);
        return new PlanLines(
                height,
                panes.isEmpty() ? opaque : Areas.union(opaque, panes),
                solid,
                walls.union(),
                panes,
                !loose.isEmpty(),
                openCut,
                below.lines(),
                symbols,
                zones.stream().flatMap(this::zoneOf).toList());
    }

    private void add(Placed upright) {
        Shape shape = upright.surface();
        Role role = upright.object().role();
        // On a plan a door is drawn open, by its symbol. Zones belong on plans alone.
        if (shape == null || (planFromWorld == null ? role.opens() : role == Role.ZONE)) {
            // A model's leaf has no symbol, and is outlined where it stands.
            if (shape != null && role.opens() && upright.form().mesh() != null) {
                symbols.addAll(Polylines.joined(Section.lines(shape.triangles(), upright.worldFromLocal(), height)));
            }
            return;
        }
        Placed placed = planFromWorld == null ? upright : upright.movedBy(planFromWorld);
        Bounds bounds = placed.bounds();
        if (Section.Side.of(bounds, height) == Section.Side.ABOVE) {
            return;
        }
        reserve(BYTES_AN_OBJECT);
        if (role == Role.ZONE) {
            zones.add(placed);
            return;
        }
        PlanObject object = objectOf(placed, bounds);
        List<List<double[]>> cut = object.cutAt(height);
        below.add(object, cut, bounds);
        boolean fabric = planFromWorld == null
                ? isWall(placed)
                : placed.form().asBuilt().isPresent() || IfcNotes.isFabric(placed.object());
        for (List<double[]> area : cut) {
            area.forEach(ring -> reserve((long) BYTES_A_CORNER * ring.length / 2));
            (role.isGlazed() ? glass : fabric || !isFurniture(upright) ? structure : furniture).add(area);
            if (!role.isGlazed() && fabric) {
                walls.add(area);
            }
        }
        if (object.isCut() && !object.isConvex()) {
            openCut.addAll(Polylines.joined(Section.openLines(shape.triangles(), placed.worldFromLocal(), height)));
            symbols.addAll(planFromWorld == null ? Polylines.joined(OpeningSymbols.of(placed, height)) : List.of());
        }
    }

    private static boolean isWall(Placed placed) {
        return placed.form().asWall().isPresent() || IfcNotes.isWall(placed.object());
    }

    /** What is too low for a column and too short for a beam or a partition. A plan draws stairs by their symbol, unfilled. */
    private boolean isFurniture(Placed placed) {
        Vec3 size = placed.bounds().size();
        if (IfcNotes.isFabric(placed.object()) || IfcNotes.isLoose(placed.object())) {
            return IfcNotes.isLoose(placed.object());
        }
        return placed.form().asStair().isPresent()
                || (inBuilding
                        && placed.form().asBuilt().isEmpty()
                        && size.y() < LOWEST_COLUMN
                        && Math.max(size.x(), size.z()) < SHORTEST_BEAM);
    }

    private PlanObject objectOf(Placed placed, Bounds bounds) {
        boolean isCut = Section.Side.of(bounds, height) == Section.Side.ACROSS;
        // An elevation does not show the rooms behind its windows.
        boolean opaque = planFromWorld != null || placed.object().role().blocksSight();
        return new PlanObject(
                Objects.requireNonNull(placed.surface()),
                placed.worldFromLocal(),
                bounds.max().y(),
                isCut,
                opaque,
                Wireframe.isAngular(placed.form()));
    }

    /** None if it lies out of sight, as on a lower storey. */
    private Stream<PlanLines.Zone> zoneOf(Placed placed) {
        PlanObject zone = objectOf(placed, placed.bounds());
        return zone.isCut() || below.shows(zone)
                ? Stream.of(new PlanLines.Zone(placed.name(), placed.object().color(), zone.footprint()))
                : Stream.empty();
    }

    /** Stops early and says why, since a full heap takes minutes to fail and takes the window with it. */
    private void reserve(long more) {
        bytes += more;
        if (bytes > 0.8 * Runtime.getRuntime().maxMemory()) {
            throw new UserError("too many objects lie at or below the cut: "
                    + UserError.outOfMemory().getMessage());
        }
    }
}
