package dev.skewer.editing;

import dev.skewer.base.jobs.Signal;
import org.jspecify.annotations.Nullable;

/** Text that has been typed into a field and not applied yet. The editor applies it ahead of any other command. */
public final class Draft {
    /** Why the text last applied was refused, or an empty string. */
    public final Signal<String> problem = new Signal<>("");

    private @Nullable Runnable apply;

    /** Notes that a field has been typed in. {@code how} submits its edit; it is the same object for each keystroke. */
    @SuppressWarnings("ReferenceEquality")
    public void typed(Runnable how) {
        if (apply != how) {
            apply();
            apply = how;
        }
    }

    void apply() {
        Runnable pending = apply;
        apply = null;
        if (pending != null) {
            pending.run();
        }
    }
}
