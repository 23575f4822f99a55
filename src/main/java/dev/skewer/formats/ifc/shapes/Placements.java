package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.solids.Sweeps;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import dev.skewer.formats.step.Value;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Points, directions and coordinate systems. */
public final class Placements {
    final IfcUnits units;

    /** By entity, since several faces meet at each. Threads that race store equal, immutable values. */
    private final @Nullable Vec3[] points;

    private final @Nullable Transform[] placements;

    private final StepFile file;
    private @Nullable GridPlacements grids;

    public Placements(StepFile file, IfcUnits units) {
        this.file = file;
        this.units = units;
        this.points = new Vec3[file.size()];
        this.placements = new Transform[file.size()];
    }

    Vec3 point(Value reference) {
        return point(reference.entity());
    }

    private Vec3 point(Entity entity) {
        Vec3 point = points[entity.number()];
        if (point == null) {
            point = switch (entity.type()) {
                case "IFCCARTESIANPOINT" -> coordinates(entity.get(0), units.metres());
                case "IFCVERTEXPOINT" -> point(entity.get(0));
                default -> throw entity.unread("a point");
            };
            points[entity.number()] = point;
        }
        return point;
    }

    Vec3[] points(Value references) {
        int[] numbers = references.references();
        Vec3[] list = new Vec3[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            Vec3 known = points[numbers[i]];
            list[i] = known != null ? known : point(references.owner().step(numbers[i]));
        }
        return list;
    }

    /** Those of an IfcCartesianPointList. */
    List<Vec3> listed(Value reference) {
        List<Vec3> list = new ArrayList<>();
        for (Value row : reference.entity().get(0).items()) {
            list.add(coordinates(row, units.metres()));
        }
        return list;
    }

    /** The item that a list's index, which counts from 1, picks. */
    static <T> T indexed(List<T> items, Value index, Entity owner) {
        double number = index.number();
        if (!(number >= 1 && number <= items.size())) {
            throw owner.fault("the index " + index.spelling() + " is outside its " + items.size() + " points");
        }
        return items.get((int) number - 1);
    }

    private static Vec3 coordinates(Value list, double factor) {
        double[] numbers = list.numbers();
        double[] xyz = numbers.length == 3 ? numbers : Arrays.copyOf(numbers, 3);
        return new Vec3(
                list.limited(xyz[0] * factor + 0.0),
                list.limited(xyz[1] * factor + 0.0),
                list.limited(xyz[2] * factor + 0.0));
    }

    /** Of length 1. */
    Vec3 direction(Value reference, Vec3 unset) {
        Vec3 direction =
                reference.isSet() ? coordinates(reference.entity().get(0), 1).normalized() : unset;
        return direction.length() > 0 ? direction : unset;
    }

    /** An IfcAxis2Placement, in two dimensions or three; none if it is unset. */
    public Transform axes(Value reference) {
        if (!reference.isSet()) {
            return Transform.IDENTITY;
        }
        Entity axes = reference.entity();
        boolean flat = axes.is("IFCAXIS2PLACEMENT2D");
        if (!flat && !axes.is("IFCAXIS2PLACEMENT3D")) {
            throw axes.unread("a placement");
        }
        Vec3 z = flat ? Vec3.Z : direction(axes.get(1), Vec3.Z);
        Vec3 x = across(z, axes.get(flat ? 1 : 2));
        return Transform.ofColumns(x, z.cross(x), z, point(axes.get(0)));
    }

    private Vec3 across(Vec3 z, Value wanted) {
        Vec3 x = Sweeps.squareTo(z, direction(wanted, Vec3.X));
        return x.length() > 0 ? x : Sweeps.perpendicular(z);
    }

    /** An IfcCartesianTransformationOperator, which may scale and mirror. */
    public Transform operator(Value reference) {
        Entity operator = reference.entity();
        if (!operator.type().startsWith("IFCCARTESIANTRANSFORMATIONOPERATOR")) {
            throw operator.unread("a transformation");
        }
        boolean flat = operator.type().contains("2D");
        Vec3 z = flat ? Vec3.Z : direction(operator.get(4), Vec3.Z);
        Vec3 x = flat && !operator.get(0).isSet()
                ? direction(operator.get(1), Vec3.Y).cross(z)
                : across(z, operator.get(0));
        Vec3 y = z.cross(x);
        double scale = operator.get(3).numberOr(1);
        return Transform.ofColumns(
                x.times(scale),
                y.times(operator.get(flat ? 4 : 5).numberOr(scale)
                        * (direction(operator.get(1), y).dot(y) < 0 ? -1 : 1)),
                z.times(flat ? 1 : operator.get(6).numberOr(scale)),
                point(operator.get(2)));
    }

    /** From a product's own space to the project's. */
    public Transform ofProduct(Entity product) {
        return placement(product.get(5));
    }

    private Transform placement(Value reference) {
        if (!reference.isSet()) {
            return Transform.IDENTITY;
        }
        Entity placement = reference.entity();
        Transform known = placements[placement.number()];
        if (known == null) {
            known = switch (placement.type()) {
                case "IFCLOCALPLACEMENT" -> placement(placement.get(0)).times(axes(placement.get(1)));
                case "IFCGRIDPLACEMENT" -> grids().of(placement);
                case "IFCLINEARPLACEMENT" -> {
                    if (!placement.get(2).isSet()) {
                        throw placement.fault("a place along an alignment is read only with its Cartesian position");
                    }
                    yield placement(placement.get(0)).times(axes(placement.get(2)));
                }
                default -> throw placement.unread("a placement");
            };
            placements[placement.number()] = known;
        }
        return known;
    }

    private synchronized GridPlacements grids() {
        if (grids == null) {
            grids = new GridPlacements(file, this);
        }
        return grids;
    }
}
