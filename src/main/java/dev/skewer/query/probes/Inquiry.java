package dev.skewer.query.probes;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What the probes that are answered together share. For one thread. */
record Inquiry(Scene scene, ScenePicker picker, Progress progress, List<String> missing, Map<String, Members> named) {
    Inquiry(Scene scene, ScenePicker picker, Progress progress) {
        this(scene, picker, progress, MissingModels.in(picker), new HashMap<>());
    }

    /** The obstacles that an id stands for. */
    Members members(String id) {
        return named.computeIfAbsent(id, key -> Subjects.obstacles(picker, key));
    }

    /** A missing model may have any shape and size, so there is no answer while one that {@code matters} is drawn. */
    void requireModels(Predicate<String> matters) {
        List<String> ids = missing.stream().filter(matters).toList();
        if (!ids.isEmpty()) {
            throw new Subjects.Untestable(MissingModels.describe(picker, ids.get(0))
                    + (ids.size() > 1 ? ", and " + (ids.size() - 1) + " more" : ""));
        }
    }

    void requireAllModels() {
        requireModels(id -> true);
    }
}
