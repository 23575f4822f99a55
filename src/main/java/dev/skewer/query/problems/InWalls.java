package dev.skewer.query.problems;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The things that reach into a wall. Other walls, slabs and roofs are meant to, and so is a column. */
final class InWalls {
    /** What goes no deeper than this into a wall's bounds rests on it or under it. */
    private static final double SKIN = 0.01;

    private InWalls() {}

    /** One for each whole thing, with the first wall that it is in. */
    static List<Problem> of(Scene scene, ScenePicker picker) {
        Hierarchy objects = scene.objects();
        Map<String, Problem> found = new LinkedHashMap<>();
        Stream.concat(
                        objects.inFileOrder(objects.builtIds()).stream(),
                        scene.links().stream().flatMap(link -> link.stamps().keySet().stream()))
                .flatMap(id -> Stream.ofNullable(objects.find(id)))
                .filter(placed -> placed.surface() != null
                        && (placed.form().asWall().isPresent() || IfcNotes.isWall(placed.object())))
                .forEach(wall -> addThingsIn(wall, scene, picker, found));
        return List.copyOf(found.values());
    }

    private static void addThingsIn(Placed wall, Scene scene, ScenePicker picker, Map<String, Problem> found) {
        Job.checkCancelled();
        Hierarchy objects = scene.objects();
        Bounds bounds = wall.bounds();
        Item<String> body = picker.items(List.of(wall.id())).get(0);
        Set<String> fillings = new HashSet<>(
                wall.form().asWall().isPresent()
                        ? Fillings.of(objects, wall.id()).values()
                        : List.of());
        // The bounds of a wall that goes round a hall hold all that is in the hall.
        List<Bounds> pieces = wall.form().asWall().isPresent() && wall.isUpright()
                ? wall.footprint().stream()
                        .map(piece -> PlanShapes.boundsOver(
                                piece.getEnvelopeInternal(),
                                bounds.min().y() + SKIN,
                                bounds.max().y() - SKIN))
                        .toList()
                : List.of(bounds);
        for (String id : objects.inFileOrder(pieces.stream()
                .flatMap(piece -> picker.near(piece).stream())
                .distinct()
                .toList())) {
            Placed part = objects.get(id);
            List<Placed> wholes = objects.wholesAround(id);
            Placed thing = wholes.isEmpty() ? part : wholes.get(0);
            if (!found.containsKey(thing.id())
                    && isLoose(part, thing, bounds, scene)
                    && objects.pathTo(id).stream().noneMatch(step -> fillings.contains(step.id()))
                    && Proximity.overlap(picker.items(List.of(id)).get(0), body)) {
                found.put(
                        thing.id(),
                        new Problem(
                                Problem.Kind.IN_A_WALL,
                                Problem.Subject.OBJECT,
                                thing.id(),
                                thing.name(),
                                "reaches into " + wall.name()));
            }
        }
    }

    private static boolean isLoose(Placed part, Placed thing, Bounds wall, Scene scene) {
        Bounds own = scene.objects().boundsOf(thing).union(part.bounds());
        boolean column = own.min().y() <= wall.min().y() + SKIN
                && own.max().y() >= wall.max().y() - SKIN;
        return part.object().role() == Role.SOLID
                && (part.form().asStair().isPresent() || !(part.form().kind().isBuilt() || column))
                && !part.isStandIn()
                && scene.linkOf(part.id()).isEmpty();
    }
}
