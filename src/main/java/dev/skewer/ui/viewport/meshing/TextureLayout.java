package dev.skewer.ui.viewport.meshing;

import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/**
 * How a material's picture is laid out for JavaFX, which can only repeat a texture. To mirror or clamp one, the image
 * holds the picture beside its mirror image.
 */
record TextureLayout(Material picture, boolean pairedAcross, boolean pairedDown) {
    /** In a picture larger than this, a seam of half a texel is not worth twice the memory. */
    private static final int SMALL = 512;

    /** A smaller cut-out is enlarged, since filtering would blur its edges over a whole texel. */
    private static final int SHARP = 256;

    static TextureLayout of(ModelMesh model, Material material, List<ModelMesh.Patch> patches) {
        boolean small = material.pixelCount(ImageCodec.MAX_SIDE) <= SMALL * SMALL;
        return new TextureLayout(
                material.picture(),
                material.sampler().across() != Sampler.Wrap.REPEAT
                        && (small || leavesPicture(model, patches, model::u)),
                material.sampler().down() != Sampler.Wrap.REPEAT && (small || leavesPicture(model, patches, model::v)));
    }

    private static boolean leavesPicture(
            ModelMesh model, List<ModelMesh.Patch> patches, IntToDoubleFunction coordinate) {
        return patches.stream()
                .flatMapToInt(ModelMesh.Patch::triangles)
                .flatMap(triangle ->
                        IntStream.range(0, 3).map(corner -> model.triangles().index(triangle, corner)))
                .anyMatch(vertex -> Math.abs(coordinate.applyAsDouble(vertex) - 0.5) > 0.5 + 0.5 / SMALL);
    }

    /** The same layout for another picture. */
    TextureLayout showing(Material material) {
        return new TextureLayout(material.picture(), pairedAcross, pairedDown);
    }

    int copiesAcross() {
        return pairedAcross ? 2 : 1;
    }

    int copiesDown() {
        return pairedDown ? 2 : 1;
    }

    long pixelCount(int side) {
        long least =
                picture.alpha().mode() == Alpha.Mode.MASK ? (long) Math.min(SHARP, side) * Math.min(SHARP, side) : 1;
        return Math.max(least, picture.pixelCount(ownSide(side))) * copiesAcross() * copiesDown();
    }

    private int ownSide(int side) {
        return pairedAcross || pairedDown ? Math.min(side, ImageCodec.MAX_SIDE / 2) : side;
    }

    Image image(int side) {
        Pixels pixels = picture.pixels(ownSide(side), damaged -> {});
        int zoom = picture.alpha().mode() == Alpha.Mode.MASK
                ? Math.max(1, Math.min(SHARP, side) / Math.max(pixels.width(), pixels.height()))
                : 1;
        int[] row = new int[pixels.width() * zoom * copiesAcross()];
        int[] columns = IntStream.range(0, row.length)
                .map(x -> mirrored(x / zoom, pixels.width()))
                .toArray();
        int height = pixels.height() * zoom * copiesDown();
        WritableImage image = new WritableImage(row.length, height);
        for (int y = 0; y < height; y++) {
            int from = mirrored(y / zoom, pixels.height());
            Arrays.setAll(row, x -> pixels.at(columns[x], from));
            image.getPixelWriter().setPixels(0, y, row.length, 1, PixelFormat.getIntArgbInstance(), row, 0, row.length);
        }
        return image;
    }

    private static int mirrored(int texel, int size) {
        return Math.min(texel, 2 * size - 1 - texel);
    }
}
