package dev.skewer.model.material;

import dev.skewer.model.image.Pixels;
import dev.skewer.model.image.Sampler;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a run of triangles looks. The colour multiplies the texture.
 *
 * @param name as the model's file has it; may be empty
 * @param sampler for both the texture and the alpha's map
 */
public record Material(String name, Rgb color, @Nullable Texture texture, Sampler sampler, Alpha alpha, Finish finish) {
    public static final Material NEUTRAL = new Material(Rgb.NEUTRAL, null);

    /** Lets vertex colours show as they are. */
    public static final Material WHITE = new Material(Rgb.WHITE, null);

    /**
     * What Skewer does not draw, and keeps for export.
     *
     * @param unread what the file gives and Skewer does not keep, such as "normal map"
     */
    public record Finish(double metallic, double roughness, Rgb emissive, List<String> unread) {
        public static final Finish MATT = new Finish(0, 1, new Rgb(0), List.of());

        public Finish {
            metallic = Alpha.share(metallic);
            roughness = Alpha.share(roughness);
        }
    }

    /** Opaque and without a name. */
    public Material(Rgb color, @Nullable Texture texture) {
        this("", color, texture, Sampler.REPEAT, Alpha.OPAQUE, Finish.MATT);
    }

    public Material withColor(Rgb newColor) {
        return new Material(name, newColor, texture, sampler, alpha, finish);
    }

    public Material withAlpha(Alpha newAlpha) {
        return new Material(name, color, texture, sampler, newAlpha, finish);
    }

    /** In an object's own colour, if it has one. The alpha stays, so that what is seen is still what is hit. */
    public Material painted(@Nullable Rgb paint) {
        return paint == null
                ? this
                : new Material("", paint, null, alpha.map() == null ? Sampler.REPEAT : sampler, alpha, Finish.MATT);
    }

    /** With {@code opacity} times its alpha. */
    public Material faded(double opacity) {
        return opacity == 1 ? this : withAlpha(Alpha.blend(opacity * alpha.factor(), alpha.map(), alpha.grey()));
    }

    /** For triangles that have no texture coordinates. */
    public Material withoutMaps() {
        Alpha even = new Alpha(alpha.mode(), alpha.factor(), alpha.cutoff(), null, false);
        return new Material(name, color, null, Sampler.REPEAT, even, finish);
    }

    /** Whether it needs texture coordinates. */
    public boolean isMapped() {
        return texture != null || alpha.map() != null;
    }

    /** The texture and the alpha's map, each once. */
    public List<Texture> maps() {
        return Stream.of(texture, alpha.map())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** No fewer than the pixels that {@link #pixels} gives. */
    public long pixelCount(int side) {
        int width = maps().stream().mapToInt(Texture::width).max().orElse(1);
        int height = maps().stream().mapToInt(Texture::height).max().orElse(1);
        return (long) Math.min(side, width) * Math.min(side, height);
    }

    /** What decides {@link #pixels}: materials for which this is equal can share them. */
    public Material picture() {
        return new Material(Rgb.WHITE, texture).withAlpha(alpha);
    }

    /** The texture with the material's alpha, no more than {@code side} each way. A map that is damaged is white. */
    public Pixels pixels(int side, Consumer<Texture> damaged) {
        Pixels colors = decoded(texture, side, damaged);
        Pixels cover = Objects.equals(alpha.map(), texture) ? colors : decoded(alpha.map(), side, damaged);
        int width = Math.max(colors.width(), cover.width());
        int height = Math.max(colors.height(), cover.height());
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[y * width + x] =
                        alpha.at(cover.at(x, y, width, height)) << 24 | (colors.at(x, y, width, height) & 0xffffff);
            }
        }
        return new Pixels(width, height, argb);
    }

    private static Pixels decoded(@Nullable Texture map, int side, Consumer<Texture> damaged) {
        return map == null
                ? Pixels.white()
                : map.decode(side).orElseGet(() -> {
                    damaged.accept(map);
                    return Pixels.white();
                });
    }
}
