package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.CutWalls;
import dev.skewer.query.rooms.Rooms;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Names the rooms of the current storey. */
public final class RoomEdits {
    /** A narrower space is a duct or a cavity. */
    private static final double MIN_WIDTH = 0.5;

    /** A name has a word in it, which "14.2 m²" and "D3" do not. */
    private static final Pattern WORD =
            Pattern.compile("(?!sq|ft|qm)\\p{L}{2}|\\p{IsIdeographic}", Pattern.CASE_INSENSITIVE);

    private RoomEdits() {}

    /** Each enclosed space that lacks a name or a floor gets one. The name is the largest text that a drawing has in it. */
    public static Edit nameAll(double floorThickness, ScenePicker known) {
        return before -> {
            Storey storey = before.storey();
            ScenePicker picker = known.update(before.objects());
            Scene own = StoreyFilter.applied(before.scene(), storey);
            List<Point> named = Rooms.of(own, picker).stream()
                    .map(room -> PlanShapes.pointAt(PlanPoint.of(room.at())))
                    .toList();
            CutWalls walls = CutWalls.of(picker, storey);
            List<Polygon> spaces = walls.spaces();
            Snapshot after = before;
            // An inner room comes first, so that the floor round it gets a hole.
            for (Polygon space : spaces.stream()
                    .sorted(Comparator.comparingDouble(Polygon::getArea))
                    .toList()) {
                Point middle = MaximumInscribedCircle.getCenter(space, 0.01);
                if (middle.distance(space.getBoundary()) < MIN_WIDTH / 2) {
                    continue;
                }
                Vec3 at = PlanShapes.middleOf(space).at(storey.elevation());
                picker = picker.update(after.objects());
                double floored = flooredShare(space, storey, picker);
                // Beside a mezzanine is the upper part of the hall below, and no room.
                if (floored > 0
                        && floored < 0.5
                        && walls.bounding(space).stream()
                                .anyMatch(piece ->
                                        piece.wall().bounds().min().y() < storey.elevation() - Storey.THICKEST_FLOOR)) {
                    continue;
                }
                if (named.stream().noneMatch(space::contains)) {
                    String name = nameIn(space, own).orElse(freeName(after.scene()));
                    after = ProbeEdits.addLabel(name, attached(at, storey, after.objects()), true)
                            .apply(after);
                }
                if (floored == 0) {
                    after = SlabEdits.add(
                                    new SlabEdits.Request(SlabEdits.Kind.FLOOR, at, floorThickness, storey.height()),
                                    picker)
                            .apply(after);
                }
            }
            if (after.scene().equals(before.scene())) {
                throw new UserError(
                        spaces.isEmpty()
                                ? "No walls of this storey enclose a room"
                                : "Every room has its name and its floor already");
            }
            return after.with(Selection.NONE);
        };
    }

    /** How much of a space has a floor: slabs, or a flat box or model under all of it. */
    private static double flooredShare(Polygon space, Storey storey, ScenePicker picker) {
        double area = picker
                .near(PlanShapes.boundsOver(
                        space.getEnvelopeInternal(), storey.elevation() - 0.1, storey.elevation() - 1e-3))
                .stream()
                .map(picker.objects()::get)
                .mapToDouble(placed -> placed.form().asSlab().isPresent() && placed.isUpright()
                        ? placed.footprint().stream()
                                .mapToDouble(
                                        floor -> PlanShapes.common(floor, space).getArea())
                                .sum()
                        : !placed.form().kind().isBuilt()
                                        && placed.bounds().size().y() < 1
                                        && PlanShapes.envelopeOf(placed.bounds())
                                                .covers(space.getEnvelopeInternal())
                                ? space.getArea()
                                : 0)
                .sum();
        return area < 0.01 * space.getArea() ? 0 : area / space.getArea();
    }

    /** To its storey, so that it moves with that. */
    public static Attachment attached(Vec3 point, Storey storey, Hierarchy objects) {
        return storey.id() == null
                ? Attachment.free(Rounding.tidy(point))
                : Attachment.on(objects.get(storey.id()), point);
    }

    private static String freeName(Scene scene) {
        Set<String> taken = scene.labels().stream().map(TextLabel::text).collect(Collectors.toSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "Room " + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private static Optional<String> nameIn(Polygon space, Scene scene) {
        record Found(String text, double height) {}
        return scene.underlays().stream()
                .filter(Underlay::visible)
                .flatMap(underlay -> underlay.drawing().stream().flatMap(drawing -> drawing.texts().stream()
                        .filter(text -> underlay.isOn(drawing.layers().get(text.layer()))
                                && WORD.matcher(text.text()).find())
                        .filter(text -> space.contains(
                                PlanShapes.pointAt(underlay.placement().toWorld(text.x(), text.y()))))
                        .map(text -> new Found(
                                text.text().strip(),
                                text.height() * underlay.placement().scale()))))
                .max(Comparator.comparingDouble(Found::height))
                .map(Found::text);
    }
}
