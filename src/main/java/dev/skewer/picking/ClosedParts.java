package dev.skewer.picking;

import dev.skewer.geometry.TriangleMesh;
import java.util.stream.IntStream;

/** The triangles of a mesh that enclose space, as hits count it in {@link Hit#inside}. */
public final class ClosedParts {
    private final TriangleMesh mesh;
    private final byte[] signs;

    private ClosedParts(TriangleMesh mesh) {
        this.mesh = mesh;
        this.signs = MeshIndex.of(mesh).shells().signs();
    }

    /** Slow the first time for a dense mesh. */
    public static ClosedParts of(TriangleMesh mesh) {
        return new ClosedParts(mesh);
    }

    /** 1 for a triangle of a closed shell, −1 if it is wound against its neighbours there, and 0 if it is in none. */
    public int winding(int triangle) {
        return signs[triangle];
    }

    /** Whether every triangle that has an area is in a closed shell, and wound as its neighbours are. */
    public boolean isWatertight() {
        return IntStream.range(0, signs.length)
                .allMatch(triangle ->
                        signs[triangle] == 1 || mesh.normal(triangle).length() == 0);
    }
}
