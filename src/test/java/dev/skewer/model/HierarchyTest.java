package dev.skewer.model;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    @Test
    void childrenInheritPlaceVisibilityAndLock() {
        Hierarchy tree = flat(cube("a", 1, 0, 0)).add(cube("b", 0, 2, 0), "a").add(cube("c", 0, 0, 3), "b");
        Placed leaf = tree.update("a", a -> a.withPlacement(Placement.at(v(5, 0, 0)))
                        .withVisible(false)
                        .withLocked(true))
                .get("c");
        assertNear(leaf.worldFromLocal().origin(), v(5, 2, 3), 0);
        assertThat(leaf.surface()).isNull();
        assertThat(leaf.frozen()).isTrue();
        assertThat(tree.get("c").frozen()).isFalse();
    }

    @Test
    void fileOrderIsDepthFirst() {
        Hierarchy tree = flat(cube("a", 0, 0, 0), cube("b", 0, 0, 0)).add(cube("z", 0, 0, 0), "a");
        assertThat(tree.all()).extracting(Placed::id).containsExactly("a", "z", "b");
        assertThat(Stream.of("b", "z", "a").sorted(tree.fileOrder())).containsExactly("a", "z", "b");
    }

    @Test
    void aTreeBuiltAtOnceIsTheOneThatAddingGives() {
        Random random = new Random(3);
        HierarchyBuilder builder = new HierarchyBuilder();
        Hierarchy added = Hierarchy.EMPTY;
        List<Placed> earlier = new ArrayList<>();
        for (int n = 0; n < 500; n++) {
            SceneObject object = cube((n % 2 == 0 ? "Aa" : "BB") + n / 2, n, 0, 0);
            Placed parent = n == 0 || random.nextBoolean() ? null : earlier.get(random.nextInt(n));
            earlier.add(builder.add(object, parent));
            added = added.add(object, parent == null ? null : parent.id());
        }
        Hierarchy built = builder.build();

        assertThat(built.remove("Aa0").size()).isEqualTo(added.remove("Aa0").size());
        assertThat(built.all()).isEqualTo(added.all());
        assertThat(built.changesSince(added)).isEmpty();
    }

    @Test
    void refusesADuplicateIdAndACycle() {
        Hierarchy tree = flat(cube("a", 0, 0, 0)).add(cube("b", 0, 0, 0), "a");
        assertThatThrownBy(() -> tree.add(cube("b", 0, 0, 0), null)).hasMessageContaining("used twice");
        assertThatThrownBy(() -> tree.reparent("a", "b", Placement.IDENTITY)).hasMessageContaining("inside itself");
    }

    @Test
    void theDifferenceBetweenAnyTwoVersionsMatchesBruteForce() {
        Random random = new Random(7);
        // "Aa" and "BB" have one hash, so these ids collide in pairs.
        List<String> ids = IntStream.range(0, 300)
                .mapToObj(n -> (n % 2 == 0 ? "Aa" : "BB") + n / 2)
                .toList();
        List<Hierarchy> versions = new ArrayList<>(List.of(Hierarchy.EMPTY));
        for (int step = 0; step < 1500; step++) {
            Hierarchy last = versions.get(step);
            String id = ids.get(random.nextInt(ids.size()));
            String parent = ids.get(random.nextInt(ids.size()));
            Hierarchy next = !last.contains(id)
                    ? last.add(cube(id, step, 0, 0), last.contains(parent) ? parent : null)
                    : step % 4 == 0
                            ? last.remove(id)
                            : last.update(id, old -> old.withPlacement(Placement.at(v(0, random.nextInt(3), 0))));
            versions.add(next);
            Hierarchy other = versions.get(random.nextInt(versions.size()));
            List<Change> expected = ids.stream()
                    .filter(each -> !Objects.equals(other.find(each), next.find(each)))
                    .map(each -> new Change(each, other.find(each), next.find(each)))
                    .toList();
            assertThat(next.changesSince(other)).hasSameSizeAs(expected);
            assertThat(Set.copyOf(next.changesSince(other))).isEqualTo(Set.copyOf(expected));
            assertThat(next.all()).hasSize(next.size());
        }
    }

    @Test
    void aTransformComesBackAsThePartsThatMadeIt() {
        Random random = new Random(3);
        for (int trial = 0; trial < 500; trial++) {
            Vec3 rotation = v(random.nextInt(179) - 89, random.nextInt(359) - 179, random.nextInt(359) - 179);
            Placement parts = new Placement.Trs(v(1.1, -2, 3), rotation, v(2, trial % 2 == 0 ? -0.5 : 0.5, 3));
            assertThat(Placement.like(parts.parentFromLocal(), parts)).isEqualTo(parts);
        }
        Transform straightUp = Transform.of(Vec3.ZERO, v(90, 20, 30), Vec3.ONE);
        assertThat(Placement.of(straightUp)).isInstanceOf(Placement.Trs.class);
    }
}
