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

    private final Borders left = new Borders(MAX_PLANES);
    private final Borders right = new Borders(MAX_PLANES);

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
        return 4 * Math.abs(e[plane]) * outline.magnitude <= slackOf(plane, outline.magnitude);
    }

    /** Whether the range of every ray of the outline starts outside the plane. */
    boolean excludesStarts(int plane) {
        int near = RasterSpace.NEAR;
        double ratio = e[plane] / e[near];
        double most = greatest(a[plane] - ratio * a[near], b[plane] - ratio * b[near], c[plane] - ratio * c[near]);
        return most < -slackOf(plane, outline.magnitude) - Math.abs(e[plane]) * errorOf(near, outline.magnitude);
    }

    /** Of a linear function, over the outline. */
    private double greatest(double across, double down, double constant) {
        return Math.max(across * outline.left, across * outline.right)
                + Math.max(down * outline.top, down * outline.bottom)
                + constant;
    }

    /** Offers the part of {@code face} that lies inside the set of planes {@code within}, and inside the outline's clips. */
    void fill(int face, int within, int patch, @Nullable Holes holes) {
        left.reset(outline.left);
        right.reset(-outline.right);
        double across = -a[face] / e[face];
        double down = -b[face] / e[face];
        double base = -c[face] / e[face];
        double magnitude = outline.magnitude;
        if (space.perspective) {
            // An outline that reaches the near plane may come far nearer than the face does within it.
            magnitude = Math.min(magnitude, Math.max(0, greatest(across, down, base)) + errorOf(face, magnitude));
        }
        double error = errorOf(face, magnitude);
        if (isEdgeOn(face)) {
            // No pixel is surely on both sides of one line, so all those on it are in doubt.
            addBorder(a[face], b[face], c[face], 2 * slackOf(face, outline.magnitude));
            addBorder(-a[face], -b[face], -c[face], 2 * slackOf(face, outline.magnitude));
        } else {
            for (int rest = (within | outline.clips) & ~(1 << face); rest != 0; rest &= rest - 1) {
                int plane = Integer.numberOfTrailingZeros(rest);
                addBorder(
                        a[plane] + e[plane] * across,
                        b[plane] + e[plane] * down,
                        c[plane] + e[plane] * base,
                        slackOf(plane, magnitude) + Math.abs(e[plane]) * error);
            }
        }
        for (int y = outline.top; y <= outline.bottom; y++) {
            left.limit(y);
            right.limit(y);
            double gap = left.wide + right.wide;
            if (gap <= 0) {
                fillRow(y, base + down * y, across, down, error, patch, holes);
                continue;
            }
            // The face is convex, so it cannot start before the two lines that now part its sides have crossed.
            double closing = -left.slopeAt(y) - right.slopeAt(y);
            if (!(closing > 0)) {
                return;
            }
            y += (int) Math.min(Tile.SIDE, Math.max(0, gap / closing - 1));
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

    /** How far rounding may have changed a plane's value, where no nearness is greater in size than {@code magnitude}. */
    private double slackOf(int plane, double magnitude) {
        return gain[plane] * outline.slack * (space.perspective ? magnitude : 1) + 1e-200;
    }

    /** Likewise, how far the nearness of a point on it may be off, or differ from one that it ties with. */
    private double errorOf(int plane, double magnitude) {
        return slackOf(plane, magnitude) / Math.abs(e[plane]) + Outline.TIE * magnitude;
    }
}
