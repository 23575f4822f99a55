package dev.skewer.ui.actions;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A line of a menu. */
public sealed interface Entry permits Action, Entry.Submenu, Entry.Divider {
    Entry DIVIDER = new Divider();

    /** A menu; its entries are asked for anew each time its parent opens, if {@code changing}. */
    record Submenu(String title, Supplier<List<Entry>> entries, boolean changing) implements Entry {
        /** With more entries at its end. */
        public Submenu plus(Entry... more) {
            return menu(
                    title,
                    Stream.concat(entries.get().stream(), Stream.of(more)).toList());
        }
    }

    record Divider() implements Entry {}

    static Submenu menu(String title, Entry... entries) {
        return menu(title, List.of(entries));
    }

    static Submenu menu(String title, List<? extends Entry> entries) {
        List<Entry> fixed = List.copyOf(entries);
        return new Submenu(title, () -> fixed, false);
    }
}
