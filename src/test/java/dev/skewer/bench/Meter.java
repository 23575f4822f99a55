package dev.skewer.bench;

import dev.skewer.base.jobs.Signal;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;

/** Measures a running window. Each figure goes to standard output as {@code name=value}, for {@link WindowBenchmark}. */
final class Meter {
    private static final long POLL_MILLIS = 25;
    private static final long PATIENCE_MINUTES = 10;
    private static final int HEAP_READINGS = 4;

    private final BooleanSupplier settled;
    private final long javaFxThread = onJavaFx(() -> Thread.currentThread().getId());

    /** How long a step took to reach the screen, and the longest that the window took to answer meanwhile. */
    record Response(double millis, double longestWait) {}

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
            finishDrawing();
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least / 1e6;
    }

    /** Waits until the last frame is on the screen: a snapshot queues behind it on the render thread. */
    static void finishDrawing() {
        onJavaFx(() -> new Rectangle(1, 1).snapshot(null, null));
    }

    static double millisSinceLaunch() {
        return (double) ManagementFactory.getRuntimeMXBean().getUptime();
    }

    /** Runs {@code step} on the JavaFX thread, and returns once all that it set off has been handed to the renderer. */
    void perform(Runnable step) {
        Platform.runLater(step);
        for (int calm = 0; calm < 2; ) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
            calm = onJavaFx(settled::getAsBoolean) ? calm + 1 : 0;
        }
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

    /** Times a step that acts at once, until the frame that shows its result is drawn. */
    Response respond(Runnable step) {
        AtomicBoolean ran = new AtomicBoolean();
        return respond(
                () -> {
                    step.run();
                    ran.set(true);
                },
                ran::get);
    }

    /** Times a step from its event until the frame that shows its result is drawn. {@code effect} changes when the event arrives. */
    Response respond(Runnable step, Supplier<?> effect) {
        perform(() -> {});
        finishDrawing();
        Object before = onJavaFx(effect);
        CompletableFuture<Void> handedOver = new CompletableFuture<>();
        AnimationTimer untilSettled = new AnimationTimer() {
            @Override
            public void handle(long pulse) {
                if (!effect.get().equals(before) && settled.getAsBoolean()) {
                    stop();
                    // After this pulse, which hands the changed nodes to the renderer.
                    Platform.runLater(() -> handedOver.complete(null));
                }
            }
        };
        long start = System.nanoTime();
        Platform.runLater(() -> {
            step.run();
            untilSettled.start();
        });
        handedOver.orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES);
        double longestWait = 0;
        while (!handedOver.isDone()) {
            longestWait = Math.max(longestWait, millisFor(() -> onJavaFx(() -> 0)));
            handedOver
                    .copy()
                    .completeOnTimeout(null, POLL_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        }
        handedOver.join();
        longestWait = Math.max(longestWait, millisFor(Meter::finishDrawing));
        return new Response((System.nanoTime() - start) / 1e6, longestWait);
    }

    private static double millisFor(Runnable action) {
        long start = System.nanoTime();
        action.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    /** Reports the median time from a step to the drawn picture that follows the change it makes to {@code effect}. */
    void latency(String name, int samples, Signal<?> effect, IntConsumer step) {
        AtomicInteger changes = new AtomicInteger();
        effect.listen(changed -> changes.incrementAndGet());
        latency(name, samples, changes::get, step);
    }

    /** Reports the median time from a step to the first drawn picture in which {@code effect} has changed. */
    void latency(String name, int samples, Supplier<?> effect, IntConsumer step) {
        int warmUp = samples / 2;
        double[] millis = IntStream.range(0, warmUp + samples)
                .mapToDouble(number -> respond(() -> step.accept(number), effect).millis)
                .toArray();
        report(name, median(Arrays.stream(millis).skip(warmUp)));
    }

    /** Reports the median time between frames while {@code step} changes the view as soon as the last is {@code shown}. */
    void frames(String name, int count, BooleanSupplier shown, IntConsumer step) {
        perform(() -> step.accept(0));
        int warmUp = Math.max(3, count / 2);
        List<Long> times = new ArrayList<>();
        CompletableFuture<Void> done = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long pulse) {
                if (!shown.getAsBoolean()) {
                    return;
                }
                times.add(System.nanoTime());
                step.accept(times.size());
                if (times.size() > warmUp + count) {
                    stop();
                    done.complete(null);
                }
            }
        }.start());
        done.orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES).join();
        report(
                name,
                median(IntStream.range(warmUp, warmUp + count)
                        .mapToDouble(frame -> (times.get(frame + 1) - times.get(frame)) / 1e6)));
    }

    /** Moves the real pointer to a new place in {@code view} for each number. */
    static IntConsumer hovering(Node view, Robot robot) {
        Random random = new Random(1);
        return number -> robot.mouseMove(view.localToScreen(
                (0.1 + 0.75 * random.nextDouble()) * view.getLayoutBounds().getWidth(),
                (0.1 + 0.8 * random.nextDouble()) * view.getLayoutBounds().getHeight()));
    }
}
