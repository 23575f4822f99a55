package dev.skewer.base.jobs;

import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;

/** Real threads whose work can be held up, as on a busy machine. */
public final class SlowThreads {
    private final Threads threads;
    private volatile CountDownLatch released = new CountDownLatch(0);
    private volatile Random delays;

    public SlowThreads(Executor ui) {
        Threads real = Threads.around(ui);
        this.threads = new Threads(ui, slowed(real.worker()), slowed(real.background()));
    }

    public Threads threads() {
        return threads;
    }

    /** No work starts until {@link #release}. */
    public void hold() {
        released = new CountDownLatch(1);
    }

    public void release() {
        released.countDown();
    }

    /** Each piece of work starts after a pause: mostly a short one, and now and then one of many frames. */
    public void delayAtRandom(long seed) {
        delays = new Random(seed);
    }

    private Executor slowed(Executor real) {
        return work -> real.execute(() -> {
            Random random = delays;
            try {
                released.await();
                Thread.sleep(random == null ? 0 : random.nextInt(random.nextInt(8) == 0 ? 200 : 15));
            } catch (InterruptedException interrupted) {
                throw new IllegalStateException(interrupted);
            }
            work.run();
        });
    }
}
