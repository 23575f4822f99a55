package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import dev.skewer.formats.step.Value;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Places at the crossings of a grid's axes. */
final class GridPlacements {
    private final Placements placements;
    private final Curves curves;

    /** The grid of each axis, by the axis's number. */
    private final Map<Integer, Entity> grids = new HashMap<>();

    GridPlacements(StepFile file, Placements placements) {
        this.placements = placements;
        this.curves = new Curves(placements);
        for (Entity grid : file.all("IFCGRID"::equals)) {
            for (int list = 7; list <= 9; list++) {
                grid.get(list).entities().forEach(axis -> grids.put(axis.number(), grid));
            }
        }
    }

    Transform of(Entity placement) {
        // IFC4X3 put an attribute in front.
        int first = placement.get(0).isSet() && placement.get(0).entity().is("IFCVIRTUALGRIDINTERSECTION") ? 0 : 1;
        Entity crossing = placement.get(first).entity();
        Vec3 origin = pointOf(crossing);
        Value towards = placement.get(first + 1);
        Vec3 aim = !towards.isSet() || towards.entity().is("IFCDIRECTION")
                ? placements.direction(towards, Vec3.X)
                : pointOf(towards.entity()).minus(origin);
        Vec3 x = new Vec3(aim.x(), aim.y(), 0).normalized();
        Entity grid = grids.get(crossing.get(0).entities().get(0).number());
        if (grid == null) {
            throw crossing.fault("its axes are in no grid");
        }
        return placements
                .ofProduct(grid.reachedFrom(placement))
                .times(Transform.ofColumns(x, Vec3.Z.cross(x), Vec3.Z, origin));
    }

    private Vec3 pointOf(Entity crossing) {
        List<Entity> axes = crossing.get(0).entities();
        List<Value> offsets = crossing.get(1).items();
        if (axes.size() != 2 || offsets.size() < 2) {
            throw crossing.fault("it needs two axes and their offsets");
        }
        List<Vec3> one = lineOf(axes.get(0), offsets.get(0));
        List<Vec3> other = lineOf(axes.get(1), offsets.get(1));
        for (int i = 1; i < one.size(); i++) {
            for (int j = 1; j < other.size(); j++) {
                Vec3 a = one.get(i).minus(one.get(i - 1));
                Vec3 b = other.get(j).minus(other.get(j - 1));
                Vec3 gap = other.get(j - 1).minus(one.get(i - 1));
                double alongOne = gap.cross(b).z() / a.cross(b).z();
                if (isOn(alongOne, one) && isOn(gap.cross(a).z() / a.cross(b).z(), other)) {
                    double height = offsets.size() > 2 ? placements.units.length(offsets.get(2)) : 0;
                    return one.get(i - 1).plus(a.times(alongOne)).plus(Vec3.Z.times(height));
                }
            }
        }
        throw crossing.fault("its axes do not cross");
    }

    /** A straight axis goes on beyond its ends. */
    private static boolean isOn(double share, List<Vec3> axis) {
        return axis.size() == 2 ? Double.isFinite(share) : Math.abs(share - 0.5) <= 0.5 + 1e-6;
    }

    private List<Vec3> lineOf(Entity axis, Value offset) {
        return Polylines.offset(
                curves.of(axis.get(1).entity()),
                placements.units.length(offset) * (axis.get(2).isFalse() ? -1 : 1));
    }
}
