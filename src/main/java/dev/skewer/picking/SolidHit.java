package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** A hit on a solid, which a line enters once and leaves once. Either may lie outside the ray's range. */
final class SolidHit<K> extends RankedHit<K> {
    private final double enter;
    private final double leave;
    private final Face enterFace;
    private final Face leaveFace;

    SolidHit(ItemTable<K> table, int slot, Ray ray, SolidIntersector intersector) {
        super(table, slot, ray, intersector.enter >= ray.near() ? intersector.enter : intersector.leave);
        this.enter = intersector.enter;
        this.leave = intersector.leave;
        this.enterFace = intersector.enterFace;
        this.leaveFace = intersector.leaveFace;
    }

    @Override
    public double exit() {
        return leave <= ray.far() ? leave : enter;
    }

    @Override
    public Vec3 normal() {
        return normalAt(distance(), firstFace());
    }

    @Override
    public Vec3 exitNormal() {
        return normalAt(exit(), leave <= ray.far() ? leaveFace : enterFace);
    }

    @Override
    public boolean backFace() {
        return enter < ray.near() && !isFlat();
    }

    @Override
    public List<Double> crossings() {
        return exit() > distance() ? List.of(distance(), exit()) : List.of(distance());
    }

    @Override
    public List<Stretch> inside() {
        Stretch inRange = new Stretch(Math.max(enter, ray.near()), Math.min(leave, ray.far()));
        return isFlat() || inRange.to() <= inRange.from() ? List.of() : List.of(inRange);
    }

    @Override
    public double thickness() {
        double length = Math.min(leave, ray.far()) - Math.max(enter, ray.near());
        return isFlat() || length <= 0 ? 0 : length;
    }

    @Override
    public String face() {
        return firstFace().label;
    }

    @Override
    public int triangle() {
        return -1;
    }

    private Face firstFace() {
        return enter >= ray.near() ? enterFace : leaveFace;
    }

    private Vec3 normalAt(double distance, Face face) {
        return toWorld(face.normal(size(), table.packed.toLocal(slot, ray).at(distance)));
    }

    private boolean isFlat() {
        return size().x() == 0 || size().y() == 0 || size().z() == 0;
    }

    private Vec3 size() {
        return ((Solid) item().shape()).size();
    }
}
