package dev.skewer.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class HeadStartTest {
    @Test
    void beginsBeforeAnythingWaitsForIt() throws Exception {
        CountDownLatch begun = new CountDownLatch(1);
        HeadStart<String> work = HeadStart.of(progress -> {
            begun.countDown();
            return "read";
        });

        assertThat(begun.await(60, TimeUnit.SECONDS)).isTrue();
        assertThat(work.finish(Progress.NONE)).isEqualTo("read");
    }

    @Test
    void throwsWhatTheWorkThrew() {
        IOException problem = new IOException("line 3 is damaged");
        OutOfMemoryError tooBig = new OutOfMemoryError();

        assertThatThrownBy(() -> HeadStart.of(progress -> {
                            throw problem;
                        })
                        .finish(Progress.NONE))
                .isSameAs(problem);
        assertThatThrownBy(() -> HeadStart.of(progress -> {
                            throw tooBig;
                        })
                        .finish(Progress.NONE))
                .isSameAs(tooBig);
    }

    @Test
    void passesOnItsProgressAndStopsWhenCancelled() throws InterruptedException {
        CountDownLatch stopped = new CountDownLatch(1);
        HeadStart<String> work = HeadStart.of(progress -> {
            try {
                while (true) {
                    progress.report(0.25);
                }
            } finally {
                stopped.countDown();
            }
        });

        assertThatThrownBy(() -> work.finish(share -> {
                    if (share == 0.25) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(stopped.await(60, TimeUnit.SECONDS)).isTrue();
    }
}
