package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.SectionLine;
import dev.skewer.query.contours.Section;
import dev.skewer.ui.viewport.meshing.CapTriangle;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.EdgeLines;
import dev.skewer.ui.viewport.paint.Highlights;
import java.util.stream.Stream;

/** Rasterises the edges of figures, and the faces of those that are see-through. They must stand in the world. */
final class FigurePainter {
    /** In samples. A zone or a pane that is flush with a solid must tint it evenly. */
    private static final double FLUSH = 0.25;

    private final Shot shot;
    private final SampleGrid grid;
    private final Rasteriser rasteriser;
    private final Paints paints;
    private final CutCache sections;
    private final Plane cut;

    FigurePainter(Shot shot, Film film, int lineWidth, Paints paints, CutCache sections) {
        this.shot = shot;
        this.grid = film.grid;
        this.cut = shot.cutaway().plane();
        this.rasteriser = new Rasteriser(film, cut, lineWidth);
        this.paints = paints;
        this.sections = sections;
    }

    void edges(Figure figure, double opacity) {
        boolean overAll = figure.emphasis() == Figure.Emphasis.SELECTED
                && Highlights.leavesToEdges(shot.content().selected());
        Drawable drawable = figure.drawable();
        Stream.concat(
                        Stream.of(EdgeLines.of(drawable, shot.style().wireframe())),
                        isCut(drawable) ? sections.of(drawable, shot.cutaway()).lines().stream() : Stream.empty())
                .forEach(lines -> rasteriser.lines(lines, paints.line(figure, lines.color(), opacity), overAll));
    }

    /** The cap, if it is as {@code opaque} as asked for. */
    void cap(Figure figure, boolean opaque) {
        Drawable drawable = figure.drawable();
        if ((drawable.opacity() == 1) != opaque || !isCut(drawable) || !seesCutFromAbove()) {
            return;
        }
        Transform gridFromWorld = grid.gridFromWorld;
        for (CapTriangle cap : sections.of(drawable, shot.cutaway()).cap()) {
            int argb = paints.lit(figure, cap.color(), cut.normal(), drawable.opacity());
            rasteriser.triangle(
                    gridFromWorld.point(cap.a()),
                    gridFromWorld.point(cap.b()),
                    gridFromWorld.point(cap.c()),
                    FLUSH,
                    () -> (x, y, depth) -> argb);
        }
    }

    /** Those of its triangles that are {@code opaque}, or else the others. */
    void faces(Figure figure, boolean opaque) {
        Drawable drawable = figure.drawable();
        if (opaque && drawable.opacity() < 1) {
            return;
        }
        TriangleMesh mesh = drawable.shape().triangles();
        Transform worldFromMesh = drawable.placed().worldFromLocal();
        Transform gridFromMesh = grid.gridFromWorld.times(worldFromMesh);
        // The sign of the winding of faces that need no drawing: those on the far side of something closed.
        double away = !opaque && sections.isClosed(drawable) ? Math.signum(worldFromMesh.determinant()) : 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            if (isOpaque(drawable, triangle) != opaque) {
                continue;
            }
            Vec3 a = gridFromMesh.point(mesh.corner(triangle, 0));
            Vec3 b = gridFromMesh.point(mesh.corner(triangle, 1));
            Vec3 c = gridFromMesh.point(mesh.corner(triangle, 2));
            int number = triangle;
            if (away * rasteriser.windingOf(a, b, c) <= 0) {
                rasteriser.triangle(a, b, c, opaque ? 0 : FLUSH, () -> shaderOf(figure, mesh, number));
            }
        }
    }

    private Rasteriser.Shader shaderOf(Figure figure, TriangleMesh mesh, int triangle) {
        Drawable drawable = figure.drawable();
        Transform worldFromMesh = drawable.placed().worldFromLocal();
        Vec3 normal = worldFromMesh.normal(mesh.normal(triangle)).normalized();
        boolean faded = isFaded(drawable, triangle);
        if (faded || !Paints.isTextured(figure, triangle)) {
            int argb = faded
                    ? paints.face(figure, -1, normal, drawable.fadedOpacity())
                    : paints.face(figure, triangle, normal, drawable.opacity());
            return (x, y, depth) -> argb;
        }
        Rasteriser.Shader texture = paints.textured(figure, triangle, normal, drawable.opacity());
        TriangleMesh.Holes holes = mesh.holes();
        Transform meshFromWorld = worldFromMesh.inverse();
        return holes == null
                ? texture
                : (x, y, depth) -> holes.isOpen(triangle, meshFromWorld.point(grid.pointAt(x, y, depth)))
                        ? Argb.CLEAR
                        : texture.at(x, y, depth);
    }

    private static boolean isOpaque(Drawable drawable, int triangle) {
        return drawable.opacity() == 1
                && !isFaded(drawable, triangle)
                && (drawable.model() == null || !Figure.blends(drawable.model().materialOf(triangle)));
    }

    private static boolean isFaded(Drawable drawable, int triangle) {
        return drawable.faded() != null
                && (drawable.faded().isAll() || drawable.faded().holds(triangle));
    }

    private boolean isCut(Drawable drawable) {
        SectionLine line = shot.cutaway().section();
        return line == null
                ? Double.isFinite(cut.offset())
                        && Section.Side.of(drawable.bounds(), cut.offset()) == Section.Side.ACROSS
                : Section.Side.of(
                                drawable.placed().movedBy(line.planFromWorld()).bounds(), 0)
                        == Section.Side.ACROSS;
    }

    private boolean seesCutFromAbove() {
        return grid.camera.isOrthographic()
                ? grid.camera.forward().dot(cut.normal()) < 0
                : cut.heightOf(grid.camera.eye()) > 0;
    }
}
