package dev.skewer.picking;

import dev.skewer.geometry.View;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nearest hit on the ray through the middle of each pixel of a view. Pixel (0, 0) is the viewport's top-left one, and a
 * part of a pixel at the right or the bottom counts as one. It takes 12 bytes a pixel, and less where nothing is in view.
 */
public final class ViewHits<K> {
    private final int width;
    private final int height;
    private final int columns;
    private final @Nullable Cut cut;
    private final List<Square<K>> squares;

    /** The number of each square's first patch, and at the end the count of all. */
    private final int[] firstPatches;

    /** A tile that has been cast; null if nothing is in its view. */
    private record Square<K>(RasterSpace space, @Nullable Tile tile, PatchTable<K> patches) {}

    ViewHits(Picker<K> picker, View view, @Nullable Predicate<? super K> accept) {
        this.width = (int) Math.ceil(view.viewport().width());
        this.height = (int) Math.ceil(view.viewport().height());
        if ((long) width * height > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("a view that is cast has at most " + Integer.MAX_VALUE + " pixels");
        }
        this.columns = (width - 1) / Tile.SIDE + 1;
        this.cut = picker.ownCut();
        this.squares = IntStream.range(0, columns * ((height - 1) / Tile.SIDE + 1))
                .parallel()
                .mapToObj(index -> cast(picker, view, accept, index % columns * Tile.SIDE, index / columns * Tile.SIDE))
                .toList();
        this.firstPatches = new int[squares.size() + 1];
        for (int index = 0; index < squares.size(); index++) {
            firstPatches[index + 1] = Math.addExact(
                    firstPatches[index], squares.get(index).patches.size());
        }
    }

    private Square<K> cast(Picker<K> picker, View view, @Nullable Predicate<? super K> accept, int left, int top) {
        RasterSpace space = new RasterSpace(view, cut, left, top);
        if (picker.bounds().isEmpty()
                || (space.isRegular() && !new Outline().project(new Frame(space), picker.bounds(), space.allClips()))) {
            return new Square<>(space, null, new PatchTable<>());
        }
        Tile tile = new Tile(space, Math.min(Tile.SIDE, width - left), Math.min(Tile.SIDE, height - top));
        TileCaster<K> caster = new TileCaster<>(picker, accept, space, tile);
        caster.run();
        return new Square<>(space, caster.patches.size() == 0 ? null : tile, caster.patches);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** In metres along the pixel's ray; infinite for a miss. */
    public double distance(int x, int y) {
        Tile tile = squares.get(squareAt(x, y)).tile;
        return tile == null ? Double.POSITIVE_INFINITY : tile.depths[pixelAt(x, y)];
    }

    /** The key of what is hit; empty for a miss. */
    public Optional<K> key(int x, int y) {
        return patchOn(x, y).map(Patch::key);
    }

    /** The whole hit, which takes a test of one item. Its distance may differ from {@link #distance} by rounding. */
    public Optional<Hit<K>> hit(int x, int y) {
        return patchOn(x, y)
                .map(patch -> patch.hitBy(squares.get(squareAt(x, y)).space.ray(pixelAt(x, y))));
    }

    /** Patches are numbered from 0 to below this. Some are hidden at every pixel. */
    public int patchCount() {
        return firstPatches[squares.size()];
    }

    /** The number of the patch that a pixel shows; −1 for a miss. Whoever paints a view can do so once for each patch. */
    public int patchAt(int x, int y) {
        int square = squareAt(x, y);
        Tile tile = squares.get(square).tile;
        int own = tile == null ? Tile.MISS : tile.patches[pixelAt(x, y)];
        return own == Tile.MISS ? -1 : firstPatches[square] + own - 1;
    }

    public Patch<K> patch(int number) {
        Objects.checkIndex(number, patchCount());
        int found = Arrays.binarySearch(firstPatches, number);
        int square = found < 0 ? -found - 2 : found;
        while (firstPatches[square + 1] == number) {
            square++;
        }
        return patch(square, number);
    }

    private Optional<Patch<K>> patchOn(int x, int y) {
        int number = patchAt(x, y);
        return number < 0 ? Optional.empty() : Optional.of(patch(squareAt(x, y), number));
    }

    private Patch<K> patch(int index, int number) {
        Square<K> square = squares.get(index);
        int own = number - firstPatches[index] + 1;
        return new Patch<>(square.patches.item(own), square.patches.face(own), square.space, cut);
    }

    private int squareAt(int x, int y) {
        return (Objects.checkIndex(y, height) >> Tile.SHIFT) * columns + (Objects.checkIndex(x, width) >> Tile.SHIFT);
    }

    private static int pixelAt(int x, int y) {
        return ((y & Tile.LAST) << Tile.SHIFT) + (x & Tile.LAST);
    }
}
