package dev.skewer.base.jobs;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A value that tells its listeners when it changes. Use it from the interface's thread only. */
public final class Signal<T> {
    private final List<Consumer<? super T>> listeners = new CopyOnWriteArrayList<>();
    private final BiPredicate<T, T> same;
    private T value;

    public Signal(T value) {
        this(value, Object::equals);
    }

    private Signal(T value, BiPredicate<T, T> same) {
        this.value = value;
        this.same = same;
    }

    /** A signal that never compares contents: for values too large to compare, and for events that may repeat. */
    public static <T> Signal<T> byIdentity(T value) {
        return new Signal<>(value, (old, now) -> old == now);
    }

    public T get() {
        return value;
    }

    public void set(T next) {
        if (!same.test(value, next)) {
            value = next;
            listeners.forEach(listener -> listener.accept(value));
        }
    }

    public void update(UnaryOperator<T> change) {
        set(change.apply(value));
    }

    /** Calls {@code listener} after each change. */
    public void listen(Consumer<? super T> listener) {
        listeners.add(listener);
    }

    /** Calls {@code listener} now, and after each change. */
    public void follow(Consumer<? super T> listener) {
        listen(listener);
        listener.accept(value);
    }

    /** Calls {@code listener} after a change to any of {@code signals}. */
    public static void onAny(Runnable listener, Signal<?>... signals) {
        for (Signal<?> signal : signals) {
            signal.listen(value -> listener.run());
        }
    }
}
