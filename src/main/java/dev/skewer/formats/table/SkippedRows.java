package dev.skewer.formats.table;

import dev.skewer.base.Messages;
import dev.skewer.base.units.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Counts the rows that are left out for one reason, and names the first few. */
public final class SkippedRows {
    private static final int MAX_NAMED = 5;

    private final String reason;
    private final List<String> named = new ArrayList<>();
    private long count;
    private long last;

    public SkippedRows(String reason) {
        this.reason = reason;
    }

    /** A row that comes again, in a later pass over the table, counts once. */
    public void add(TableRow row, String name, Table table) {
        if (row.number() > last) {
            last = row.number();
            if (++count <= MAX_NAMED) {
                named.add(table.place(row.number()) + (name.isEmpty() ? "" : " " + Messages.quote(name)));
            }
        }
    }

    public Optional<String> message() {
        return count == 0
                ? Optional.empty()
                : Optional.of("skipped " + Decimals.count(count, "row") + " " + reason + ": " + String.join("; ", named)
                        + (count > MAX_NAMED ? "; and " + Decimals.count(count - MAX_NAMED) + " more" : ""));
    }
}
