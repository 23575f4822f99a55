package dev.skewer.ui.viewport.graph;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.TranslucentFace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sorts see-through pieces from back to front. JavaFX does not, and each hides whatever is drawn behind it later.
 *
 * <p>Their middles alone would put a small pane in front of a large zone that holds it, so pieces that overlap on screen
 * are compared by their planes.
 */
final class TranslucentOrder {
    /** Every pair is compared, so more than this are sorted by their middles alone. */
    private static final int MAX_COMPARED = 500;

    /** {@code towardsEye} is the normal on the eye's side, and {@code onScreen} holds pixels as x and y. */
    private record Seen(int number, TranslucentFace face, Vec3 towardsEye, Bounds bounds, Bounds onScreen) {}

    private final List<Seen> farFirst;
    private final BitSet reached = new BitSet();
    private final List<Integer> order = new ArrayList<>();

    private TranslucentOrder(List<Seen> farFirst) {
        this.farFirst = farFirst;
    }

    /** The numbers of the faces, in the order in which to draw them. Those that face away are left out. */
    static List<Integer> of(List<TranslucentFace> faces, ScreenProjection projection) {
        Camera camera = projection.camera();
        Vec3 forward = camera.forward();
        double[] depths = faces.stream()
                .map(face -> face.center().minus(camera.eye()))
                .mapToDouble(offset -> camera.isOrthographic() ? offset.dot(forward) : offset.length())
                .toArray();
        List<Integer> farFirst = IntStream.range(0, faces.size())
                .filter(number -> !faces.get(number).piece().closed() || !facesAway(faces.get(number), projection))
                .boxed()
                .sorted(Comparator.comparingDouble(number -> -depths[number]))
                .toList();
        if (farFirst.size() > MAX_COMPARED) {
            return farFirst;
        }
        TranslucentOrder sorter = new TranslucentOrder(farFirst.stream()
                .map(number -> seen(number, faces.get(number), projection))
                .toList());
        sorter.farFirst.forEach(sorter::add);
        return sorter.order;
    }

    private static boolean facesAway(TranslucentFace face, ScreenProjection projection) {
        return face.normal().dot(projection.directionTo(face.center())) > 0;
    }

    private static Seen seen(int number, TranslucentFace face, ScreenProjection projection) {
        Bounds bounds = Bounds.EMPTY;
        Bounds onScreen = Bounds.EMPTY;
        for (Vec3 corner : face.corners()) {
            Pixel pixel = projection.project(corner);
            bounds = bounds.including(corner);
            onScreen = projection.isInFront(corner)
                    ? onScreen.including(new Vec3(pixel.x(), pixel.y(), 0))
                    : onScreen.union(Bounds.around(Vec3.ZERO, Vec3.ONE.times(Double.MAX_VALUE)));
        }
        return new Seen(
                number, face, facesAway(face, projection) ? face.normal().negated() : face.normal(), bounds, onScreen);
    }

    /** Adds it after all that lies behind it. A ring of pieces that hide each other is broken where it was entered. */
    private void add(Seen front) {
        if (!reached.get(front.number)) {
            reached.set(front.number);
            for (Seen other : farFirst) {
                if (!reached.get(other.number)
                        && overlap(other.onScreen, front.onScreen)
                        && isBehind(other, front)
                        && !isBehind(front, other)) {
                    add(other);
                }
            }
            order.add(front.number);
        }
    }

    private static boolean overlap(Bounds a, Bounds b) {
        return a.min().x() < b.max().x()
                && b.min().x() < a.max().x()
                && a.min().y() < b.max().y()
                && b.min().y() < a.max().y();
    }

    /** Whether {@code back} can hide no part of {@code front}. */
    private static boolean isBehind(Seen back, Seen front) {
        return liesOn(back, front, -1)
                || liesOn(front, back, 1)
                || (!front.face.isFlat() && front.bounds.union(back.bounds).equals(front.bounds));
    }

    /** Whether a piece lies wholly on one side of another's plane: 1 for the eye's, and −1 for the far one. */
    private static boolean liesOn(Seen piece, Seen plane, int side) {
        if (!plane.face.isFlat()) {
            return false;
        }
        for (Vec3 corner : piece.face.corners()) {
            if (side * corner.minus(plane.face.corners().get(0)).dot(plane.towardsEye) < -2 * TranslucentFace.FLAT) {
                return false;
            }
        }
        return true;
    }
}
