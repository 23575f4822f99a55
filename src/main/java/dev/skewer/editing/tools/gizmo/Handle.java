package dev.skewer.editing.tools.gizmo;

import dev.skewer.editing.Element;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One handle of a gizmo.
 *
 * @param volumes boxes that the cursor's ray must meet to take it, each a placed unit cube
 * @param look how it is drawn for a given cue
 * @param element what a click on it selects
 */
record Handle(Cue cue, List<Transform> volumes, Function<Cue, List<Mark>> look, Grab grab, Optional<Element> element) {
    Handle(Cue cue, List<Transform> volumes, Function<Cue, List<Mark>> look, Grab grab) {
        this(cue, volumes, look, grab, Optional.empty());
    }

    interface Grab {
        Drag begin(Pixel pixel, Vec3 point);
    }

    /** The box of square section {@code width} that runs from one point to another. */
    static Transform rod(Vec3 from, Vec3 to, double width) {
        Vec3 along = to.minus(from);
        Vec3 across = along.cross(along.dominantAxis().next().unit()).normalized();
        return Transform.ofColumns(
                along, across.times(width), along.normalized().cross(across).times(width), from.lerp(to, 0.5));
    }

    static Transform cube(Vec3 center, double width) {
        return Transform.scaling(Vec3.ONE.times(width)).withOrigin(center);
    }
}
