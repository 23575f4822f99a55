package dev.skewer.picking;

import org.joml.Matrix4x3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * Offers a tile the faces of a convex figure, a run of pixels at a time. A face is the part of one plane that lies inside
 * some others.
 *
 * <p>A plane is kept as a · x + b · y + c + e · nearness, which is positive inside. On a face, nearness is linear in the
 * pixel, so each other plane leaves one side of a line. No corner is projected, so a face may pass behind the eye.
 */
final class FaceFiller {
    /** The clips come first, under their own numbers. */
    static final int FIRST_PLANE = RasterSpace.CUT + 1;

    private static final int MAX_PLANES = FIRST_PLANE + 7;

    /** Tells the points at which a ray passes through a face. */
    @FunctionalInterface
    interface Holes {
        boolean isOpen(double x, double y, double nearness);
    }

    private final RasterSpace space;
    private final Tile tile;
    private final Outline outline;

    private final double[] a = new double[MAX_PLANES];
    private final double[] b = new double[MAX_PLANES];
    private final double[] c = new double[MAX_PLANES];
    private final double[] e = new double[MAX_PLANES];

    /** The most that a step of one metre changes each plane's value, at the nearness 1. */
    private final double[] gain = new double[MAX_PLANES];

    private final Borders left = new Borders();
    private final Borders right = new Borders();

    /** Lines x = slope · y + offset, each uncertain by a margin. For those on the right, x is negated. */
    private static final class Borders {
        private final double[] slopes = new double[MAX_PLANES];
        private final double[] offsets = new double[MAX_PLANES];
        private final double[] margins = new double[MAX_PLANES];
        private int count;

        /** Where the pixels of the row last {@linkplain #limit asked for} may start, and where they surely have. */
        private double wide;

        private double sure;

        void add(double slope, double offset, double margin) {
            slopes[count] = slope;
            offsets[count] = offset;
            margins[count++] = margin;
        }

        void limit(int y, double least) {
            double mayStart = least;
            double hasStarted = least;
            for (int line = 0; line < count; line++) {
                double x = slopes[line] * y + offsets[line];
                mayStart = Math.max(mayStart, x - margins[line]);
                hasStarted = Math.max(hasStarted, x + margins[line]);
            }
            wide = mayStart;
            sure = hasStarted;
        }
    }

    /** Each face must lie within {@code outline} at the time that it is filled. */
    FaceFiller(RasterSpace space, Tile tile, Outline outline) {
        this.space = space;
        this.tile = tile;
        this.outline = outline;
        for (int plane = 0; plane < space.clips.length; plane++) {
            Vector4d clip = space.clips[plane];
            set(plane, clip.x, clip.y, clip.z, clip.w);
        }
    }

    /** Sets a plane by its normal, which points inwards, and a point on it; both in a frame's own space. */
    void set(int plane, Frame frame, double nx, double ny, double nz, double x, double y, double z) {
        Matrix4x3d m = frame.localFromRaster;
        set(
                plane,
                nx * m.m00() + ny * m.m01() + nz * m.m02(),
                nx * m.m10() + ny * m.m11() + nz * m.m12(),
                nx * m.m20() + ny * m.m21() + nz * m.m22(),
                nx * (m.m30() - x) + ny * (m.m31() - y) + nz * (m.m32() - z));
    }

    private void set(int plane, double x, double y, double t, double constant) {
        a[plane] = x;
        b[plane] = y;
        c[plane] = space.perspective ? t : constant;
        e[plane] = space.perspective ? constant : -t;
        gain[plane] = space.gainOf(x, y, t);
    }

    /** Whether rays come to the plane from its outside. */
    boolean facesEye(int plane) {
        return e[plane] < 0;
    }

    /** Whether the rays that meet the plane run within rounding of it. */
    boolean isEdgeOn(int plane) {
        return 4 * Math.abs(e[plane]) * outline.magnitude <= slackOf(plane);
    }

