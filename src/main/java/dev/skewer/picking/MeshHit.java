package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.MeshIndex.Crossing;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hit on a mesh. The crossings after the first are looked for only when something asks for them. */
final class MeshHit<K> extends RankedHit<K> {
    private final Crossing first;

    /** Threads that race to fill this in store equal, immutable values. */
    private @Nullable Passage passage;

    MeshHit(ItemTable<K> table, int slot, Ray ray, Crossing first) {
        super(table, slot, ray, first.distance());
        this.first = first;
    }

    @Override
    public double exit() {
        return last().distance();
    }

    @Override
    public Vec3 normal() {
        return normalAt(first);
    }

    @Override
    public Vec3 exitNormal() {
        return normalAt(last());
    }

    @Override
    public boolean backFace() {
        return first.side() < 0;
    }

    @Override
    public List<Double> crossings() {
        return Stream.concat(Stream.of(first), later()).map(Crossing::distance).toList();
    }

    @Override
    public List<Stretch> inside() {
        return passage().inside();
    }

    @Override
    public String face() {
        return "triangle " + first.triangle();
    }

    @Override
    public int triangle() {
        return first.triangle();
    }

    private Crossing last() {
        return later().reduce(first, (earlier, later) -> later);
    }

    private Stream<Crossing> later() {
        return passage().crossings().stream().skip(1);
    }

    private Vec3 normalAt(Crossing crossing) {
        return toWorld(((TriangleMesh) item().shape()).normal(crossing.triangle()));
    }

    private Passage passage() {
        Passage known = passage;
        if (known == null) {
            known = Passage.of(table.mesh(slot), table.packed.toLocal(slot, ray), table.meshSlack(slot, ray));
            passage = known;
        }
        return known;
    }
}
