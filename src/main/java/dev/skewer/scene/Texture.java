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

    /** Whether the picture is a PNG; otherwise it is a JPEG. */
    public boolean isPng() {
        return encoded.length > 0 && encoded[0] == (byte) 0x89;
    }

    public byte[] bytes() {
        return encoded.clone();
    }

    public InputStream open() {
        return new ByteArrayInputStream(encoded);
    }
}
