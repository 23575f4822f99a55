package dev.skewer.ui.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.Editor;
import dev.skewer.editing.catalogue.BuiltIns;
import dev.skewer.editing.catalogue.FolderListing;
import dev.skewer.editing.catalogue.KitFolder;
import dev.skewer.formats.Settings;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Enter in the search holds the command queue until all is listed, so a listing that fails must end the wait too. */
class SectionsTest {
    private static final List<BuiltIns.Category> OFFICE = List.of(new BuiltIns.Category("Office", List.of()));

    private final Queue<Runnable> events = new ArrayDeque<>();
    private final Editor editor = new Editor(new Threads(events::add, Runnable::run, Runnable::run));

    @TempDir
    Path home;

    @BeforeEach
    void moveHome() {
        System.setProperty("skewer.home", home.toString());
    }

    @AfterEach
    void restoreHome() {
        System.clearProperty("skewer.home");
    }

    /** Runs the interface's thread dry. What is thrown there gets a dialog in the window. */
    private List<RuntimeException> dialogs() {
        List<RuntimeException> thrown = new ArrayList<>();
        while (!events.isEmpty()) {
            try {
                events.remove().run();
            } catch (RuntimeException shown) {
                thrown.add(shown);
            }
        }
        return thrown;
    }

    @Test
    void builtInThingsThatFailAreReportedAndReadAgainWhenThePanelNextShows() {
        RuntimeException fault = new IllegalStateException("a damaged jar");
        AtomicBoolean failing = new AtomicBoolean(true);
        Sections sections = new Sections(
                editor,
                Settings.load(),
                progress -> {
                    if (failing.getAndSet(false)) {
                        throw fault;
                    }
                    return OFFICE;
                },
                FolderListing::of);
        sections.setShown(true);
        Future<?> listed = sections.whenListed();

        assertThat(listed).isNotDone();
        assertThat(dialogs()).containsExactly(fault);
        assertThat(listed).isDone();

        sections.setShown(false);
        sections.setShown(true);
        Future<?> listedAgain = sections.whenListed();

        assertThat(listedAgain).isNotDone();
        assertThat(dialogs()).isEmpty();
        assertThat(listedAgain).isDone();
        assertThat(sections.all.get()).map(TileSection::title).containsExactly("Office");
    }

    @Test
    void aFolderThatFailsIsReportedAndSaysSo() {
        UserError tooBig = UserError.outOfMemory();
        Settings settings = Settings.load();
        KitFolder.at(home).rememberIn(settings);
        Sections sections = new Sections(editor, settings, progress -> OFFICE, (folder, progress) -> {
            throw tooBig;
        });
        sections.setShown(true);
        Future<?> listed = sections.whenListed();

        assertThat(listed).isNotDone();
        assertThat(dialogs()).containsExactly(tooBig);
        assertThat(listed).isDone();
        assertThat(sections.all.get()).map(TileSection::note).containsExactly("This folder could not be listed.", "");
    }
}
