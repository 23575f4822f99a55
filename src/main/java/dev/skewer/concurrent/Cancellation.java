package dev.skewer.concurrent;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Lets work be cancelled deep inside code that takes no {@link Progress}, such as an edit's loop over objects. */
public final class Cancellation {
    private static final ThreadLocal<BooleanSupplier> REQUESTED = ThreadLocal.withInitial(() -> () -> false);

    private Cancellation() {}

    /**
     * Cheap enough to call for each object.
     *
     * @throws CancellationException if the work on this thread is not wanted any more
     */
    public static void check() {
        if (REQUESTED.get().getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Runs {@code work}, in which {@link #check} throws once {@code requested} is true. */
    public static <T> T during(BooleanSupplier requested, Supplier<T> work) {
        BooleanSupplier outer = REQUESTED.get();
        REQUESTED.set(requested);
        try {
            return work.get();
        } finally {
            REQUESTED.set(outer);
        }
    }
}
