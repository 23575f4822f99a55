package dev.skewer.ui.viewport.paint;

import dev.skewer.editing.Extents;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.Section;
import dev.skewer.query.contours.Wireframe;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Outlines objects with all inside them, within one budget. What has too many parts or triangles for a contour gets a box,
 * which also reads as one thing where a contour would follow every gap of a rack.
 */
final class Outlines {
    /** Contours stop here, so that a selection of many detailed models does not slow the view. */
    private static final int MAX_TRIANGLES = 60_000;

    private static final int MAX_PARTS_OF_ONE = 24;
    private static final int MAX_PARTS = 150;

    private record BoxRequest(Hierarchy objects, Placed root, double cut) implements Contours.Request {
        /** Turned as the object is. */
        @Override
        public List<Vec3> ends() {
            return root.isDrawn() ? edges(Extents.own(objects, root), root.worldFromLocal(), cut) : List.of();
        }
    }

    private final ViewState viewState;
    private final Contours contours;
    private final Hierarchy objects;
    private final UnaryOperator<Placed> dragged;
    private int triangles = MAX_TRIANGLES;
    private long parts = MAX_PARTS;

    /** {@code dragged} takes an object to where a drag has carried it. */
    Outlines(ViewState viewState, Contours contours, Hierarchy objects, UnaryOperator<Placed> dragged) {
        this.viewState = viewState;
        this.contours = contours;
        this.objects = objects;
        this.dragged = dragged;
    }

    /** The edges of a box that stands in the world as {@code worldFromBox} says, below the cut. */
    static List<Vec3> edges(Bounds box, Transform worldFromBox, double cut) {
        return box.isEmpty()
                ? List.of()
                : Section.linesBelow(
                        Wireframe.edgesOf(box).stream().map(worldFromBox::point).toList(), cut);
    }

    /** Empty if it holds more than {@link Highlights#MAX_OUTLINED} objects. */
    Optional<List<Vec3>> of(String id) {
        return members(id)
                .map(members -> outline(id, members.stream().map(dragged).toList()));
    }

    /** A box round an object that holds too many to look at now. It is found in the background. */
    List<Vec3> boxAroundMany(String id) {
        return contours.later(id, new BoxRequest(objects, objects.get(id), viewState.cutOrInfinity()));
    }

    private Optional<List<Placed>> members(String id) {
        List<Placed> members = new ArrayList<>(List.of(objects.get(id)));
        for (int next = 0; next < members.size(); next++) {
            Collection<String> children = objects.childrenOf(members.get(next).id());
            if (members.size() + children.size() > Highlights.MAX_OUTLINED) {
                return Optional.empty();
            }
            children.forEach(child -> members.add(objects.get(child)));
        }
        return Optional.of(members);
    }

    private List<Vec3> outline(String id, List<Placed> members) {
        long ownParts = members.stream()
                .flatMap(placed -> objects.assemblyOf(placed).stream())
                .mapToLong(Assembly::size)
                .sum();
        if (ownParts > Math.min(MAX_PARTS_OF_ONE, parts)) {
            return boxAround(members);
        }
        parts -= ownParts;
        List<Placed> all = new ArrayList<>(members);
        members.forEach(
                placed -> objects.assemblyOf(placed).ifPresent(assembly -> assembly.forEachPart(placed, all::add)));
        int ownTriangles = all.stream()
                .mapToInt(placed -> Wireframe.outlined(placed) instanceof TriangleMesh mesh ? mesh.triangleCount() : 0)
                .sum();
        triangles -= ownTriangles;
        return triangles < 0 && ownTriangles > 0 ? boxAround(members) : contours.of(id, all, ownTriangles);
    }

    /** Turned as the first of them is. */
    private List<Vec3> boxAround(List<Placed> members) {
        if (!members.get(0).isDrawn()) {
            return List.of();
        }
        Transform worldFromBox = members.get(0).worldFromLocal();
        Transform boxFromWorld = worldFromBox.inverse();
        Bounds box = members.stream()
                .filter(Placed::isDrawn)
                .map(placed -> objects.boundsOf(placed.movedBy(boxFromWorld)))
                .reduce(Bounds.EMPTY, Bounds::union);
        return edges(box, worldFromBox, viewState.cutOrInfinity());
    }
}
