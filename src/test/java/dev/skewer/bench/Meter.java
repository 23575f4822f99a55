package dev.skewer.bench;

import dev.skewer.concurrent.Signal;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;

/** Measures a running window. Each figure goes to standard output as {@code name=value}, for {@link WindowBenchmark}. */
final class Meter {
    private static final long POLL_NANOS = 25_000_000;
    private static final long PATIENCE_MINUTES = 10;
    private static final int HEAP_READINGS = 4;

    private final BooleanSupplier settled;
    private final long javaFxThread = onJavaFx(() -> Thread.currentThread().getId());
    private double longestStall;

    Meter(BooleanSupplier settled) {
        this.settled = settled;
    }

    /** Any exception ends the run, which would otherwise wait for ever on an open window. */
    static void startJavaFx() {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            Logger.getGlobal().log(Level.SEVERE, "The run failed", fault);
            Runtime.getRuntime().halt(1);
        });
        Platform.startup(() -> {});
    }

    static void report(String name, double value) {
        System.out.println(name + "=" + value);
    }

    static <T> T onJavaFx(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater)
                .orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES)
                .join();
    }

    /** The least of several readings: the JVM can skip a collection that is asked for while native code is drawing. */
    static double heapMegabytes() {
        long least = Long.MAX_VALUE;
        for (int reading = 0; reading < HEAP_READINGS; reading++) {
            awaitRenderThread();
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least / 1e6;
    }

    /** A snapshot queues behind the last frame on the render thread. */
    private static void awaitRenderThread() {
        onJavaFx(() -> new Rectangle(1, 1).snapshot(null, null));
    }

    static double millisSinceLaunch() {
        return (double) ManagementFactory.getRuntimeMXBean().getUptime();
    }

    /** Runs {@code step} on the JavaFX thread, and returns once all that it set off has been handed to the renderer. */
    void perform(Runnable step) {
        Platform.runLater(step);
        for (int calm = 0; calm < 2; ) {
            LockSupport.parkNanos(POLL_NANOS);
            long asked = System.nanoTime();
            calm = onJavaFx(settled::getAsBoolean) ? calm + 1 : 0;
            longestStall = Math.max(longestStall, (System.nanoTime() - asked) / 1e6);
        }
    }

    /** Waits until the last frame is on the screen. */
    void finishDrawing() {
        long asked = System.nanoTime();
        awaitRenderThread();
        longestStall = Math.max(longestStall, (System.nanoTime() - asked) / 1e6);
    }

    /** Reports the JavaFX thread's CPU time for a step, with the layout and synchronising that follow it. */
    void work(String name, int samples, IntConsumer step) {
        int warmUp = samples / 3;
        double[] millis = new double[samples];
        for (int sample = -warmUp; sample < samples; sample++) {
            int number = sample + warmUp;
            long before = ManagementFactory.getThreadMXBean().getThreadCpuTime(javaFxThread);
            perform(() -> step.accept(number));
            millis[Math.max(0, sample)] =
                    (ManagementFactory.getThreadMXBean().getThreadCpuTime(javaFxThread) - before) / 1e6;
        }
        Arrays.sort(millis);
        report(name + ".median", millis[samples / 2]);
        report(name, millis[(int) Math.ceil(0.99 * samples) - 1]);
    }

    /** Reports the time until a step's result is drawn, and the longest that the window took to answer meanwhile. */
    void duration(String name, Runnable step) {
        finishDrawing();
        longestStall = 0;
        long start = System.nanoTime();
        perform(step);
        finishDrawing();
        report(name, (System.nanoTime() - start) / 1e6);
        report(name + ".stall", longestStall);
    }

    /** Reports the median time from a step to the drawn picture that follows the change it makes to {@code effect}. */
    void latency(String name, int samples, Signal<?> effect, IntConsumer step) {
        AtomicReference<CompletableFuture<Void>> synchronised = new AtomicReference<>(new CompletableFuture<>());
        AnimationTimer untilSettled = new AnimationTimer() {
            @Override
            public void handle(long pulse) {
                if (settled.getAsBoolean()) {
                    stop();
                    // After this pulse, which hands the changed nodes to the renderer.
                    Platform.runLater(() -> synchronised.get().complete(null));
                }
            }
        };
        effect.listen(changed -> untilSettled.start());
        int warmUp = samples / 2;
        double[] millis = new double[samples];
        for (int sample = -warmUp; sample < samples; sample++) {
            int number = sample + warmUp;
            perform(() -> {});
            finishDrawing();
            synchronised.set(new CompletableFuture<>());
            long start = System.nanoTime();
            Platform.runLater(() -> step.accept(number));
            synchronised.get().orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES).join();
            finishDrawing();
            millis[Math.max(0, sample)] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        report(name, millis[samples / 2]);
    }

    /** Reports the median time between frames while {@code step} changes the view in each. */
    void frames(String name, int count, IntConsumer step) {
        perform(() -> step.accept(0));
        int warmUp = Math.max(3, count / 2);
        List<Long> times = new ArrayList<>();
        CompletableFuture<Void> done = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long pulse) {
                times.add(System.nanoTime());
                step.accept(times.size());
                if (times.size() > warmUp + count) {
                    stop();
                    done.complete(null);
                }
            }
        }.start());
        done.orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES).join();
        double[] gaps = IntStream.range(warmUp, warmUp + count)
                .mapToDouble(frame -> (times.get(frame + 1) - times.get(frame)) / 1e6)
                .sorted()
                .toArray();
        report(name, gaps[count / 2]);
    }

    /** Moves the real pointer to a new place in {@code view} for each number. */
    static IntConsumer hovering(Node view, Robot robot) {
        Random random = new Random(1);
        return number -> robot.mouseMove(view.localToScreen(
                (0.1 + 0.75 * random.nextDouble()) * view.getLayoutBounds().getWidth(),
                (0.1 + 0.8 * random.nextDouble()) * view.getLayoutBounds().getHeight()));
    }
}
