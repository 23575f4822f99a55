package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.probes.Probe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Dimensions the outside of a building: each face's length, and nearer to it a chain through its openings. */
public final class OutsideDimensions {
    private static final double SAME = 1e-4;
    /** A shorter face is the end of a wall. */
    private static final double SHORTEST_FACE = 0.5;

    private final Hierarchy objects;
    private final List<WallPiece> footprints = new ArrayList<>();
    private final double floor;

    private record WallPiece(Placed wall, Polygon piece) {}

    private OutsideDimensions(Hierarchy objects, List<Placed> walls) {
        this.objects = objects;
        this.floor = walls.stream()
                .mapToDouble(wall -> wall.bounds().min().y())
                .min()
                .orElseThrow();
        walls.forEach(wall -> wall.footprint().forEach(piece -> footprints.add(new WallPiece(wall, piece))));
    }

    /** Of the selected walls, or with none selected, of all on the current storey. What has a dimension already is left out. */
    public static Edit add() {
        return before -> {
            StoreyFilter here = new StoreyFilter(before.objects(), before.storey());
            List<Placed> all = before.objects().all().stream()
                    .filter(placed ->
                            placed.surface() != null && placed.form().asWall().isPresent() && here.holds(placed.id()))
                    .toList();
            List<Placed> chosen = all.stream()
                    .filter(wall -> before.selection().contains(wall.id()))
                    .toList();
            if (all.isEmpty()) {
                throw new UserError("There are no walls to dimension");
            }
            Set<Set<Attachment>> known = new HashSet<>();
            before.scene().probes().forEach(probe -> probe.dimension().ifPresent(old -> known.add(endsOf(old))));
            Namer namer = new Namer(before);
            List<Probe> probes = new ArrayList<>(before.scene().probes());
            for (Dimension dimension : new OutsideDimensions(before.objects(), chosen.isEmpty() ? all : chosen).all()) {
                if (known.add(endsOf(dimension))) {
                    Namer.Naming naming = namer.numbered("Dimension");
                    probes.add(new Probe(naming.id(), naming.name(), dimension, Extras.NONE));
                }
            }
            if (probes.size() == before.scene().probes().size()) {
                throw new UserError("The outside has its dimensions already");
            }
            return before.with(before.scene().withProbes(probes));
        };
    }

    private static Set<Attachment> endsOf(Dimension dimension) {
        return Set.copyOf(List.of(dimension.from(), dimension.to()));
    }

    private List<Dimension> all() {
        Geometry union =
                Enclosure.closedUnion(footprints.stream().map(WallPiece::piece).toList());
        List<Polygon> shells = PlanShapes.polygonsOf(union).stream()
                .map(polygon -> PlanShapes.FACTORY.createPolygon(polygon.getExteriorRing()))
                .toList();
        // About 8 mm on the sheet that such a building fits.
        double step = Math.max(0.3, Rounding.toStep(union.getEnvelopeInternal().maxExtent() / 30, 0.05));
        List<Dimension> dimensions = new ArrayList<>();
        for (Polygon shell : PlanShapes.polygonsOf(OverlayNGRobust.union(List.<Geometry>copyOf(shells)))) {
            PlanPath outline = new PlanPath(PlanShapes.cornersOf(shell.getExteriorRing()), true);
            double outwards = outline.signedArea() > 0 ? -step : step;
            for (int number = 0; number < outline.segmentCount(); number++) {
                Job.checkCancelled();
                PlanSegment face = outline.segment(number);
                if (face.length() >= SHORTEST_FACE) {
                    addFace(face, face.direction().left().times(outwards), dimensions);
                }
            }
        }
        return dimensions;
    }

    private void addFace(PlanSegment face, PlanPoint out, List<Dimension> into) {
        List<Attachment> chain = new ArrayList<>(List.of(attached(face.from())));
        double reached = 0;
        for (PlanPoint jamb : jambsOn(face)) {
            if (face.along(jamb) > reached + SAME && face.along(jamb) < face.length() - SAME) {
                chain.add(attached(jamb));
                reached = face.along(jamb);
            }
        }
        chain.add(attached(face.to()));
        for (int link = 1; link < chain.size() && chain.size() > 2; link++) {
            into.add(dimension(chain.get(link - 1), chain.get(link), face.from().plus(out)));
        }
        into.add(dimension(
                chain.get(0), chain.get(chain.size() - 1), face.from().plus(out.times(chain.size() > 2 ? 2 : 1))));
    }

    private List<PlanPoint> jambsOn(PlanSegment face) {
        return footprints.stream()
                .map(WallPiece::wall)
                .distinct()
                .flatMap(placed -> placed.form().asWall().stream()
                        .flatMap(wall -> wall.jambs().stream())
                        .map(jamb -> PlanPoint.of(placed.worldFromLocal().point(jamb.at(0)))))
                .filter(jamb -> face.distanceTo(jamb) < SAME)
                .sorted(Comparator.comparingDouble(face::along))
                .toList();
    }

    private Attachment attached(PlanPoint point) {
        Geometry at = PlanShapes.pointAt(point);
        Placed wall = footprints.stream()
                .min(Comparator.comparingDouble(
                        footprint -> footprint.piece.getEnvelopeInternal().distance(at.getEnvelopeInternal()) > SAME
                                ? Double.MAX_VALUE
                                : footprint.piece.distance(at)))
                .orElseThrow()
                .wall;
        return Attachment.on(wall, point.at(floor));
    }

    private Dimension dimension(Attachment from, Attachment to, PlanPoint onLine) {
        return new Dimension(from, to, null, Vec3.ZERO).through(onLine.at(floor), objects);
    }
}
