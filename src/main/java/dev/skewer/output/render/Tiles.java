package dev.skewer.output.render;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.function.Consumer;

/** Divides a picture into squares, so that its rays never take much memory, and it can be cancelled between them. */
final class Tiles {
    private Tiles() {}

    /** In whole pixels. */
    static Dimension sizeOf(View view) {
        Dimension size = new Dimension((int) Math.ceil(view.viewport().width()), (int)
                Math.ceil(view.viewport().height()));
        if ((long) size.width * size.height > RayCaster.MAX_PIXELS) {
            throw new UserError("a picture has at most " + RayCaster.MAX_PIXELS + " pixels");
        }
        return size;
    }

    /** On all cores. */
    static void forEach(View view, int side, Progress progress, Consumer<Rectangle> task) {
        Rectangle whole = new Rectangle(sizeOf(view));
        int across = (whole.width - 1) / side + 1;
        Parallel.forEach(
                across * ((whole.height - 1) / side + 1),
                progress,
                tile -> task.accept(
                        whole.intersection(new Rectangle(tile % across * side, tile / across * side, side, side))));
    }

    /** The view of some of a picture's pixels, moved right and down by a part of one. */
    static View cropped(View view, Rectangle pixels, double right, double down) {
        Viewport whole = view.viewport();
        return view.cropped(
                new Viewport(whole.x() + pixels.x + right, whole.y() + pixels.y + down, pixels.width, pixels.height));
    }
}
