package dev.skewer.editing;

import java.util.Optional;
import org.pcollections.ConsPStack;
import org.pcollections.PStack;

/** The steps that can be undone and redone. A step is two snapshots, which share all that it left alone. */
public record History(PStack<Step> done, PStack<Step> undone) {
    static final History EMPTY = new History(ConsPStack.empty(), ConsPStack.empty());

    public record Step(String name, Snapshot before, Snapshot after) {}

    public Optional<Step> nextUndo() {
        return done.isEmpty() ? Optional.empty() : Optional.of(done.get(0));
    }

    public Optional<Step> nextRedo() {
        return undone.isEmpty() ? Optional.empty() : Optional.of(undone.get(0));
    }

    History plus(Step step) {
        return new History(done.plus(step), ConsPStack.empty());
    }

    History back() {
        return new History(done.minus(0), undone.plus(done.get(0)));
    }

    History forward() {
        return new History(done.plus(undone.get(0)), undone.minus(0));
    }
}
