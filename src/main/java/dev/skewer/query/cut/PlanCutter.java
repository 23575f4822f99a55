package dev.skewer.query.cut;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.query.contours.OpeningSymbols;
import dev.skewer.query.contours.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes the {@link PlanLines} of a scene. */
final class PlanCutter {
    /** Of the heap, for an object that reaches below the cut, and for a corner of a cut. Measured on boxes, with a margin. */
    private static final int BYTES_AN_OBJECT = 480;

    private static final int BYTES_A_CORNER = 48;

    private final double height;
    private final Areas opaque = new Areas();
    private final Areas walls = new Areas();
    private final Areas glass = new Areas();
    private final List<double[]> openCut = new ArrayList<>();
    private final List<double[]> symbols = new ArrayList<>();
    private final List<Placed> zones = new ArrayList<>();
    private final HiddenLines below;
    private long bytes;

    PlanCutter(double height) {
        this.height = height;
        below = new HiddenLines(height);
    }

    PlanLines cut(Hierarchy objects) {
        objects.forEachWithParts(this::add);
        List<List<double[]>> solid = opaque.union();
        List<List<double[]>> panes = glass.union();
        return new PlanLines(
                height,
                panes.isEmpty() ? solid : Areas.union(solid, panes),
                solid,
                walls.union(),
                panes,
                openCut,
                below.lines(),
                symbols,
                zones.stream().flatMap(this::zoneOf).toList());
    }

    private void add(Placed placed) {
        Shape shape = placed.surface();
        Bounds bounds = placed.bounds();
        // A door is drawn open, by its symbol.
        if (shape == null
                || placed.object().role() == Role.DOOR
                || Section.Side.of(bounds, height) == Section.Side.ABOVE) {
            return;
        }
        reserve(BYTES_AN_OBJECT);
        Role role = placed.object().role();
        if (role == Role.ZONE) {
            zones.add(placed);
            return;
        }
        PlanObject object = objectOf(placed, bounds);
        List<List<double[]>> cut = object.cutAt(height);
        below.add(object, cut, bounds);
        for (List<double[]> area : cut) {
            area.forEach(ring -> reserve((long) BYTES_A_CORNER * ring.length / 2));
            (role == Role.GLASS ? glass : opaque).add(area);
            if (role != Role.GLASS && placed.form().asWall().isPresent()) {
                walls.add(area);
            }
        }
        if (object.isCut() && !object.isConvex()) {
            openCut.addAll(Polylines.joined(Section.openLines(shape.triangles(), placed.worldFromLocal(), height)));
            symbols.addAll(Polylines.joined(OpeningSymbols.of(placed, height)));
        }
    }

    private PlanObject objectOf(Placed placed, Bounds bounds) {
        boolean isCut = Section.Side.of(bounds, height) == Section.Side.ACROSS;
        return new PlanObject(
                Objects.requireNonNull(placed.surface()),
                placed.worldFromLocal(),
                bounds.max().y(),
                isCut,
                placed.object().role().blocksSight());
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
