package dev.skewer.base.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandQueueTest {
    private final Queue<Runnable> worker = new ArrayDeque<>();
    private final List<String> log = new ArrayList<>();

    private void catchUp() {
        Stream.generate(worker::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
    }

    private void play(CommandQueue queue) {
        queue.submit(() -> {
            queue.submitLast(() -> log.add("last"));
            queue.submit("Slow", progress -> "slow", result -> {
                log.add(result);
                queue.submit(() -> log.add("after slow"));
            });
            queue.submit(() -> log.add("second"));
            log.add("first");
        });
        queue.submit(() -> log.add("next command"));
    }

    @Test
    void theOrderIsTheSameHoweverLongWorkTakes() {
        play(new CommandQueue(Threads.DIRECT));
        List<String> quick = List.copyOf(log);
        log.clear();

        CommandQueue queue = new CommandQueue(new Threads(Runnable::run, worker::add, Runnable::run));
        play(queue);
        assertThat(log).containsExactly("first");
        assertThat(queue.running().get().map(Job::title)).contains("Slow");
        catchUp();

        assertThat(log)
                .isEqualTo(quick)
                .containsExactly("first", "slow", "after slow", "second", "last", "next command");
        assertThat(queue.running().get()).isEmpty();
    }

    @Test
    void aFaultHoldsUpNoLaterCommand() {
        CommandQueue queue = new CommandQueue(new Threads(Runnable::run, worker::add, Runnable::run));
        queue.submit(
                "Broken",
                progress -> {
                    throw new IllegalStateException("on the worker");
                },
                result -> log.add("done"));
        queue.submit(() -> log.add("one"));
        assertThatThrownBy(this::catchUp).hasMessage("on the worker");
        assertThatThrownBy(() -> queue.submit(() -> {
                    queue.submitLast(() -> log.add("two"));
                    throw new IllegalStateException("in a command");
                }))
                .hasMessage("in a command");

        assertThat(log).containsExactly("one", "two");
        assertThat(queue.isIdle()).isTrue();
    }
}
