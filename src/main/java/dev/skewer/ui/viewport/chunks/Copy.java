package dev.skewer.ui.viewport.chunks;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.util.stream.Stream;

/** One use of a component's mesh. {@code id} is the instance's, which its parts' ids start with. */
record Copy(String id, ComponentMesh mesh, Transform worldFromComponent) {
    /** The same within an instance of the component that holds it, whose own copies have the empty id. */
    Copy within(Placed instance) {
        return new Copy(
                id.isEmpty() ? instance.id() : Placed.partId(instance.id(), id),
                mesh,
                instance.worldFromLocal().times(worldFromComponent));
    }

    String idOf(Placed part) {
        return Placed.partId(id, part.id());
    }

    /** One of the mesh's parts as it stands in this copy. */
    Placed inWorld(Placed part) {
        return new Placed(
                        part.object().withId(idOf(part)),
                        id,
                        part.rank(),
                        part.worldFromLocal(),
                        part.shown(),
                        part.frozen())
                .movedBy(worldFromComponent);
    }

    Vec3 center() {
        return worldFromComponent.point(mesh.origin());
    }

    Batch.Extent extent() {
        Batch.Extent own = mesh.extent();
        double scale = Stream.of(Axis.values())
                .mapToDouble(axis -> worldFromComponent.column(axis).length())
                .max()
                .orElseThrow();
        return new Batch.Extent(worldFromComponent.apply(own.bounds()), scale * own.largest(), own.objects());
    }
}
