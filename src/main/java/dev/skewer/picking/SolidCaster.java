package dev.skewer.picking;

import org.joml.Matrix4x3d;

/** Offers solids to a tile: flat-faced ones face by face, round ones by the exact test, and small boxes pixel by pixel. */
final class SolidCaster<K> {
    /** A box that can show at fewer pixels than this is not worth setting up its faces. */
    private static final int FEW_PIXELS = 48;

    /** Beyond an outline of this many pixels, it is not worth counting those at which a box can show. */
    private static final int SMALL_AREA = 1024;

    /** The planes of a box stand in the order of {@link Face}, and a ramp's slope after them. */
    private static final int FIRST = FaceFiller.FIRST_PLANE;

    private static final int SLOPE = 6;
    private static final int BOX_PLANES = 0b111111;
    private static final int RAMP_PLANES = 0b1010111;

    private final TileCaster<K> caster;
    private final Frame frame;
    private final Outline outline;

    /** The half size of the solid in hand. */
    private double hx;

    private double hy;
    private double hz;

    /** {@code frame} is that of each solid at the time that it is cast. */
    SolidCaster(TileCaster<K> caster, Frame frame) {
        this.caster = caster;
        this.frame = frame;
        this.outline = caster.outline;
    }

    void cast(Entry<K> item, PackedItems packed, int slot, byte kind, int clips) {
        hx = packed.half(slot, 0);
        hy = packed.half(slot, 1);
        hz = packed.half(slot, 2);
        if (!outline.project(frame, 0, 0, 0, hx, hy, hz, clips)) {
            return;
        }
        boolean flat = hx * hy * hz == 0;
        if (kind == ShapeTag.BOX && !flat && outline.clips == 0 && outline.area() <= SMALL_AREA && isSlanted()) {
            int count = caster.occlusion.findExposed(outline, FEW_PIXELS);
            if (count < FEW_PIXELS) {
                castAtBox(item, count);
                return;
            }
        }
        if (kind == ShapeTag.BOX || (kind == ShapeTag.RAMP && !flat)) {
            fillFaces(item, kind == ShapeTag.BOX ? BOX_PLANES : RAMP_PLANES);
        } else {
            castExactly(item);
        }
    }

    /** Whether few rays run along a face. In an orthographic view they all may. */
    private boolean isSlanted() {
        Matrix4x3d m = frame.localFromRaster;
        RasterSpace space = frame.space;
        double least = 1e-4 * space.metres.z;
        return space.perspective
                || (Math.abs(m.m20()) > least * space.gainOf(m.m00(), m.m10(), m.m20())
                        && Math.abs(m.m21()) > least * space.gainOf(m.m01(), m.m11(), m.m21())
                        && Math.abs(m.m22()) > least * space.gainOf(m.m02(), m.m12(), m.m22()));
    }

    /** The slab test, on the first so many exposed pixels. The box lies wholly within their rays' range. */
    private void castAtBox(Entry<K> item, int count) {
        RasterSpace space = frame.space;
        Matrix4x3d m = frame.localFromRaster;
        boolean perspective = space.perspective;
        double slackX = outline.slack * space.gainOf(m.m00(), m.m10(), m.m20());
        double slackY = outline.slack * space.gainOf(m.m01(), m.m11(), m.m21());
        double slackZ = outline.slack * space.gainOf(m.m02(), m.m12(), m.m22());
        int patch = Tile.MISS;
        for (int i = 0; i < count; i++) {
            int pixel = caster.occlusion.exposed[i];
            double x = pixel & Tile.LAST;
            double y = pixel >> Tile.SHIFT;
            // The pixel moves a perspective ray's direction, and an orthographic one's origin.
            double stepX = m.m00() * x + m.m10() * y;
            double stepY = m.m01() * x + m.m11() * y;
            double stepZ = m.m02() * x + m.m12() * y;
            double perX = 1 / (perspective ? m.m20() + stepX : m.m20());
            double perY = 1 / (perspective ? m.m21() + stepY : m.m21());
            double perZ = 1 / (perspective ? m.m22() + stepZ : m.m22());
            double middleX = -(perspective ? m.m30() : m.m30() + stepX) * perX;
            double middleY = -(perspective ? m.m31() : m.m31() + stepY) * perY;
            double middleZ = -(perspective ? m.m32() : m.m32() + stepZ) * perZ;
            perX = Math.abs(perX);
            perY = Math.abs(perY);
            perZ = Math.abs(perZ);
            double enterX = middleX - hx * perX;
            double enterY = middleY - hy * perY;
            double enterZ = middleZ - hz * perZ;
            double enter = Math.max(enterX, Math.max(enterY, enterZ));
            double leave = Math.min(middleX + hx * perX, Math.min(middleY + hy * perY, middleZ + hz * perZ));
            double margin = slackX * perX + slackY * perY + slackZ * perZ;
            if (leave - enter > 2 * margin) {
                patch = patch == Tile.MISS ? addFronts(item) : patch;
                double nearness = space.nearness(enter);
                int axis = isBelow(enterX, enter) * (1 + isBelow(enterY, enter));
                double error = perspective ? margin * nearness * nearness : margin;
                caster.tile.offer(pixel, nearness, error + outline.tie(), patch + axis);
            } else if (!(leave - enter < -2 * margin)) {
                caster.tile.doubt(pixel, outline.nearness);
            }
        }
    }

