package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Parameters;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.UserData;
import dev.skewer.model.material.Rgb;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the objects of a component that is built from numbers. Ids follow from names, so they outlast a rebuild. */
final class ComponentBuilder {
    private Hierarchy objects = Hierarchy.EMPTY;

    /** A box, by the middle of its underside. */
    void box(String name, Vec3 size, Vec3 base, Rgb color) {
        solid(name, size, Placement.at(Rounding.tidy(base.plus(new Vec3(0, size.y() / 2, 0)))), color);
    }

    /** A bar between two points of equal x, {@code width} along X. */
    void bar(String name, Vec3 from, Vec3 to, double width, double thickness, Rgb color) {
        Vec3 along = to.minus(from);
        Vec3 rotation = new Vec3(Rounding.toStep(Math.toDegrees(Math.atan2(along.z(), along.y())), 1e-4), 0, 0);
        Vec3 middle = Rounding.tidy(from.plus(to).times(0.5));
        Vec3 size = new Vec3(width, Rounding.toStep(along.length(), 1e-4), thickness);
        solid(name, size, new Placement.Trs(middle, rotation, Vec3.ONE), color);
    }

    void instance(String name, String of, double x) {
        add(name, new Form.Instance(of), Placement.at(new Vec3(Rounding.tidy(x), 0, 0)), null);
    }

    /** {@code kind} is also its id. */
    Component toComponent(String kind, String name, Map<String, Double> numbers) {
        return new Component(kind, name, objects, UserData.NONE, new Parameters(kind, numbers), true);
    }

    private void solid(String name, Vec3 size, Placement placement, Rgb color) {
        add(name, SolidKind.BOX.sized(Rounding.tidy(size)), placement, color);
    }

    private void add(String name, Form form, Placement placement, @Nullable Rgb color) {
        objects = objects.add(
                SceneObject.of(Things.idFor(name), form)
                        .withName(name)
                        .withPlacement(placement)
                        .withColor(color),
                null);
    }
}
