package dev.skewer.editing.tools.fill;

import dev.skewer.editing.tools.fill.Aisle.Place;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.planar.Intervals.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Leaves gaps in the rows: from each door to an aisle, and from aisle to aisle, wherever that costs the fewest places. */
final class Passages {
    /** A narrower door is for people, who need only so much room before it. */
    private static final double GATE = 2;

    private static final double FOOTWAY = 1.2;

    private final Site site;
    private final List<Aisle> aisles;
    private final double width;

    /** The places in the rows before each aisle, and last those after all. */
    private final List<List<Place>> bands = new ArrayList<>();

    /** Disjoint sets of the stretches that are connected. */
    private final Map<Stretch, Stretch> parents = new HashMap<>();

    private final List<Stretch> entered = new ArrayList<>();

    private record Stretch(int aisle, int number) {}

    /** Where a passage may go through a band, from one stretch to another. */
    private record Crossing(int band, Span room, Stretch from, Stretch to) {}

    private Passages(Site site, List<Aisle> aisles, double width) {
        this.site = site;
        this.aisles = aisles;
        this.width = width;
        bands.add(new ArrayList<>());
        for (Aisle aisle : aisles) {
            bands.get(bands.size() - 1)
                    .addAll(aisle.fitting().stream()
                            .filter(place -> !place.beyond())
                            .toList());
            bands.add(new ArrayList<>(
                    aisle.fitting().stream().filter(Place::beyond).toList()));
        }
    }

    /** The places that remain, row by row. Those at an aisle that nothing leads to do not. */
    static List<Place> through(List<Aisle> aisles, Site site, double width) {
        Passages passages = new Passages(site, aisles, width);
        if (width > 0) {
            site.doors.forEach(passages::keepClear);
            passages.connect();
        }
        return passages.reachable();
    }

    private Span stripOf(int band) {
        return new Span(
                band == 0 ? site.extent.min().z() : aisles.get(band - 1).strip().to(),
                band == aisles.size()
                        ? site.extent.max().z()
                        : aisles.get(band).strip().from());
    }

    private void keepClear(Bounds door) {
        boolean facesRows = door.size().x() > door.size().z();
        double reach = Math.max(door.size().x(), door.size().z()) >= GATE ? width : Math.min(width, FOOTWAY);
        Span along = new Span(door.min().x(), door.max().x())
                .grown(facesRows ? Math.max(0, reach - door.size().x()) / 2 : reach);
        Span across = new Span(door.min().z(), door.max().z()).grown(facesRows ? reach : 0);
        for (int band = 0; band < bands.size(); band++) {
            if (stripOf(band).overlaps(across)) {
                bands.get(band).removeIf(place -> isIn(along, place));
            }
        }
        for (int aisle = 0; aisle < aisles.size(); aisle++) {
            List<Span> stretches = aisles.get(aisle).clear().spans();
            boolean beside = new Span(stripOf(aisle).from(), stripOf(aisle + 1).to()).overlaps(across);
            for (int number = 0; beside && number < stretches.size(); number++) {
                if (stretches.get(number).overlaps(along)) {
                    entered.add(new Stretch(aisle, number));
                }
            }
        }
    }

    private static boolean isIn(Span passage, Place place) {
        return place.along().overlaps(passage.grown(-Site.SLACK));
    }

    /** As Kruskal's method does, the cheapest first. */
    private void connect() {
        List<Crossing> crossings = new ArrayList<>();
        for (int band = 1; band < aisles.size(); band++) {
            Aisle before = aisles.get(band - 1);
            Aisle after = aisles.get(band);
            for (Span room : site.way(stripOf(band))
                    .common(before.clear())
                    .common(after.clear())
                    .spans()) {
                if (room.length() >= width - Site.SLACK) {
                    crossings.add(new Crossing(
                            band,
                            room,
                            new Stretch(band - 1, before.clear().holding(room)),
                            new Stretch(band, after.clear().holding(room))));
                }
            }
        }
        Map<Crossing, Long> costs = new HashMap<>();
        crossings.forEach(crossing -> costs.put(crossing, lostBy(bestIn(crossing, 0), crossing.band)));
        crossings.sort(Comparator.comparing(crossing -> costs.getOrDefault(crossing, 0L)));
        double last = site.extent.max().x();
        for (Crossing crossing : crossings) {
            if (!rootOf(crossing.from).equals(rootOf(crossing.to))) {
                Span passage = bestIn(crossing, last);
                bands.get(crossing.band).removeIf(place -> isIn(passage, place));
                parents.put(rootOf(crossing.from), rootOf(crossing.to));
                last = passage.from();
            }
        }
    }

    /** Of those that cost least, the one nearest to {@code last}, so that passages line up as one cross aisle. */
    private Span bestIn(Crossing crossing, double last) {
        double latest = Math.max(crossing.room.from(), crossing.room.to() - width);
        return Stream.concat(
                        Stream.of(crossing.room.from(), latest, last),
                        bands.get(crossing.band).stream()
                                .map(place -> place.along().to()))
                .filter(start -> start >= crossing.room.from() && start <= latest)
                .distinct()
                .map(start -> new Span(start, start + width))
                .min(Comparator.comparingLong((Span passage) -> lostBy(passage, crossing.band))
                        .thenComparingDouble(passage -> Math.abs(passage.from() - last)))
                .orElseThrow();
    }

    private long lostBy(Span passage, int band) {
        long lost = 0;
        for (Place place : bands.get(band)) {
            lost += isIn(passage, place) ? 1 : 0;
        }
        return lost;
    }

    private Stretch rootOf(Stretch stretch) {
        Stretch root = stretch;
        for (Stretch parent = parents.get(root); parent != null; parent = parents.get(root)) {
            root = parent;
        }
        return root;
    }

    /** Those that a door leads to, or that are open to the floor beyond the area; and the largest set in any case. */
    private List<Place> reachable() {
        Map<Place, Stretch> roots = new HashMap<>();
        Map<Stretch, Integer> sizes = new HashMap<>();
        Set<Stretch> open = new HashSet<>(entered.stream().map(this::rootOf).toList());
        for (int band = 0; band < bands.size(); band++) {
            for (Place place : bands.get(band)) {
                int aisle = place.beyond() ? band - 1 : band;
                Stretch root = rootOf(new Stretch(aisle, place.stretch()));
                roots.put(place, root);
                sizes.merge(root, 1, Integer::sum);
                List<Double> ends = aisles.get(aisle).clear().ends();
                if (ends.get(2 * place.stretch()) <= site.extent.min().x() - width + Site.SLACK
                        || ends.get(2 * place.stretch() + 1)
                                >= site.extent.max().x() + width - Site.SLACK) {
                    open.add(root);
                }
            }
        }
        sizes.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(largest -> open.add(largest.getKey()));
        return bands.stream()
                .flatMap(List::stream)
                .filter(place -> open.contains(roots.get(place)))
                .toList();
    }
}