    /** Whether the range of every ray of the outline starts outside the plane. */
    boolean excludesStarts(int plane) {
        int near = RasterSpace.NEAR;
        double ratio = e[plane] / e[near];
        double across = a[plane] - ratio * a[near];
        double down = b[plane] - ratio * b[near];
        double most = Math.max(across * outline.left, across * outline.right)
                + Math.max(down * outline.top, down * outline.bottom)
                + (c[plane] - ratio * c[near]);
        return most < -slackOf(plane) - Math.abs(e[plane]) * errorOf(near);
    }

    /** Offers the part of {@code face} that lies inside the set of planes {@code within}, and inside the outline's clips. */
    void fill(int face, int within, int patch, @Nullable Holes holes) {
        left.count = 0;
        right.count = 0;
        double across = -a[face] / e[face];
        double down = -b[face] / e[face];
        double base = -c[face] / e[face];
        double error = errorOf(face);
        if (isEdgeOn(face)) {
            // No pixel is surely on both sides of one line, so all those on it are in doubt.
            addBorder(a[face], b[face], c[face], 2 * slackOf(face));
            addBorder(-a[face], -b[face], -c[face], 2 * slackOf(face));
        } else {
            for (int rest = (within | outline.clips) & ~(1 << face); rest != 0; rest &= rest - 1) {
                int plane = Integer.numberOfTrailingZeros(rest);
                addBorder(
                        a[plane] + e[plane] * across,
                        b[plane] + e[plane] * down,
                        c[plane] + e[plane] * base,
                        slackOf(plane) + Math.abs(e[plane]) * error);
            }
        }
        for (int y = outline.top; y <= outline.bottom; y++) {
            left.limit(y, outline.left);
            right.limit(y, -outline.right);
            if (left.wide <= -right.wide) {
                fillRow(y, base + down * y, across, down, error, patch, holes);
            }
        }
    }

    private void fillRow(
            int y, double base, double across, double down, double error, int patch, @Nullable Holes holes) {
        int row = y << Tile.SHIFT;
        int first = (int) Math.ceil(left.wide);
        int last = -(int) Math.ceil(right.wide);
        for (; first < left.sure && first <= last; first++) {
            tile.doubt(row + first, outline.nearness);
        }
        for (; last > -right.sure && last >= first; last--) {
            tile.doubt(row + last, outline.nearness);
        }
        if (holes == null) {
            tile.offer(row + first, row + last, base, across, error, patch);
            return;
        }
        for (int x = first; x <= last; x++) {
            double nearness = base + across * x;
            if (nearness + error >= tile.depths[row + x]) {
                double step = outline.blur(space, nearness);
                // Three points round the ray's own differ if it passes a hole's edge.
                boolean open = holes.isOpen(x - step, y - step, nearness - step * (across + down));
                if (open != holes.isOpen(x + 2 * step, y - step, nearness + step * (2 * across - down))
                        || open != holes.isOpen(x - step, y + 2 * step, nearness + step * (2 * down - across))) {
                    tile.doubt(row + x, outline.nearness);
                } else if (!open) {
                    tile.offer(row + x, nearness, error, patch);
                }
            }
        }
    }

    /** Keeps the pixels at which across · x + down · y + constant is positive, give or take {@code slack}. */
    private void addBorder(double across, double down, double constant, double slack) {
        // A level line is tilted by far less than it is uncertain, so that it too has an x in each row.
        double perPixel = 1 / Math.max(Math.abs(across), 1e-6 * slack);
        (across >= 0 ? left : right).add(-down * perPixel, -constant * perPixel, slack * perPixel);
    }

    /** How far rounding may have changed a plane's value. */
    private double slackOf(int plane) {
        return gain[plane] * outline.slack * (space.perspective ? outline.magnitude : 1) + 1e-200;
    }

    /** How far the nearness of a point on a plane may be off, or differ from one that it ties with. */
    private double errorOf(int plane) {
        return slackOf(plane) / Math.abs(e[plane]) + outline.tie();
    }
}
