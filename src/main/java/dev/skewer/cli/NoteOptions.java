package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.NoteTitles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The notes that are handed over. */
final class NoteOptions {
    @Option(names = "--notes", split = ",", paramLabel = "TITLE", description = "The notes to include, by title; none.")
    private List<String> notes = List.of();

    boolean areGiven() {
        return !notes.isEmpty();
    }

    /** Refuses a title that no note has. */
    Set<String> chosenIn(Hierarchy objects) {
        List<String> titles = areGiven() ? NoteTitles.in(objects) : List.of();
        Set<String> chosen = new HashSet<>();
        for (String typed : notes) {
            List<String> meant =
                    titles.stream().filter(typed.strip()::equalsIgnoreCase).toList();
            if (meant.isEmpty()) {
                throw new UserError(
                        "--notes",
                        "no note is titled " + Messages.quote(typed)
                                + (titles.isEmpty() ? "" : "; the scene has " + Messages.quoteSome(titles)));
            }
            chosen.addAll(meant);
        }
        return chosen;
    }
}
