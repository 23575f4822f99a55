package dev.skewer.ui.viewport.paint;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;

/** Finds each label a place inside the view, clear of the labels before it and of the controls that float over the view. */
final class LabelLayout {
    static final double HEIGHT = 19;

    private static final double GAP = 8;
    private static final double FROM_CURSOR = 18;
    private static final double MARGIN = 2;
    private static final int TRIES = 5;

    private final Viewport viewport;
    private final List<Rectangle2D> controls;
    private final List<Rectangle2D> taken;

    LabelLayout(Viewport viewport, List<Rectangle2D> controls) {
        this.viewport = viewport;
        this.controls = controls;
        this.taken = new ArrayList<>(controls);
    }

    /** Just above {@code at}, or as near as there is room. */
    Optional<Rectangle2D> above(Pixel at, double width) {
        return takeFirstFree(placesAbove(at, width));
    }

    /** As {@link #above}, for a point on a line that runs up the screen: to its right or left first. */
    Optional<Rectangle2D> beside(Pixel at, double width) {
        Stream<Rectangle2D> sides =
                Stream.of(at.x() + GAP, at.x() - GAP - width).map(x -> inView(x, at.y() - HEIGHT / 2, width));
        return takeFirstFree(Stream.concat(sides, placesAbove(at, width)));
    }

    /** A readout always has a place. It moves only sideways, so that the lines of a longer one keep their order. */
    Rectangle2D besideCursor(Pixel at, double width) {
        Rectangle2D plate = clearOfControls(inView(at.x() + FROM_CURSOR, at.y() + FROM_CURSOR, width));
        take(plate);
        return plate;
    }

    void take(Rectangle2D plate) {
        taken.add(plate);
    }

    /** Above, below, and then a row farther off each time. */
    private Stream<Rectangle2D> placesAbove(Pixel at, double width) {
        return IntStream.range(0, TRIES).mapToObj(attempt -> {
            int rows = attempt % 2 == 0 ? -attempt / 2 : attempt / 2 + 1;
            return inView(at.x() - width / 2, at.y() + (rows > 0 ? GAP : -GAP) + (rows - 1) * (HEIGHT + 1), width);
        });
    }

    private Optional<Rectangle2D> takeFirstFree(Stream<Rectangle2D> places) {
        Optional<Rectangle2D> free = places.map(this::clearOfControls)
                .filter(plate -> taken.stream().noneMatch(plate::intersects))
                .findFirst();
        free.ifPresent(this::take);
        return free;
    }

    /** Slides a plate sideways from under a control, if that takes it little farther than its own width. */
    private Rectangle2D clearOfControls(Rectangle2D plate) {
        double width = plate.getWidth();
        return controls.stream()
                .filter(plate::intersects)
                .flatMap(control -> Stream.of(control.getMinX() - MARGIN - width, control.getMaxX() + MARGIN))
                .filter(x -> Math.abs(x - plate.getMinX()) <= width + FROM_CURSOR)
                .map(x -> inView(x, plate.getMinY(), width))
                .filter(place -> controls.stream().noneMatch(place::intersects))
                .findFirst()
                .orElse(plate);
    }

    private Rectangle2D inView(double x, double y, double width) {
        return new Rectangle2D(
                Math.rint(Math.max(MARGIN, Math.min(viewport.width() - width - MARGIN, x))),
                Math.rint(Math.max(MARGIN, Math.min(viewport.height() - HEIGHT - MARGIN, y))),
                width,
                HEIGHT);
    }
}
