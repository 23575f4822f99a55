package dev.skewer.scene;

import java.util.Locale;
import java.util.function.Supplier;

/** An edit cannot be made, and the message tells the user why. Nothing has changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason);
    }

    /** Builds a value whose own checks throw {@link IllegalArgumentException} in words for the user, and refuses in those. */
    public static <T> T unlessValid(Supplier<T> build) {
        try {
            return build.get();
        } catch (IllegalArgumentException impossible) {
            String cause = String.valueOf(impossible.getMessage());
            throw new Refusal(cause.substring(0, 1).toUpperCase(Locale.ROOT) + cause.substring(1));
        }
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
