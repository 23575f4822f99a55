package dev.skewer.output.plan;

import static dev.skewer.output.plan.SectionMarks.flat;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Polygon;

/** Marks the stairs on a plan: an arrow that always points up, a break line at the cut, and the treads above that dashed. */
final class StairSymbols {
    private static final Pen THIN = Pen.of(Ink.BLACK, 0.13);
    private static final Pen BREAK = Pen.of(Ink.BLACK, 0.25);

    private final List<Figure> figures = new ArrayList<>();

    private StairSymbols() {}

    static PlanLayer of(Hierarchy objects, Storey storey, double cut) {
        StairSymbols symbols = new StairSymbols();
        objects.builtIds().stream()
                .map(objects::get)
                .filter(placed -> placed.isDrawn() && placed.isUpright())
                .forEach(placed -> placed.form().asStair().ifPresent(stair -> symbols.add(placed, stair, storey, cut)));
        return new PlanLayer("STAIRS", symbols.figures, false, List.of());
    }

    private void add(Placed placed, StairSpec stair, Storey storey, double cut) {
        double foot = placed.bounds().min().y();
        double head = placed.bounds().max().y();
        if (foot >= cut || head < storey.elevation() - Storey.THICKEST_FLOOR) {
            return;
        }
        List<Polygon> treads = stair.treads().stream()
                .map(tread -> PlanShapes.moved(tread, placed.worldFromLocal()))
                .toList();
        double riser = (head - foot) / treads.size();
        // Of one that comes from below, only the treads in the well show.
        int first = (int) Math.max(0, Math.ceil((storey.elevation() - StairSpec.HEADROOM - foot) / riser));
        List<PlanPoint> way = wayUp(treads.subList(Math.min(first, treads.size() - 2), treads.size()), stair);
        double width = stair.width() * placed.worldScale().x();
        addArrow(way, 0.15 * width);
        int broken = (int) ((cut - foot) / riser);
        for (Polygon tread : treads.subList(Math.min(broken + 1, treads.size()), treads.size())) {
            double[] ring = flat(PlanShapes.cornersOf(tread.getExteriorRing()).toArray(PlanPoint[]::new));
            figures.add(new Figure.Strokes(List.of(ring), true, THIN.dashed(0.8)));
        }
        if (broken < treads.size()) {
            int from = Math.min(broken, treads.size() - 2);
            addBreak(
                    middleOf(treads.get(broken)),
                    middleOf(treads.get(from + 1))
                            .minus(middleOf(treads.get(from)))
                            .normalized(),
                    width);
        }
    }

    /** Through the middles of the treads, and square round the landing of a U. */
    private static List<PlanPoint> wayUp(List<Polygon> treads, StairSpec stair) {
        List<PlanPoint> middles = treads.stream().map(StairSymbols::middleOf).toList();
        List<PlanPoint> way = new ArrayList<>(middles);
        boolean turnsBack = stair.turn() == StairSpec.Turn.U_LEFT || stair.turn() == StairSpec.Turn.U_RIGHT;
        for (int step = 1; turnsBack && step + 1 < treads.size(); step++) {
            if (treads.get(step).getArea() > 1.5 * treads.get(step + 1).getArea()) {
                PlanPoint half =
                        middles.get(step + 1).minus(middles.get(step - 1)).times(0.5);
                way.set(step, middles.get(step).plus(half));
                way.add(step, middles.get(step).minus(half));
                break;
            }
        }
        return way;
    }

    private void addArrow(List<PlanPoint> way, double size) {
        PlanPoint tip = way.get(way.size() - 1);
        PlanPoint back = way.get(way.size() - 2).minus(tip).normalized().times(1.5 * size);
        PlanPoint tail = way.get(1).minus(way.get(0)).normalized().left().times(0.6 * size);
        figures.add(Figure.line(THIN, flat(way.toArray(PlanPoint[]::new))));
        figures.add(Figure.line(THIN, flat(way.get(0).minus(tail), way.get(0).plus(tail))));
        figures.add(Figure.Fill.of(flat(tip, tip.plus(back.turned(0.35)), tip.plus(back.turned(-0.35))), Ink.BLACK));
    }

    /** A slanted line with a zigzag in it. */
    private void addBreak(PlanPoint at, PlanPoint ahead, double width) {
        PlanPoint across = ahead.left().plus(ahead.times(0.45)).times(width);
        PlanPoint zig = ahead.times(0.14 * width);
        figures.add(Figure.line(
                BREAK,
                flat(
                        at.minus(across.times(0.55)),
                        at.plus(across.times(0.17)),
                        at.plus(across.times(0.21)).plus(zig),
                        at.plus(across.times(0.29)).minus(zig),
                        at.plus(across.times(0.33)),
                        at.plus(across.times(0.55)))));
    }

    private static PlanPoint middleOf(Polygon tread) {
        return PlanShapes.point(tread.getCentroid().getCoordinate());
    }
}
