package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hit that passes the cap on a cut solid: first if the ray descends, and otherwise last. */
final class CapHit<K> extends RankedHit<K> {
    private final double cap;
    private final Vec3 up;
    private final boolean descends;

    /** The hit on the item's own surface below the cap. */
    private final @Nullable Hit<K> below;

    private final List<Stretch> uncut;

    /** {@code uncut} is where the ray's whole line lies inside the whole item. */
    CapHit(ItemTable<K> table, int slot, CutRay cut, @Nullable Hit<K> below, List<Stretch> uncut) {
        super(table, slot, cut.ray(), cut.descends() || below == null ? cut.distance() : below.distance());
        this.cap = cut.distance();
        this.up = cut.cut().up();
        this.descends = cut.descends();
        this.below = below;
        this.uncut = uncut;
    }

    @Override
    public double exit() {
        return descends && below != null ? below.exit() : cap;
    }

    @Override
    public Vec3 normal() {
        return descends || below == null ? up : below.normal();
    }

    @Override
    public Vec3 exitNormal() {
        return descends && below != null ? below.exitNormal() : up;
    }

    @Override
    public boolean backFace() {
        return !descends && (below == null || below.backFace());
    }

    @Override
    public List<Double> crossings() {
        List<Double> crossings = new ArrayList<>(below == null ? List.of() : below.crossings());
        crossings.add(descends ? 0 : crossings.size(), cap);
        return List.copyOf(crossings);
    }

    @Override
    public List<Stretch> inside() {
        double from = descends ? cap : ray.near();
        double to = descends ? ray.far() : cap;
        return uncut.stream()
                .map(part -> new Stretch(Math.max(from, part.from()), Math.min(to, part.to())))
                .filter(part -> part.to() > part.from())
                .toList();
    }

    @Override
    public String face() {
        return descends || below == null ? CUT_FACE : below.face();
    }

    @Override
    public int triangle() {
        return descends || below == null ? -1 : below.triangle();
    }
}
