package dev.skewer.output.plan;

import dev.skewer.model.building.Opening;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.rooms.OpeningNumbering;
import java.util.List;

/** The marks of a storey's doors and windows, as the schedule has them. */
record OpeningTags(List<OpeningNumbering.Marked> openings) {
    /** From the wall's face to the middle of a mark, and the least width of an opening that has room for one; in millimetres. */
    private static final double CLEAR = 3.2;

    private static final double NARROWEST = 2;

    static OpeningTags of(Scene scene, Storey storey) {
        return new OpeningTags(OpeningNumbering.of(scene).stream()
                .filter(marked -> marked.storey().equals(storey))
                .toList());
    }

    /** A millimetre is {@code step} metres. */
    PlanLayer layer(double step) {
        List<PlanLayer.Caption> captions = openings.stream()
                .filter(marked -> marked.opening().width() >= NARROWEST * step)
                .map(marked -> new PlanLayer.Caption(marked.mark(), placeOf(marked, step), Ink.BLACK))
                .toList();
        return new PlanLayer("OPENING", List.of(), false, List.of(), captions);
    }

    /** On the side that a door does not swing to, which for a window in an outside wall is out of doors. */
    private static PlanPoint placeOf(OpeningNumbering.Marked marked, double step) {
        Opening opening = marked.opening();
        PlanSegment segment = marked.spec().path().segment(opening.segment());
        double side = opening.swingIn(marked.spec().path()) == Opening.Swing.LEFT ? -1 : 1;
        PlanPoint middle = segment.at(opening.at(), 0).moved(marked.wall().worldFromLocal());
        PlanPoint face = segment.at(opening.at(), side * marked.spec().thickness() / 2)
                .moved(marked.wall().worldFromLocal());
        PlanPoint out = face.minus(middle).normalized();
        // The text is wider than it is high.
        return face.plus(out.times((CLEAR + 1.6 * Math.abs(out.x())) * step));
    }
}
