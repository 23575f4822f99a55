package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Transform;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The meshes of a document's components, each as it is now. For one thread at a time.
 *
 * <p>A small component is meshed with all that it holds, so that an instance is one node. A large one refers to the meshes
 * of the components in it, so that rows of racks cost no more memory than a rack.
 */
final class ComponentMeshes {
    private static final int MAX_PARTS_IN_SMALL = 1000;

    /** A component of fewer parts is not worth a node for each of its uses in a large one. */
    private static final int MIN_PARTS_SHARED = 20;

    /** An edit meshes no more than this again, however large the component is. */
    private static final int MAX_TRIANGLES = 60_000;

    /** {@code copies} holds those of {@code own} and of the components inside, in this one's space. */
    private record Known(Assembly assembly, List<ComponentMesh> own, List<Copy> copies) {}

    private final ModelMesher models;
    private final Map<String, Known> known = new HashMap<>();

    ComponentMeshes(ModelMesher models) {
        this.models = models;
    }

    /** What draws an instance's parts; nothing if it is hidden. */
    List<Copy> copiesOf(Placed instance, Assembly assembly) {
        return instance.isDrawn()
                ? meshesOf(assembly).copies.stream()
                        .map(copy -> copy.within(instance))
                        .toList()
                : List.of();
    }

    /** Lets go of the components that {@code scene} no longer has. */
    void keepOnly(Hierarchy scene) {
        known.keySet().removeIf(id -> scene.components().find(id).isEmpty());
    }

    @SuppressWarnings("ReferenceEquality") // An assembly is the same object until something in it changes.
    private Known meshesOf(Assembly assembly) {
        Known last = known.get(assembly.component().id());
        if (last != null && last.assembly == assembly) {
            return last;
        }
        List<Drawable> parts = new ArrayList<>();
        List<Copy> copies = new ArrayList<>();
        collect(assembly, parts, copies);
        Map<List<Drawable>, ComponentMesh> unchanged = new HashMap<>();
        if (last != null) {
            last.own.forEach(mesh -> unchanged.put(mesh.parts(), mesh));
        }
        List<ComponentMesh> own = blocks(parts)
                .map(block -> unchanged.computeIfAbsent(block, unused -> new ComponentMesh(block, models)))
                .toList();
        own.forEach(mesh -> copies.add(new Copy("", mesh, Transform.IDENTITY)));
        Known fresh = new Known(assembly, own, copies);
        known.put(assembly.component().id(), fresh);
        return fresh;
    }

    private void collect(Assembly assembly, List<Drawable> parts, List<Copy> copies) {
        if (assembly.size() <= MAX_PARTS_IN_SMALL) {
            assembly.forEachSurface(part -> Drawable.of(part).ifPresent(parts::add));
            return;
        }
        for (Placed placed : assembly.objects()) {
            Drawable.of(placed).ifPresent(parts::add);
            Assembly inner = assembly.nested(placed).orElse(null);
            if (inner != null && inner.size() >= MIN_PARTS_SHARED) {
                copies.addAll(copiesOf(placed, inner));
            } else if (inner != null) {
                inner.forEachPart(placed, part -> Drawable.of(part).ifPresent(parts::add));
            }
        }
    }

    /** See-through parts are kept apart, since a crowd of copies has them merged and a single one does not. */
    private static Stream<List<Drawable>> blocks(List<Drawable> parts) {
        return parts.stream().collect(Collectors.partitioningBy(part -> part.opacity() < 1)).values().stream()
                .flatMap(some -> {
                    Cells<Drawable> cells = Cells.ofObjects(MAX_TRIANGLES);
                    some.forEach(part -> cells.put(part, ChunkLayer.FIXED));
                    return cells.takeTouched().stream().map(cell -> cell.membersIn(ChunkLayer.FIXED));
                })
                .filter(block -> !block.isEmpty());
    }
}
