package dev.skewer.scene;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A picture on a model, kept as the PNG or JPEG bytes it came in. Compared by identity. */
public final class Texture {
    private final String name;
    private final byte[] encoded;

    /** Takes ownership of {@code encoded}. */
    public Texture(String name, byte[] encoded) {
        this.name = name;
        this.encoded = encoded;
    }

    public String name() {
        return name;
    }

    public InputStream open() {
        return new ByteArrayInputStream(encoded);
    }
}
