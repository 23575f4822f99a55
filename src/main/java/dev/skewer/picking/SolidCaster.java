package dev.skewer.picking;

import org.joml.Matrix4x3d;

/** Offers solids to a tile: flat-faced ones face by face, round ones by the exact test, and small boxes pixel by pixel. */
final class SolidCaster<K> {
    /** A box that can show at fewer pixels than this is not worth setting up its faces. */
    private static final int FEW_PIXELS = 192;

    /** A face seen so nearly edge on that its nearness is off by more than this share would leave many pixels in doubt. */
    private static final double MAX_ERROR = 1e-4;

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

    private final Slab slabX = new Slab();
    private final Slab slabY = new Slab();
    private final Slab slabZ = new Slab();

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
        int exposed = caster.occlusion.expose(outline);
        boolean flat = hx * hy * hz == 0;
        if (exposed == 0
                || (exposed < FEW_PIXELS && kind == ShapeTag.BOX && !flat && outline.clips == 0 && castAtBox(item))) {
            return;
        }
        if (kind == ShapeTag.BOX || (kind == ShapeTag.RAMP && !flat)) {
            fillFaces(item, kind == ShapeTag.BOX ? BOX_PLANES : RAMP_PLANES);
        } else {
            castExactly(item);
        }
    }

    /**
     * The slab test, on the exposed pixels of a box that lies wholly within their rays' range. Returns false,
     * having done nothing, unless three of its faces are turned well to the eye.
     */
    private boolean castAtBox(Entry<K> item) {
        Matrix4x3d m = frame.localFromRaster;
        slabX.set(frame.space, outline, m.m00(), m.m10(), m.m20(), m.m30(), hx);
        slabY.set(frame.space, outline, m.m01(), m.m11(), m.m21(), m.m31(), hy);
        slabZ.set(frame.space, outline, m.m02(), m.m12(), m.m22(), m.m32(), hz);
        double error = slabX.error + slabY.error + slabZ.error + outline.tie();
        if (!(error < MAX_ERROR * outline.magnitude)) {
            return false;
        }
        int patch = caster.patches.add(item, slabX.front);
        caster.patches.add(item, 2 + slabY.front);
        caster.patches.add(item, 4 + slabZ.front);
        Occlusion occlusion = caster.occlusion;
        for (int i = 0; i < occlusion.exposedCount; i++) {
            castInCell(occlusion.exposedCells[i], occlusion.exposedPixels[i], error, patch);
        }
        return true;
    }

    private void castInCell(int cell, long pixels, double error, int patch) {
        Tile tile = caster.tile;
        int corner = Occlusion.cornerOf(cell);
        long covered = 0;
        for (long rest = pixels; rest != 0; rest &= rest - 1) {
            int pixel = corner + Occlusion.offsetOf(rest);
            double x = Tile.coordinate(pixel & Tile.LAST);
            double y = Tile.coordinate(pixel >> Tile.SHIFT);
            double enterX = slabX.entry(x, y);
            double enterY = slabY.entry(x, y);
            double enterZ = slabZ.entry(x, y);
            double enter = Math.min(enterX, Math.min(enterY, enterZ));
            double exit = Math.max(slabX.exit(enterX), Math.max(slabY.exit(enterY), slabZ.exit(enterZ)));
            double old = tile.depths[pixel];
            // The box wins the pixel if the ray enters it before it leaves, and before it meets anything else.
            double rival = Math.max(exit, old);
            if (isClose(enter, rival, error)
                    || isClose(enterX, enterY, error)
                    || isClose(enterY, enterZ, error)
                    || isClose(enterZ, enterX, error)) {
                tile.doubt(pixel, outline.nearness);
            } else {
                int wins = Tile.isBelow(rival, enter);
                int axis = Tile.isBelow(enter, enterX) * (1 + Tile.isBelow(enter, enterY));
                tile.setIf(wins, pixel, enter, patch + axis);
                covered |= Long.lowestOneBit(rest) & -(wins | Tile.isBelow(outline.farthest, old));
            }
        }
        caster.occlusion.cover(cell, covered, outline.farthest);
    }

    private static boolean isClose(double a, double b, double error) {
        return Math.abs(a - b) <= 2 * error;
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
