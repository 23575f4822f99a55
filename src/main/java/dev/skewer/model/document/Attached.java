package dev.skewer.model.document;

import dev.skewer.model.probes.Attachment;
import java.util.function.BiFunction;

/** The points of labels and dimensions. */
final class Attached {
    private Attached() {}

    /** {@code change} is also given the name of what the point is of. */
    static Scene mapped(Scene scene, BiFunction<String, Attachment, Attachment> change) {
        return scene.withLabels(scene.labels().stream()
                        .map(label -> label.movedTo(change.apply(label.text(), label.at())))
                        .toList())
                .withProbes(scene.probes().stream()
                        .map(probe -> probe.dimension()
                                .map(line -> probe.withQuestion(line.between(
                                        change.apply(probe.name(), line.from()),
                                        change.apply(probe.name(), line.to()))))
                                .orElse(probe))
                        .toList());
    }
}
