package dev.skewer.editing.tools.fill;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.tools.fill.Aisle.Place;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.Intervals.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Chooses where the aisles go. They follow each other as closely as the rows allow, unless a column would stand in one. Then the rest is
 * moved on, by just enough to put some column in a row or between two backs, and of all such choices the one with most places is taken.
 */
final class Aisles {
    private final Site site;
    private final Rows rows;
    private final Unit unit;
    private final boolean clearOfColumns;

    /** The places of a row's back at which a column has just left the aisle, or the row. */
    private final TreeSet<Double> stops = new TreeSet<>();

    private final Map<Double, Rest> known = new HashMap<>();

    /**
     * What is set out.
     *
     * @param pitch from one to the next in a row
     * @param frontage how much of the aisle, about its middle, must be clear for it to be reached
     */
    record Unit(double width, double depth, double pitch, double frontage) {}

    /** The best aisles from some place on, and how many places they have. */
    private record Rest(@Nullable Aisle first, @Nullable Rest next, int places) {}

    private Aisles(Site site, Rows rows, Unit unit, boolean clearOfColumns) {
        this.site = site;
        this.rows = rows;
        this.unit = unit;
        this.clearOfColumns = clearOfColumns;
        for (Bounds column : clearOfColumns ? site.columns : List.<Bounds>of()) {
            stops.add(Rounding.toStep(column.max().z() - unit.depth, 1e-9));
            stops.add(Rounding.toStep(column.max().z(), 1e-9));
        }
    }

    /** In order along Z. Only where the columns are too close for any aisle do they stand in them. */
    static List<Aisle> of(Site site, Rows rows, Unit unit) {
        List<Aisle> clear = rows.aisle() > 0 ? new Aisles(site, rows, unit, true).best() : List.of();
        return clear.stream().anyMatch(aisle -> !aisle.fitting().isEmpty())
                ? clear
                : new Aisles(site, rows, unit, false).best();
    }

    private List<Aisle> best() {
        double period = rows.period(unit.depth);
        double start = site.extent.min().z() + FillLayout.modulo(rows.across(), period) - period;
        // From the far end, so that the search from the start finds the regular pattern known, and does not nest as
        // deep as there are rows.
        for (int row = (int) ((site.extent.max().z() - start) / period); row > 0; row--) {
            from(start + row * period);
        }
        List<Aisle> all = new ArrayList<>();
        for (Rest rest = from(start); rest != null && rest.first != null; rest = rest.next) {
            if (!rest.first.places().isEmpty()) {
                all.add(rest.first);
            }
        }
        for (int number = 0; rows.backToBack() && number + 1 < all.size(); number++) {
            all.set(number, widened(all.get(number), all.get(number + 1).strip().from() - unit.depth));
        }
        return all;
    }

    /** Gives an aisle the room that is spare before the next row's back, where it would be a pocket that nobody gets into. */
    private Aisle widened(Aisle aisle, double nextBack) {
        double back = aisle.strip().to() + unit.depth;
        double reach = site.columns.stream()
                .filter(column -> column.min().z() >= back - Site.SLACK)
                .mapToDouble(column -> column.min().z())
                .reduce(nextBack - rows.backGap(), Math::min);
        if (reach < back + 1e-6 || reach - back > rows.period(unit.depth)) {
            return aisle;
        }
        Aisle wider = along(new Span(aisle.strip().from(), reach - unit.depth));
        return wider.fitting().size() >= aisle.fitting().size() && !hasColumn(wider) ? wider : aisle;
    }

    private Rest from(double earliest) {
        Double key = Rounding.toStep(earliest, 1e-8);
        Rest best = earliest >= site.extent.max().z() ? new Rest(null, null, 0) : known.get(key);
        if (best == null) {
            best = startingAt(earliest);
            for (double stop : stops.subSet(earliest + 1e-6, false, earliest + rows.period(unit.depth), false)) {
                Rest moved = startingAt(stop);
                best = moved.places > best.places ? moved : best;
            }
            known.put(key, best);
        }
        return best;
    }

    private Rest startingAt(double back) {
        Job.checkCancelled();
        Aisle aisle = along(new Span(back + unit.depth, back + unit.depth + rows.aisle()));
        Aisle taken = clearOfColumns && hasColumn(aisle) ? new Aisle(aisle.strip(), aisle.clear(), List.of()) : aisle;
        Rest next = from(back + rows.period(unit.depth));
        return new Rest(taken, next, taken.fitting().size() + next.places);
    }

    private Aisle along(Span strip) {
        Intervals clear = rows.aisle() > 0 ? site.way(strip) : Intervals.of(-Double.MAX_VALUE, Double.MAX_VALUE);
        List<Place> places = row(new Span(strip.from() - unit.depth, strip.from()), false, clear);
        if (rows.backToBack()) {
            places.addAll(row(new Span(strip.to(), strip.to() + unit.depth), true, clear));
        }
        return new Aisle(strip, clear, places);
    }

    private List<Place> row(Span strip, boolean beyond, Intervals clear) {
        List<Place> places = new ArrayList<>();
        double overhang = Math.max(0, unit.frontage - unit.width) / 2;
        double first = site.extent.min().x() + FillLayout.modulo(rows.along() + overhang, unit.pitch);
        for (int number = 0; first + number * unit.pitch < site.extent.max().x(); number++) {
            Span along = new Span(first + number * unit.pitch, first + number * unit.pitch + unit.width);
            Span inner = along.grown(-Site.SLACK);
            if (site.inside(strip).holding(inner) >= 0) {
                places.add(new Place(
                        along,
                        strip,
                        beyond,
                        site.room(strip).holding(inner) < 0 ? -1 : clear.holding(inner.grown(overhang))));
            }
        }
        return places;
    }

    /** One at its end, such as a pilaster, only makes it shorter. */
    private boolean hasColumn(Aisle aisle) {
        List<Place> places = aisle.fitting();
        return site.columns.stream()
                .filter(column -> aisle.strip()
                        .grown(-Site.SLACK)
                        .overlaps(new Span(column.min().z(), column.max().z())))
                .anyMatch(column -> places.stream()
                                .anyMatch(place ->
                                        place.along().from() < column.min().x())
                        && places.stream()
                                .anyMatch(place ->
                                        place.along().to() > column.max().x()));
    }
}
