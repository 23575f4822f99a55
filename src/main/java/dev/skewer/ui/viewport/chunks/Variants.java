package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.OtherStoreys;
import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.Section;
import dev.skewer.ui.viewport.meshing.LevelPlane;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One view's own versions of the chunks that it cuts or fades. Any thread may use it. */
public final class Variants {
    /** All that a variant's meshes depend on. A level drag leaves it as it is. */
    private record Key(@Nullable LevelPlane level, Map<String, Fading.Faded> faded, Set<String> leftOut) {}

    private record LeftOut(OtherStoreys by, Set<String> ids) {}

    /** No chunk stands for the shared one, which as the map's key must not be held. */
    private record Variant(@Nullable Key key, @Nullable Chunk chunk) {}

    private final Map<Chunk, Variant> known = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<Chunk, List<Placed>> mayFade = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<Chunk, LeftOut> leftOut = Collections.synchronizedMap(new WeakHashMap<>());

    /** The chunk as the view shows it while {@code motion} carries it. Slow if that has changed; not for the JavaFX thread. */
    public Chunk of(Chunk shared, ViewCut cutaway, Transform motion) {
        Variant variant = build(shared, cutaway, motion.isSingular() ? Transform.IDENTITY : motion);
        known.put(shared, variant);
        return Objects.requireNonNullElse(variant.chunk, shared);
    }

    /** The one that was made last, or nothing to draw if none was. */
    public Chunk latest(Chunk shared) {
        Variant variant = known.get(shared);
        return variant == null ? Chunk.EMPTY : Objects.requireNonNullElse(variant.chunk, shared);
    }

    private Variant build(Chunk shared, ViewCut cutaway, Transform motion) {
        Section.Side side = Section.Side.of(motion.apply(shared.bounds), cutaway.cut());
        if (side == Section.Side.ABOVE) {
            return new Variant(null, Chunk.EMPTY);
        }
        Key key = new Key(
                side == Section.Side.ACROSS ? LevelPlane.under(motion, cutaway.cut()) : null,
                fadedIn(shared, cutaway),
                leftOutOf(shared, cutaway));
        if (!key.leftOut.isEmpty() && shared.batch.ids().allMatch(key.leftOut::contains)) {
            return new Variant(null, Chunk.EMPTY);
        }
        if (key.level == null && key.faded.isEmpty() && key.leftOut.isEmpty()) {
            return new Variant(null, null);
        }
        Variant last = known.get(shared);
        return last != null && key.equals(last.key)
                ? last
                : new Variant(
                        key,
                        new Chunk((key.leftOut.isEmpty() ? shared.batch : shared.batch.without(key.leftOut))
                                .variant(key.faded, cutaway.cut(), cutaway.plan(), motion)));
    }

    private Set<String> leftOutOf(Chunk shared, ViewCut cutaway) {
        OtherStoreys storeys = cutaway.storeys();
        if (storeys == null || cutaway.scene() == null) {
            return Set.of();
        }
        LeftOut last = leftOut.get(shared);
        if (last == null || !last.by.equals(storeys)) {
            last = new LeftOut(
                    storeys,
                    shared.batch
                            .ids()
                            .filter(storeys.in(cutaway.scene().objects()))
                            .collect(Collectors.toSet()));
            leftOut.put(shared, last);
        }
        return last.ids;
    }

    private Map<String, Fading.Faded> fadedIn(Chunk shared, ViewCut cutaway) {
        Map<String, Fading.Faded> faded = new HashMap<>();
        if (cutaway.fading() != null && cutaway.scene() != null) {
            for (Placed placed : mayFade.computeIfAbsent(shared, chunk -> chunk.batch.mayFade())) {
                cutaway.fading().fadedOf(placed, cutaway.scene()).ifPresent(faint -> faded.put(placed.id(), faint));
            }
        }
        return faded;
    }
}
