package dev.skewer.ui.viewport.cast;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Picker;
import dev.skewer.picking.ViewHits;
import dev.skewer.ui.viewport.graph.Depths;
import dev.skewer.ui.viewport.meshing.EdgeLines;
import dev.skewer.ui.viewport.paint.Highlights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The making of one picture. The picker's rays find the opaque surfaces; edges and what is see-through are then drawn over them. */
final class Exposure {
    /** Edges are drawn on an object that spans this many pixels; on smaller ones they are only noise. */
    private static final double EDGES_FROM_PIXELS = 16;

    private final Shot shot;
    private final Picker<String> index;
    private final SampleGrid grid;
    private final Figures figures;
    private final Paints paints;
    private final Progress progress;
    private final double edgesFromSamples;
    private final Map<String, Figure> seeThrough = new ConcurrentHashMap<>();
    private final Film film;
    private Set<String> large = Set.of();

    Exposure(Shot shot, Picker<String> index, SampleGrid grid, Paints paints, Progress progress) {
        this.shot = shot;
        this.index = index;
        this.grid = grid;
        this.figures = new Figures(shot);
        this.paints = paints;
        this.progress = progress;
        this.edgesFromSamples =
                EDGES_FROM_PIXELS * grid.height / shot.projection().viewport().height();
        this.film = new Film(grid, shot.overlays(), paints.backdrop);
    }

    Film film() {
        return film;
    }

    /** The rays first pass only what is suspected. If that was not enough, they are cast again and every object is looked up. */
    void paintOpaque(Suspects suspects) {
        if (shot.style().wireframe()) {
            if (shot.content().selected().isMovable()) {
                paint(index.nearest(grid.view(), id -> shot.content().selected().moves(id) && stopsRays(id)));
            }
            return;
        }
        if (shot.cutaway().fading() == null) {
            ViewHits<String> hits = suspects.isEmpty() && shot.cutaway().storeys() == null
                    ? index.nearest(grid.view())
                    : index.nearest(grid.view(), id -> suspects.includes(id) ? stopsRays(id) : !figures.isLeftOut(id));
            if (paint(hits)) {
                return;
            }
        }
        paint(index.nearest(grid.view(), this::stopsRays));
        seeThrough.keySet().forEach(suspects::add);
    }

    private boolean paint(ViewHits<String> hits) {
        OpaquePass pass = new OpaquePass(hits, film, figures, paints, edgesFromSamples);
        large = pass.large();
        return pass.paint(progress);
    }

    private boolean stopsRays(String id) {
        Figure figure = seeThrough.containsKey(id) ? null : figures.of(id).orElse(null);
        if (figure == null) {
            return false;
        }
        if (figure.isSeeThrough()) {
            seeThrough.put(id, figure);
            return false;
        }
        return true;
    }

    /** In the SubScene's order. {@code lineWidth} is in samples. */
    void paintRest(int lineWidth, CutCache sections) {
        FigurePainter painter = new FigurePainter(shot, film, lineWidth, paints, sections);
        List<Figure> passed = nearestFirst(seeThrough.values().stream());
        for (Figure figure : passed) {
            Job.checkCancelled();
            painter.faces(figure, true);
            painter.cap(figure, true);
        }
        if (shot.style().wireframe()) {
            paintWireframe(painter);
        } else {
            paintEdges(painter);
        }
        for (int number = passed.size() - 1; number >= 0; number--) {
            Job.checkCancelled();
            painter.faces(passed.get(number), false);
            painter.cap(passed.get(number), false);
        }
    }

    private void paintWireframe(FigurePainter painter) {
        Region frustum = grid.view().frustum();
        List<String> ids = new ArrayList<>();
        index.search(bounds -> frustum.mayTouch(bounds) && bounds.min().y() <= index.cut() ? 0 : 1, 1, item -> {
            ids.add(item.key());
            return 1;
        });
        Parallel.forEachRange(ids.size(), 256, progress, (from, to) -> ids.subList(from, to)
                .forEach(id -> figures.of(id).ifPresent(figure -> painter.edges(figure, 1))));
    }

    private void paintEdges(FigurePainter painter) {
        ResolvedSelection selected = shot.content().selected();
        Set<String> outOfSight = Highlights.leavesToEdges(selected) && selected.sizeWithParts() <= EdgeLines.MAX_OBJECTS
                ? shot.scene().withDescendants(selected.members())
                : Set.of();
        List<Figure> deserving = nearestFirst(Stream.of(large, seeThrough.keySet(), outOfSight)
                .flatMap(Set::stream)
                .distinct()
                .flatMap(id -> figures.of(id).stream())
                .filter(this::isLarge));
        List<Figure> edged = deserving.subList(0, Math.min(deserving.size(), EdgeLines.MAX_OBJECTS));
        // The rays gave a model's cap one colour, though only some of it may be wall.
        edged.stream().filter(figure -> figure.drawable().model() != null).forEach(figure -> painter.cap(figure, true));
        for (int rank = 0; rank < edged.size(); rank++) {
            // Where there are too many they fade out, since a sharp end to them would look like a thing.
            painter.edges(
                    edged.get(rank), edged.size() < deserving.size() ? Math.min(1, 2 - 2.0 * rank / edged.size()) : 1);
        }
    }

    private boolean isLarge(Figure figure) {
        return figure.size()
                >= edgesFromSamples
                        * grid.sizeAt(Depths.of(figure.drawable().bounds(), grid.camera)
                                .nearest());
    }

    /** By their nearest points, so that a zone comes before the pane that it holds. */
    private List<Figure> nearestFirst(Stream<Figure> some) {
        record Ranked(Figure figure, double distance, String id) {}
        Vec3 eye = grid.camera.eye();
        return some.map(figure -> {
                    Bounds bounds = figure.drawable().bounds();
                    double distance = grid.camera.isOrthographic()
                            ? Depths.of(bounds, grid.camera).nearest()
                            : bounds.clamp(eye).distanceTo(eye);
                    return new Ranked(
                            figure, distance, figure.drawable().placed().id());
                })
                .sorted(Comparator.comparingDouble(Ranked::distance).thenComparing(Ranked::id))
                .map(Ranked::figure)
                .toList();
    }
}
