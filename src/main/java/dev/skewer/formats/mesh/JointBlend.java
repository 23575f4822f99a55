package dev.skewer.formats.mesh;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/** The weighted mean of the transforms of the joints that move one vertex: linear blend skinning. */
public final class JointBlend {
    private Vec3 x = Vec3.ZERO;
    private Vec3 y = Vec3.ZERO;
    private Vec3 z = Vec3.ZERO;
    private Vec3 origin = Vec3.ZERO;
    private double total;

    public void add(Transform joint, double weight) {
        x = x.plus(joint.column(Axis.X).times(weight));
        y = y.plus(joint.column(Axis.Y).times(weight));
        z = z.plus(joint.column(Axis.Z).times(weight));
        origin = origin.plus(joint.origin().times(weight));
        total += weight;
    }

    /** A vertex that no joint moves stays where it is. */
    public Transform mean() {
        double share = 1 / total;
        return total > 0
                ? Transform.ofColumns(x.times(share), y.times(share), z.times(share), origin.times(share))
                : Transform.IDENTITY;
    }
}
