package dev.skewer.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The release that is running. */
public final class Version {
    private Version() {}

    public static String number() {
        try (InputStream text = Objects.requireNonNull(Version.class.getResourceAsStream("/dev/skewer/version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
