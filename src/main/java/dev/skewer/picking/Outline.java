package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import org.joml.Matrix4x3d;
import org.joml.Vector4d;

/** The rectangle of a tile's pixels in which a box may show, and how near it may come. One instance serves many boxes. */
final class Outline {
    /** The share of a distance within which two hits may be a tie: more than {@link Tolerance#tie} allows. */
    static final double TIE = 4e-11;

    /** The first and last pixels. */
    int left;

    int right;
    int top;
    int bottom;

    /** Nothing in the box is nearer, or ties with what is nearer. */
    double nearness;

    /** Nothing in the box is farther. */
    double farthest;

    /** The greatest size of any nearness in the box, of either sign. */
    double magnitude;

    /** How far rounding may have moved anything in the box, in metres. */
    double slack;

    /** The set of {@link RasterSpace#clips} that pass through the box. */
    int clips;

    /**
     * Takes on a box with this centre and half size. Returns false if no pixel's ray meets it.
     *
     * @param mayClip the set of planes that it is not yet known to lie within
     */
    boolean project(Frame frame, double cx, double cy, double cz, double hx, double hy, double hz, int mayClip) {
        RasterSpace space = frame.space;
        Matrix4x3d m = frame.rasterFromLocal;
        double x = m.m00() * cx + m.m10() * cy + m.m20() * cz + m.m30();
        double y = m.m01() * cx + m.m11() * cy + m.m21() * cz + m.m31();
        double t = m.m02() * cx + m.m12() * cy + m.m22() * cz + m.m32();
        double reachX = Math.abs(m.m00()) * hx + Math.abs(m.m10()) * hy + Math.abs(m.m20()) * hz;
        double reachY = Math.abs(m.m01()) * hx + Math.abs(m.m11()) * hy + Math.abs(m.m21()) * hz;
        double reachT = Math.abs(m.m02()) * hx + Math.abs(m.m12()) * hy + Math.abs(m.m22()) * hz;
        slack = frame.slack
                + Frame.SLACK * frame.metres(Math.abs(x) + reachX, Math.abs(y) + reachY, Math.abs(t) + reachT);
        reachX += slack * space.gain.x;
        reachY += slack * space.gain.y;
        reachT += slack * space.gain.z;
        clips = 0;
        if (mayClip != 0 && !clip(frame, mayClip, x, y, t, hx, hy, hz)) {
            return false;
        }
        double first = t - reachT > space.start ? t - reachT : space.start;
        double last = t + reachT;
        if (!space.perspective) {
            magnitude = Math.abs(t) + reachT;
            nearness = tie() - first;
            farthest = -last;
            return span(x - reachX, y - reachY, x + reachX, y + reachY);
        }
        double most = 1 / first;
        double least = 1 / last;
        magnitude = most;
        nearness = most + tie();
        farthest = least;
        return last >= first
                && span(
                        Math.min((x - reachX) * most, (x - reachX) * least),
                        Math.min((y - reachY) * most, (y - reachY) * least),
                        Math.max((x + reachX) * most, (x + reachX) * least),
                        Math.max((y + reachY) * most, (y + reachY) * least));
    }

    boolean project(Frame frame, Bounds box, int mayClip) {
        Vec3 center = box.center();
        Vec3 half = box.size().times(0.5);
        return project(frame, center.x(), center.y(), center.z(), half.x(), half.y(), half.z(), mayClip);
    }

    /** Takes on the tile's pixels within these bounds. Returns false if there are none. */
    boolean span(double minX, double minY, double maxX, double maxY) {
        left = Math.max(0, (int) Math.ceil(minX));
        top = Math.max(0, (int) Math.ceil(minY));
        right = Math.min(Tile.LAST, (int) Math.floor(maxX));
        bottom = Math.min(Tile.LAST, (int) Math.floor(maxY));
        return left <= right && top <= bottom;
    }

    /** The nearness by which two hits in the box may differ and still be a tie. */
    double tie() {
        return TIE * magnitude;
    }

    /** How far rounding may have moved a point of the box at that nearness, in pixels, if it lies in the tile or near it. */
    double blur(RasterSpace space, double at) {
        return slack * (space.perspective ? at * space.gainOf(1, 1, 4 * Tile.SIDE) : space.gainOf(1, 1, 0));
    }

    int area() {
        return (right - left + 1) * (bottom - top + 1);
    }

    boolean isClippedBy(int plane) {
        return (clips & (1 << plane)) != 0;
    }

    private boolean clip(Frame frame, int planes, double x, double y, double t, double hx, double hy, double hz) {
        RasterSpace space = frame.space;
        for (int rest = planes; rest != 0; rest &= rest - 1) {
            Vector4d plane = space.clips[Integer.numberOfTrailingZeros(rest)];
            double height = plane.x * x + plane.y * y + plane.z * t + plane.w;
            double reach = frame.reachAcross(plane, hx, hy, hz)
                    + (slack + TIE * frame.metres(x, y, t)) * space.gainOf(plane.x, plane.y, plane.z);
            if (height < -reach) {
                return false;
            }
            clips |= height <= reach ? Integer.lowestOneBit(rest) : 0;
        }
        return true;
    }
}
