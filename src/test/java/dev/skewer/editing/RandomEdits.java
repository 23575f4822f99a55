package dev.skewer.editing;

import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.edits.TrsField;
import dev.skewer.editing.edits.Visibility;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import dev.skewer.model.probes.Sightline;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every kind of edit, chosen by a seeded generator. */
public final class RandomEdits {
    private final Random random;

    public RandomEdits(long seed) {
        this.random = new Random(seed);
    }

    /** Selects a few objects, then makes one edit. Some are refused, as a user's would be. */
    public void step(Editor editor) {
        List<Placed> all = editor.state().objects().all();
        Supplier<String> any = () -> all.get(random.nextInt(all.size())).id();
        editor.select(Selection.of(Stream.generate(any)
                .limit(all.isEmpty() ? 0 : 1 + random.nextInt(3))
                .toList()));
        editor.edit("Random", any(editor));
    }

    Edit any(Editor editor) {
        Axis axis = List.of(Axis.values()).get(random.nextInt(3));
        SolidKind kind = List.of(SolidKind.values()).get(random.nextInt(SolidKind.values().length));
        double amount = 0.5 + random.nextDouble();
        List<Edit> edits = List.of(
                Creation.add(kind, Vec3.ONE, Placement.at(vector())),
                Creation.duplicate(vector()),
                Moves.by(vector()),
                Moves.by(Transform.rotation(axis.unit(), 90 * amount)),
                Moves.align(axis, Moves.Side.CENTER),
                Moves.distribute(axis),
                Moves.drop(editor.state().picker()),
                Sizing.resize(axis, -1, old -> amount),
                Sizing.reshape(kind),
                TrsField.SCALE.change(axis, old -> -amount),
                Grouping.group(),
                Grouping.ungroup(),
                Grouping.underActive(),
                Grouping.reparent(null),
                Grouping.delete(),
                Visibility.hide(),
                Visibility.showAll(),
                Visibility.toggleLock(),
                Visibility.unlockAll(),
                ProbeEdits.ask("Line", new Sightline(vector(), vector())));
        return edits.get(random.nextInt(edits.size()));
    }

    public Vec3 vector() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(3);
    }
}
