package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The volume of a wall, a slab or a roof as upright prisms: each triangle that faces down has its twin above it. */
final class Prisms {
    private final List<Convex.Prism> prisms;
    private final Bvh tree;

    private Prisms(List<Convex.Prism> prisms, Bounds bounds) {
        this.prisms = prisms;
        this.tree = BvhBuilder.build(prisms.size(), i -> prisms.get(i).bounds(), bounds, 2);
    }

    /** Empty for a mesh of any other make. */
    static Optional<Prisms> of(TriangleMesh mesh) {
        Map<Set<Vec3>, List<Convex.Triangle>> stacks = new LinkedHashMap<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Convex.Triangle face =
                    new Convex.Triangle(mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2));
            if (Math.abs(face.outward().y()) < 1e-9) {
                continue;
            }

            stacks.computeIfAbsent(
                            Set.copyOf(List.of(onPlan(face.a()), onPlan(face.b()), onPlan(face.c()))),
                            key -> new ArrayList<>())
                    .add(face);
        }
        List<Convex.Prism> prisms = new ArrayList<>();
        for (List<Convex.Triangle> stack : stacks.values()) {
            stack.sort(Comparator.comparingDouble(face -> face.center().y()));
            for (int next = 0; next < stack.size(); next += 2) {
                Convex.Triangle bottom = stack.get(next);
                if (next + 1 == stack.size()
                        || bottom.outward().y() > 0
                        || stack.get(next + 1).outward().y() < 0) {
                    return Optional.empty();
                }
                prisms.add(new Convex.Prism(bottom, stack.get(next + 1), Vec3.Y));
            }
        }
        return prisms.isEmpty() || !ClosedParts.of(mesh).isWatertight()
                ? Optional.empty()
                : Optional.of(new Prisms(prisms, mesh.bounds()));
    }

    /** Adding zero turns −0 into 0, so that like points are equal. */
    private static Vec3 onPlan(Vec3 point) {
        return point.with(Axis.Y, 0).plus(Vec3.ZERO);
    }

    Pieces at(Transform world) {
        return Pieces.in(tree, world, slot -> {
            Convex.Prism own = prisms.get(tree.order[slot]);
            return new Convex.Prism(own.base().placed(world), own.top().placed(world), world.direction(own.rise()));
        });
    }
}
