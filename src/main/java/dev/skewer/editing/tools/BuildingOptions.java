package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;

/** The sizes that new walls, openings and slabs get. */
public final class BuildingOptions {
    /** Which line of a wall the clicks follow. A face is the outer one if the chain turns away from it. */
    public enum WallLine {
        CENTRE("Centre line", 0),
        OUTER("Outer face", 1),
        INNER("Inner face", -1);

        private final String title;
        private final int inwards;

        WallLine(String title, int inwards) {
            this.title = title;
            this.inwards = inwards;
        }

        public String title() {
            return title;
        }

        /** The centre line of a wall that is drawn along {@code drawn}. */
        public PlanPath centreOf(PlanPath drawn, double thickness) {
            return this == CENTRE ? drawn : drawn.offset(side(drawn) * thickness / 2);
        }

        /** 1 if the thickness goes to the left of what is drawn, and −1 if to the right. */
        public int side(PlanPath drawn) {
            return drawn.signedArea() < -1e-9 ? -inwards : inwards;
        }

        public WallLine next() {
            return switch (this) {
                case CENTRE -> OUTER;
                case OUTER -> INNER;
                case INNER -> CENTRE;
            };
        }
    }

    public record OpeningSize(Signal<Double> width, Signal<Double> height, Signal<Double> sill) {
        OpeningSize(double width, double height, double sill) {
            this(new Signal<>(width), new Signal<>(height), new Signal<>(sill));
        }
    }

    public final Signal<WallLine> line = new Signal<>(WallLine.CENTRE);
    public final Signal<Double> wallThickness = new Signal<>(WallSpec.DEFAULT_THICKNESS);
    public final Signal<Double> wallHeight = new Signal<>(WallSpec.DEFAULT_HEIGHT);
    public final Signal<Boolean> wallsFollowStorey = new Signal<>(true);
    public final Signal<Double> floorThickness = new Signal<>(0.2);
    public final Signal<Double> ceilingThickness = new Signal<>(0.1);
    public final Signal<Double> solidHeight = new Signal<>(WallSpec.DEFAULT_HEIGHT);

    private final OpeningSize door = new OpeningSize(0.9, 2.1, 0);
    private final OpeningSize window = new OpeningSize(1.2, 1.2, 0.9);
    private final OpeningSize gap = new OpeningSize(1.5, 2.1, 0);

    public OpeningSize sizeOf(Opening.Kind kind) {
        return switch (kind) {
            case DOOR -> door;
            case WINDOW -> window;
            case GAP -> gap;
        };
    }
}
