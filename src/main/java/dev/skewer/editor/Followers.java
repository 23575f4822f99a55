package dev.skewer.editor;

import dev.skewer.geometry.Transform;
import dev.skewer.scene.Attachment;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Scene;
import dev.skewer.scene.TextLabel;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps sensors, dimensions and labels with their objects through an edit. */
final class Followers {
    private final Hierarchy before;
    private final Hierarchy after;

    private Followers(Hierarchy before, Hierarchy after) {
        this.before = before;
        this.after = after;
    }

    /** A sensor whose parent has gone stays where it was. A dimension or label follows a change of shape, and goes with its object. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    static Scene updated(Scene earlier, Scene edited) {
        if (earlier.objects() == edited.objects()) {
            return edited;
        }
        Followers followers = new Followers(earlier.objects(), edited.objects());
        Set<Probe> oldProbes = new HashSet<>(earlier.probes());
        Set<TextLabel> oldLabels = new HashSet<>(earlier.labels());
        return edited.withCameras(edited.cameras().stream()
                        .map(named ->
                                followers.lost(named.parent()).map(named::in).orElse(named))
                        .toList())
                .withScanners(edited.scanners().stream()
                        .map(scanner -> followers
                                .lost(scanner.parent())
                                .map(scanner::in)
                                .orElse(scanner))
                        .toList())
                .withProbes(edited.probes().stream()
                        .flatMap(probe ->
                                oldProbes.contains(probe) ? followers.follow(probe).stream() : Stream.of(probe))
                        .toList())
                .withLabels(edited.labels().stream()
                        .flatMap(label -> oldLabels.contains(label)
                                ? followers.follow(label.at()).map(label::movedTo).stream()
                                : Stream.of(label))
                        .toList());
    }

    private Optional<Transform> lost(@Nullable String parent) {
        return Optional.ofNullable(parent).filter(id -> !after.contains(id)).map(id -> before.get(id)
                .worldFromLocal());
    }

    private Optional<Probe> follow(Probe probe) {
        return probe.dimension()
                .map(old -> follow(old.from())
                        .flatMap(from -> follow(old.to()).map(to -> probe.withQuestion(old.between(from, to)))))
                .orElse(Optional.of(probe));
    }

    private Optional<Attachment> follow(Attachment attachment) {
        String id = attachment.object();
        Placed old = id == null ? null : before.find(id);
        if (id == null || old == null) {
            return Optional.of(attachment);
        }
        Placed now = after.find(id);
        if (now != null) {
            return Optional.of(new Attachment(
                    id,
                    Reshaping.follow(
                            attachment.point(),
                            old.object().form(),
                            now.object().form())));
        }
        // A part goes when its instance is replaced or generated anew, and the instance is what the user pointed at.
        return before.wholesAround(id).stream()
                .flatMap(whole -> Stream.ofNullable(after.find(whole.id())))
                .filter(whole -> !whole.worldFromLocal().isSingular())
                .reduce((outer, inner) -> inner)
                .map(whole -> Attachment.on(whole, attachment.inWorld(before)));
    }
}
