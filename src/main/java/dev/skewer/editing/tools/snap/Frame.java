package dev.skewer.editing.tools.snap;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;

/** An origin and three unit axes at right angles: what a gizmo or a drawn box is lined up with. */
public record Frame(Transform worldFromFrame) {
    public static Frame world(Vec3 origin) {
        return new Frame(Transform.translation(origin));
    }

    /** The object's own axes, without scale, shear or mirror. */
    public static Frame of(Placed placed) {
        Transform world = placed.worldFromLocal();
        if (world.isSingular()) {
            return world(world.origin());
        }
        Vec3 x = world.column(Axis.X).normalized();
        Vec3 z = x.cross(world.column(Axis.Y)).normalized();
        return new Frame(Transform.ofColumns(x, z.cross(x), z, world.origin()));
    }

    public Frame at(Vec3 origin) {
        return new Frame(worldFromFrame.withOrigin(origin));
    }

    public Vec3 origin() {
        return worldFromFrame.origin();
    }

    public Vec3 axis(Axis axis) {
        return worldFromFrame.column(axis);
    }
}
