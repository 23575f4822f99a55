package dev.skewer.editing.tools.snap;

import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The point that the cursor means.
 *
 * @param surface the point with the surface that it lies on, or else with the one under the cursor
 * @param guides the lines that it was lined up by
 */
public record SnapPoint(SurfacePoint surface, Kind kind, List<Mark> guides) {
    public enum Kind {
        CORNER("Corner", Mark.Glyph.SQUARE),
        END("End", Mark.Glyph.SQUARE),
        CROSSING("Crossing", Mark.Glyph.SQUARE),
        MIDPOINT("Midpoint", Mark.Glyph.RING),
        EDGE("Edge", Mark.Glyph.RING),
        LINE("On the line", Mark.Glyph.RING),
        IN_LINE("In line", Mark.Glyph.DOT),
        SQUARE("Square", Mark.Glyph.DOT),
        PARALLEL("Parallel", Mark.Glyph.DOT),
        ALONG_X("Along X", Mark.Glyph.DOT),
        ALONG_Z("Along Z", Mark.Glyph.DOT),
        FACE("On the face", Mark.Glyph.DOT),
        FREE("", Mark.Glyph.DOT);

        private final String title;
        private final Mark.Glyph glyph;

        Kind(String title, Mark.Glyph glyph) {
            this.title = title;
            this.glyph = glyph;
        }

        /** Whether it is one point of something, and not any of a line's or a face's. */
        public boolean isPoint() {
            return this == CORNER || this == END || this == CROSSING || this == MIDPOINT;
        }
    }

    public Vec3 point() {
        return surface.point();
    }

    /** Whether a point or a line drew it away from where the cursor is. */
    public boolean isSnapped() {
        return kind != Kind.FACE && kind != Kind.FREE;
    }

    /** The point, with a word that says what it is. */
    public List<Mark> marks() {
        List<Mark> marks = new ArrayList<>(guides);
        Cue cue = isSnapped() ? Cue.HOT : Cue.GUIDE;
        marks.add(new Mark.Point(point(), cue, kind.glyph));
        if (kind != Kind.FREE) {
            marks.add(new Mark.Text(point(), kind.title, cue));
        }
        return marks;
    }

    /** The point if it has snapped. Otherwise it is put at {@code height}, on the grid or rounded to a pixel's precision. */
    public Vec3 rounded(ToolContext context, Input input, double height) {
        return isSnapped()
                ? point()
                : point().map(value -> context.rounded(value, point(), input)).with(Axis.Y, height);
    }
}
