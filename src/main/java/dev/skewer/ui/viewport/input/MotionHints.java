package dev.skewer.ui.viewport.input;

import dev.skewer.base.OperatingSystem;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.linux.DynamicLinkLoader;

/**
 * JavaFX asks GTK for motion hints, with which GTK drops the pointer's moves while an earlier one waits to be handled. A length typed in
 * a busy window would then run towards a place that the pointer had only passed. Asking where the pointer is does not mend that, since it may
 * have moved on for the next wall by then. Without hints, its last move before each key arrives, and in order.
 */
public final class MotionHints {
    private static final int HINT_MASK = 1 << 3;

    private MotionHints() {}

    /** For the windows that are showing. The native code that makes the calls is loaded in the {@code background}. */
    public static CompletableFuture<Void> turnOff(Executor background) {
        return OperatingSystem.current() == OperatingSystem.LINUX
                ? CompletableFuture.supplyAsync(
                                () -> DynamicLinkLoader.dlopen(
                                        "libgdk-3.so.0", DynamicLinkLoader.RTLD_LAZY | DynamicLinkLoader.RTLD_NOLOAD),
                                background)
                        .thenAcceptAsync(MotionHints::turnOff, Platform::runLater)
                : CompletableFuture.completedFuture(null);
    }

    private static void turnOff(long gdk) {
        if (gdk == MemoryUtil.NULL) {
            return;
        }
        long screen = JNI.invokeP(DynamicLinkLoader.dlsym(gdk, "gdk_screen_get_default"));
        long windows = JNI.invokePP(screen, DynamicLinkLoader.dlsym(gdk, "gdk_screen_get_toplevel_windows"));
        // A link of GLib's list is its data and then the next link.
        for (long link = windows;
                link != MemoryUtil.NULL;
                link = MemoryUtil.memGetAddress(link + Pointer.POINTER_SIZE)) {
            long window = MemoryUtil.memGetAddress(link);
            int events = JNI.invokePI(window, DynamicLinkLoader.dlsym(gdk, "gdk_window_get_events"));
            if ((events & HINT_MASK) != 0) {
                JNI.invokePV(window, events & ~HINT_MASK, DynamicLinkLoader.dlsym(gdk, "gdk_window_set_events"));
            }
        }
        JNI.invokePV(windows, DynamicLinkLoader.dlsym(gdk, "g_list_free"));
    }
}
