package dev.skewer.base.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.UserError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class JobTest {
    @Test
    void anEarlyJobBeginsBeforeAnythingWaitsForIt() throws Exception {
        CountDownLatch begun = new CountDownLatch(1);
        Job.Work<String> work = Job.startEarly(progress -> {
            begun.countDown();
            return "read";
        });

        assertThat(begun.await(60, TimeUnit.SECONDS)).isTrue();
        assertThat(work.run(Progress.NONE)).isEqualTo("read");
    }

    @Test
    void anEarlyJobFailsAsItsWorkDid() {
        UserError problem = new UserError("line 3", "it is damaged");

        assertThatThrownBy(() -> Job.startEarly(progress -> {
                            throw problem;
                        })
                        .run(Progress.NONE))
                .isSameAs(problem);
        assertThatThrownBy(() -> Job.startEarly(progress -> {
                            throw new OutOfMemoryError();
                        })
                        .run(Progress.NONE))
                .hasMessageContaining("more memory");
    }

    @Test
    void aFailureTakesAwayTheEarlierResultAndIsTold() {
        List<String> shown = new ArrayList<>();
        LatestJob<String> job = LatestJob.orElse("nothing", Threads.DIRECT, shown::add);

        job.request(progress -> "42");
        assertThatThrownBy(() -> job.request(progress -> {
                    throw new UserError("it has no answer");
                }))
                .hasMessage("it has no answer");
        job.request(progress -> "43");

        assertThat(shown).containsExactly("42", "nothing", "43");
    }

    @Test
    void aFaultIsToldAsAFailureAndThenThrownOn() {
        List<String> told = new ArrayList<>();
        LatestJob<String> job = new LatestJob<>(Threads.DIRECT, told::add, error -> told.add(error.reason()));

        assertThatThrownBy(() -> job.request(progress -> List.<String>of().get(0)))
                .isInstanceOf(IndexOutOfBoundsException.class);

        assertThat(told).containsExactly("Something went wrong; the log has the details");
        assertThat(job.isIdle()).isTrue();
    }

    @Test
    void aNewerRequestCancelsTheRunningJobOnlyIfItSaysSo() {
        Queue<Runnable> background = new ArrayDeque<>();
        List<String> shown = new ArrayList<>();
        LatestJob<String> job =
                LatestJob.orElse("", new Threads(Runnable::run, Runnable::run, background::add), shown::add);
        Function<String, Job.Work<String>> checking = name -> progress -> {
            Job.checkCancelled();
            return name;
        };

        job.request(checking.apply("finished"));
        job.requestNext(checking.apply("cancelled"));
        background.remove().run();
        job.request(progress -> "dropped");
        background.remove().run();
        job.cancel();
        background.remove().run();

        assertThat(shown).containsExactly("finished");
        assertThat(job.isIdle()).isTrue();
    }

    @Test
    void anEarlyJobPassesOnItsProgressAndStopsWhenCancelled() throws InterruptedException {
        CountDownLatch stopped = new CountDownLatch(1);
        Job.Work<String> work = Job.startEarly(progress -> {
            try {
                while (true) {
                    progress.report(0.25);
                }
            } finally {
                stopped.countDown();
            }
        });

        assertThatThrownBy(() -> work.run(share -> {
                    if (share == 0.25) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(stopped.await(60, TimeUnit.SECONDS)).isTrue();
    }
}