    /** 1 or 0, with no branch to mispredict. */
    private static int isBelow(double value, double limit) {
        return (int) (Double.doubleToRawLongBits(value - limit) >>> 63);
    }

    /** Adds the face across each axis that is turned more to the eye, and returns the number of the first. */
    private int addFronts(Entry<K> item) {
        Matrix4x3d m = frame.localFromRaster;
        boolean perspective = frame.space.perspective;
        int first = caster.patches.add(item, isBelow(perspective ? -m.m30() : m.m20(), 0));
        caster.patches.add(item, 2 + isBelow(perspective ? -m.m31() : m.m21(), 0));
        caster.patches.add(item, 4 + isBelow(perspective ? -m.m32() : m.m22(), 0));
        return first;
    }

    private void fillFaces(Entry<K> item, int planes) {
        FaceFiller faces = caster.faces;
        faces.set(FIRST, frame, 1, 0, 0, -hx, 0, 0);
        faces.set(FIRST + 1, frame, -1, 0, 0, hx, 0, 0);
        faces.set(FIRST + 2, frame, 0, 1, 0, 0, -hy, 0);
        faces.set(FIRST + 3, frame, 0, -1, 0, 0, hy, 0);
        faces.set(FIRST + 4, frame, 0, 0, 1, 0, 0, -hz);
        faces.set(FIRST + 5, frame, 0, 0, -1, 0, 0, hz);
        if (planes == RAMP_PLANES) {
            faces.set(FIRST + SLOPE, frame, 0, -hz, -hy, 0, 0, 0);
        }
        boolean inside = outline.isClippedBy(RasterSpace.NEAR);
        for (int face = 0; face <= SLOPE && inside; face++) {
            inside = (planes >> face & 1) == 0 || !faces.excludesStarts(FIRST + face);
        }
        for (int face = 0; face <= SLOPE; face++) {
            // A ray that runs in a face also touches the edge of another, and is in doubt there.
            if ((planes >> face & 1) != 0
                    && (faces.facesEye(FIRST + face) || (inside && !isFlatAcross(face)))
                    && !faces.isEdgeOn(FIRST + face)) {
                int opposite = 1 << (face ^ 1);
                faces.fill(FIRST + face, (planes & ~opposite) << FIRST, caster.patches.add(item, face), null);
            }
        }
        if (outline.isClippedBy(RasterSpace.CUT)) {
            faces.fill(RasterSpace.CUT, planes << FIRST, caster.patches.add(item, PatchTable.CAP), null);
        }
    }

    /** Whether a face is the back of its opposite, with which it would tie everywhere. */
    private boolean isFlatAcross(int face) {
        return face < SLOPE && (face < 2 ? hx : face < 4 ? hy : hz) == 0;
    }

    private void castExactly(Entry<K> item) {
        RasterSpace space = frame.space;
        double slack = outline.slack * space.gain.z;
        for (int y = outline.top; y <= outline.bottom; y++) {
            for (int x = outline.left; x <= outline.right; x++) {
                int pixel = (y << Tile.SHIFT) + x;
                RankedHit<K> hit =
                        caster.tile.depths[pixel] > outline.nearness ? null : caster.hit(item, space.ray(pixel));
                if (hit != null) {
                    double nearness = space.nearness(hit.distance() / space.pace(x, y));
                    double error = (space.perspective ? slack * nearness * nearness : slack) + outline.tie();
                    caster.tile.offer(pixel, nearness, error, caster.patches.add(item, PatchTable.atPixel(pixel)));
                }
            }
        }
    }
}
