package dev.skewer.ui.export;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Threads;
import dev.skewer.base.units.Decimals;
import dev.skewer.ui.kit.Bind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;

/** Lets the user tick the notes that are handed over. It is shown only if there are any. */
final class NotesMenu {
    private final MenuButton button;
    private final Set<String> chosen = new HashSet<>();

    private final Runnable changed;

    NotesMenu(MenuButton button, Runnable changed) {
        this.changed = changed;
        this.button = button;
    }

    /** The titles are found in the background. */
    void offer(Job.Work<List<String>> titles, Threads threads) {
        Bind.shown(button, false);
        LatestJob.<List<String>>orElse(List.of(), threads, this::show).request(titles);
    }

    Set<String> chosen() {
        return Set.copyOf(chosen);
    }

    private void show(List<String> titles) {
        for (String title : titles) {
            CheckMenuItem item = new CheckMenuItem(title);
            item.setMnemonicParsing(false);
            item.setOnAction(event -> {
                if (!chosen.remove(title)) {
                    chosen.add(title);
                }
                button.setText(chosen.isEmpty() ? "No notes" : Decimals.count(chosen.size(), "note"));
                changed.run();
            });
            button.getItems().add(item);
        }
        Bind.shown(button, !titles.isEmpty());
    }
}
