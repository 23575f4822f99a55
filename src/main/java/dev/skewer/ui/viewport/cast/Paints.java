package dev.skewer.ui.viewport.cast;

import dev.skewer.editing.marks.Cue;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import dev.skewer.output.render.SurfaceColors;
import dev.skewer.ui.viewport.graph.Dimmer;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.Lighting;
import dev.skewer.ui.viewport.paint.Fx;
import dev.skewer.ui.viewport.paint.Inks;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The colours of one shot's faces and lines, as the SubScene would have them. Any thread may use it. */
final class Paints {
    /** What dims the objects outside a whole dims the background too. */
    final int backdrop;

    private final SampleGrid grid;
    private final Supplier<SurfaceColors> textures;
    private final int veil;
    private final Rgb selectedLines = Fx.rgb(Inks.of(Cue.SELECTED));
    private final @Nullable Rgb wireframeLines;

    Paints(Shot shot, SampleGrid grid, Supplier<SurfaceColors> textures) {
        this.grid = grid;
        this.textures = textures;
        boolean light = shot.style().lightTheme();
        this.veil = Argb.of(Fx.rgb(Inks.background(light, shot.cutaway().plan())), Dimmer.OPACITY);
        this.backdrop = shot.content().inside().isPresent() ? veil : Argb.CLEAR;
        this.wireframeLines = shot.style().wireframe() ? Fx.rgb(Inks.plain(light)) : null;
    }

    /** Whether a triangle's colour differs from point to point, so that it needs {@link #textured}. */
    static boolean isTextured(Figure figure, int triangle) {
        ModelMesh model = figure.drawable().model();
        return model != null
                && triangle >= 0
                && (model.hasVertexColors() || model.materialOf(triangle).isMapped());
    }

    /** {@code triangle} is −1 on a solid. */
    int face(Figure figure, int triangle, Vec3 normal, double opacity) {
        Drawable drawable = figure.drawable();
        if (drawable.model() == null || triangle < 0) {
            return lit(figure, drawable.color(), normal, opacity);
        }
        Material material = drawable.model()
                .materialOf(triangle)
                .painted(drawable.placed().object().color());
        return lit(
                figure,
                material.color(),
                normal,
                Figure.blends(material) ? opacity * material.alpha().unmapped() / 255 : opacity);
    }

    /** For a figure that stands in the world. */
    Rasteriser.Shader textured(Figure figure, int triangle, Vec3 normal, double opacity) {
        SurfaceColors colors = textures.get();
        return (x, y, depth) -> {
            SurfaceColors.Rgba texel = colors.at(figure.drawable().placed(), triangle, grid.pointAt(x, y, depth));
            Vec3 color = texel.color();
            return lit(figure, Rgb.fromShares(color.x(), color.y(), color.z()), normal, opacity * texel.alpha());
        };
    }

    int lit(Figure figure, Rgb color, Vec3 normal, double opacity) {
        return emphasised(
                figure,
                Lighting.on(color, normal, opacity == 1 && figure.emphasis() == Figure.Emphasis.SELECTED),
                opacity);
    }

    int line(Figure figure, Rgb own, double opacity) {
        return emphasised(
                figure,
                figure.emphasis() == Figure.Emphasis.SELECTED
                        ? selectedLines
                        : Objects.requireNonNullElse(wireframeLines, own),
                opacity);
    }

    private int emphasised(Figure figure, Rgb color, double opacity) {
        if (figure.emphasis() != Figure.Emphasis.DIMMED) {
            return Argb.of(color, opacity);
        }
        return opacity < 1 ? Argb.of(color, opacity * (1 - Dimmer.OPACITY)) : Argb.over(veil, Argb.of(color, 1));
    }
}
