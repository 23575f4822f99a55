package dev.skewer.ui.files;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.lists.BoxList;
import dev.skewer.formats.lists.ColumnRole;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * All that the user has said about how to read a box list.
 *
 * @param roles what each column holds
 */
record ListChoices(Path file, ReadOptions options, List<ColumnRole> roles) {
    /** The top of a list, and the choices that it makes likeliest. */
    record Sample(ListChoices likely, List<String> sheets, List<String> titles, List<List<String>> rows) {}

    static Sample look(Path file, Optional<String> sheet, Progress progress) {
        return FileErrors.guard(file, () -> {
            BoxList list = SceneFiles.boxList(Source.of(file, progress, new Warnings()), sheet);
            return new Sample(
                    new ListChoices(file, list.likelyOptions().withSheet(list.sheet()), list.roles()),
                    list.sheets(),
                    list.titles(),
                    list.sample());
        });
    }

    Loaded read(Progress progress) {
        return FileErrors.guard(file, () -> {
            Source source = Source.of(file, progress, new Warnings());
            Scene scene =
                    SceneFiles.boxList(source, options.sheet()).withRoles(roles).read(options);
            return new Loaded(scene, source.warnings().list(), false);
        });
    }
}
