package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BvhBuilderTest {
    @Test
    void aTreeWhoseBranchesAreBuiltSideBySideFindsEachBoxInItsPlace() {
        List<Bounds> boxes = IntStream.range(0, 120_000)
                .mapToObj(n -> Bounds.around(new Vec3(n % 400, 0, Math.floorDiv(n, 400)).times(2), Vec3.ONE))
                .toList();
        Bvh tree = BvhBuilder.build(boxes.size(), boxes::get, boxes.stream().reduce(Bounds.EMPTY, Bounds::union), 1);

        for (int box = 0; box < boxes.size(); box += 97) {
            List<Integer> found = new ArrayList<>();
            tree.search(boxes.get(box)::distanceTo, 0.1, (slot, limit) -> {
                found.add(tree.order[slot]);
                return limit;
            });
            assertThat(found).containsExactly(box);
        }
    }
}
