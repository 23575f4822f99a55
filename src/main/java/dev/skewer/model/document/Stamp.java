package dev.skewer.model.document;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;
import java.util.Objects;

/**
 * Hashes of how a linked file last had an object or a room, which tell what the file has changed from what the user has. They are saved,
 * so they are made of numbers and strings alone, whose hashes Java defines.
 *
 * @param size of its mesh
 */
public record Stamp(int place, int shape, int name, int notes, Vec3 size) {
    /** Lengths are rounded to about a third of a millimetre, in a step on whose halves no round number falls. */
    private static final double STEPS_A_METRE = 3141.59;

    /** The group {@code atTop} is named after the file, which a revision may rename. */
    static Stamp of(Placed placed, boolean atTop, int shape) {
        int place = atTop ? 0 : String.valueOf(placed.parent()).hashCode();
        for (double number : placed.worldFromLocal().toColumnMajor()) {
            place = with(place, number);
        }
        Shape surface = placed.form().shape();
        return new Stamp(
                place,
                31 * shape + placed.object().role().word().hashCode(),
                placed.name().hashCode(),
                placed.object().notes().hashCode(),
                surface == null ? Vec3.ZERO : surface.bounds().size().map(side -> Rounding.toStep(side, 1e-5)));
    }

    static Stamp of(TextLabel room) {
        int shape = 0;
        for (List<PlanPoint> ring : room.outlines()) {
            for (PlanPoint corner : ring) {
                shape += of(corner.at(0));
            }
        }
        return new Stamp(
                Objects.requireNonNullElse(room.at().object(), "").hashCode(),
                shape,
                room.text().hashCode(),
                0,
                Vec3.ZERO);
    }

    /** The order of the vertices does not count. */
    static int of(TriangleMesh mesh) {
        int sum = 0;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            sum += of(mesh.vertex(vertex));
        }
        return sum;
    }

    private static int of(Vec3 point) {
        return with(with(with(1, point.x()), point.y()), point.z());
    }

    private static int with(int hash, double length) {
        return Long.hashCode((hash + Math.round(length * STEPS_A_METRE)) * 0x9E3779B97F4A7C15L);
    }
}
