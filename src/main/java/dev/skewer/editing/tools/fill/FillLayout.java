package dev.skewer.editing.tools.fill;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.catalogue.RackRows;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.fill.Aisle.Place;
import dev.skewer.editing.tools.place.PlanPose;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets out copies of a thing over an area. Each counts as the box round it. Racking is set out bay by bay, and joined into rows. */
final class FillLayout {
    static final int MAX_PLACES = 20_000;

    final Prototype thing;
    final boolean racking;
    final PlacingOptions.Area area;
    final ScenePicker picker;

    /** By the direction and the aisle. */
    private final Map<List<Double>, Site> sites = new HashMap<>();

    /** The places inside the outline: those that are taken, and those that something is in the way of. */
    record Result(List<PlanPose> placed, List<PlanPose> leftOut) {}

    FillLayout(Prototype given, PlacingOptions.Area area, ScenePicker picker) {
        Optional<Prototype> bay = given.component()
                .flatMap(id -> RackRows.oneBayOf(given.components(), id))
                .map(Prototype::of);
        this.thing = bay.orElse(given);
        this.racking = bay.isPresent();
        this.area = area;
        this.picker = picker;
    }

    Edit placing(Result result) {
        Edit copies = thing.copies()
                .apply(result.placed.stream().map(PlanPose::worldFromOwn).toList());
        return racking ? RackRows.joining(copies) : copies;
    }

    Result with(Rows rows) {
        List<Aisle> aisles = aislesOf(rows);
        List<PlanPose> placed = new ArrayList<>();
        List<PlanPose> leftOut = new ArrayList<>();
        aisles.forEach(aisle -> aisle.places().stream()
                .filter(place -> !place.fits())
                .forEach(place -> leftOut.add(poseOf(place, rows))));
        for (Place place : Passages.through(aisles, siteOf(rows), rows.aisle())) {
            PlanPose pose = poseOf(place, rows);
            (isFree(pose) ? placed : leftOut).add(pose);
        }
        return new Result(placed, leftOut);
    }

    /** No fewer than it places, and much quicker to find. */
    int atMost(Rows rows) {
        return aislesOf(rows).stream().mapToInt(aisle -> aisle.fitting().size()).sum();
    }

    Site siteOf(Rows rows) {
        return sites.computeIfAbsent(
                List.of(rows.turn(), rows.aisle()),
                unused -> new Site(area, rows.turn(), thing.size().y(), rows.aisle(), picker));
    }

    /** A truck stands before the middle of a bay, and needs the aisle's width each way. */
    Aisles.Unit unitOf(Rows rows) {
        Vec3 size = thing.size();
        return racking
                ? new Aisles.Unit(size.x(), size.z(), size.x() - RackRows.FRAME, rows.aisle())
                : new Aisles.Unit(size.x(), size.z(), size.x() + rows.gap(), size.x());
    }

    private List<Aisle> aislesOf(Rows rows) {
        Site site = siteOf(rows);
        Aisles.Unit unit = unitOf(rows);
        double count = Math.ceil(site.extent.size().x() / unit.pitch())
                * Math.ceil(site.extent.size().z() / rows.period(unit.depth()))
                * (rows.backToBack() ? 2 : 1);
        if (count > MAX_PLACES) {
            throw new UserError(
                    "That is more than " + Decimals.count(MAX_PLACES, "place") + "; outline a smaller area");
        }
        return Aisles.of(site, rows, unit);
    }

    private PlanPose poseOf(Place place, Rows rows) {
        Vec3 middle = new Vec3(
                (place.along().from() + place.along().to()) / 2,
                area.y(),
                (place.strip().from() + place.strip().to()) / 2);
        return new PlanPose(
                Transform.rotation(Vec3.Y, rows.turn()).point(middle).map(value -> Rounding.toStep(value, 1e-9)),
                PlanPose.wrapped(rows.turn() + (place.beyond() ? 180 : 0)));
    }

    /** Outlines do not tell of zones, nor of a solid that a copy would lie wholly in. */
    private boolean isFree(PlanPose pose) {
        Job.checkCancelled();
        Item<String> box = Prototype.box(pose.worldFromOwn(), thing.bounds());
        Bounds bounds = box.bounds().grown(-Site.SLACK);
        boolean[] met = {false};
        picker.index().search(other -> bounds.intersects(other) ? 0 : 1, 1, other -> {
            met[0] = met[0]
                    || (picker.objects().get(other.key()).form().asWall().isPresent()
                            ? Proximity.holds(other, bounds.center())
                            : Proximity.overlap(box, other));
            return met[0] ? 0 : 1;
        });
        return !met[0];
    }

    /** From 0 up to {@code period}, of which a rounding error short counts as 0. */
    static double modulo(double value, double period) {
        return Math.max(0, Rounding.toStep(value - Math.floor(value / period + 1e-9) * period, 1e-9));
    }
}
