package dev.skewer.model.material;

import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.image.Pixels;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A picture on a model, kept as the bytes it came in and decoded when needed. Compared by identity. */
public final class Texture {
    private final String name;
    private final byte[] encoded;
    private final ImageCodec.Header header;
    private final Map<Alpha, Optional<Cutouts.Mask>> masks = new ConcurrentHashMap<>();

    /**
     * Takes ownership of {@code encoded}, and reads only its header.
     *
     * @throws IOException with the end of a sentence that begins with the texture's name
     */
    public Texture(String name, byte[] encoded) throws IOException {
        this.name = name;
        this.encoded = encoded;
        this.header = ImageCodec.header(encoded);
    }

    public String name() {
        return name;
    }

    public boolean isPng() {
        return encoded[0] == (byte) 0x89;
    }

    public boolean isJpeg() {
        return encoded[0] == (byte) 0xff && encoded[1] == (byte) 0xd8;
    }

    public byte[] bytes() {
        return encoded.clone();
    }

    /** Equal for two that were read from the same bytes, and seldom otherwise. */
    public int fingerprint() {
        return Arrays.hashCode(encoded);
    }

    public int width() {
        return header.width();
    }

    public int height() {
        return header.height();
    }

    /** The picture, no more than {@code side} pixels each way; empty if it is damaged. Slow, and not cached. */
    public Optional<Pixels> decode(int side) {
        try {
            return Optional.of(ImageCodec.decode(encoded, side));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** Where {@code alpha}, whose map this is, is clear; empty if it is nowhere. Meshes that share a map share this. */
    Optional<Cutouts.Mask> mask(Alpha alpha) {
        return masks.computeIfAbsent(
                alpha, unused -> decode(ImageCodec.MAX_SIDE).flatMap(map -> Cutouts.Mask.of(map, alpha)));
    }
}
