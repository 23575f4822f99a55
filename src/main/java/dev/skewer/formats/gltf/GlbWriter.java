package dev.skewer.formats.gltf;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.mesh.Surfaces;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Assembly;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/**
 * Writes GLB: a node for each object, with its name, colour and place in the hierarchy.
 *
 * <p>A component's solids, walls and slabs are one mesh, which the nodes of all its instances share. Its models and the
 * instances in it are child nodes, since they have shared meshes of their own.
 */
public final class GlbWriter {
    /** What each instance of a component gets: a mesh, or −1 for none, and a child node for each of {@code apart}. */
    private record Shared(int mesh, List<Placed> apart) {}

    private final Map<Assembly, Shared> shared = new HashMap<>();
    private final Hierarchy objects;
    private final JsonGenerator json;
    private final GlbData data = new GlbData();
    private final GlbMeshes meshes;
    private final Warnings warnings;
    private final Progress progress;
    private int nodes;

    private GlbWriter(Hierarchy objects, JsonGenerator json, Warnings warnings, Progress progress) {
        this.objects = objects;
        this.json = json;
        this.meshes = new GlbMeshes(data, warnings);
        this.warnings = warnings;
        this.progress = progress;
    }

    public static void write(Hierarchy objects, OutputStream out, Warnings warnings, Progress progress)
            throws IOException {
        Surfaces.drawn(withPartsOnce(objects), warnings);
        for (Placed placed : objects.all()) {
            Bounds bounds = objects.boundsOf(placed);
            if (placed.isDrawn() && !bounds.isEmpty()) {
                Surfaces.warnOfFloats(
                        bounds, "the GLB places objects exactly, but programs that use them move points", warnings);
            }
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        GlbWriter writer = new GlbWriter(objects, mapper().createGenerator(text), warnings, progress);
        writer.writeJson();
        Glb.write(text.toByteArray(), writer.data.blocks(), out);
    }

    static ObjectMapper mapper() {
        return new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
    }

    /** The objects, then those of each component that is drawn. */
    private static List<Placed> withPartsOnce(Hierarchy objects) {
        List<Placed> all = new ArrayList<>(objects.all());
        Set<Assembly> reached = new HashSet<>();
        for (int next = 0; next < all.size(); next++) {
            if (all.get(next).isDrawn()) {
                objects.assemblyOf(all.get(next))
                        .filter(reached::add)
                        .ifPresent(assembly -> all.addAll(assembly.objects()));
            }
        }
        return all;
    }

    private void writeJson() throws IOException {
        json.writeStartObject();
        json.writeFieldName("asset");
        json.writeRawValue("{\"version\":\"2.0\",\"generator\":\"Skewer\"}");
        json.writeArrayFieldStart("nodes");
        List<Integer> roots = writeChildren(null);
        json.writeEndArray();
        json.writeNumberField("scene", 0);
        json.writeObjectField("scenes", List.of(Map.of("nodes", roots)));
        for (Map.Entry<String, List<Object>> list : data.finish().entrySet()) {
            json.writeObjectField(list.getKey(), list.getValue());
        }
        json.writeEndObject();
        json.close();
    }

    /** Children come before their parent, which needs their indices. */
    private List<Integer> writeChildren(@Nullable String parent) throws IOException {
        List<Integer> indices = new ArrayList<>();
        for (String id : objects.childrenOf(parent)) {
            Placed placed = objects.get(id);
            if (placed.isDrawn()) {
                progress.report(Math.min(1, (double) nodes / objects.size()));
                indices.add(writeObject(placed, placed.object().placement(), writeChildren(id)));
            }
        }
        return indices;
    }

    private int writeObject(Placed placed, Placement given, List<Integer> children) throws IOException {
        Assembly assembly = objects.assemblyOf(placed).orElse(null);
        if (assembly == null) {
            return writePlaced(placed, given, placed.surface() == null ? -1 : meshes.meshOf(placed.object()), children);
        }
        Shared parts = shared.computeIfAbsent(assembly, this::share);
        List<Integer> all = new ArrayList<>();
        for (Placed part : parts.apart) {
            Job.checkCancelled();
            Placement inComponent =
                    part.parent() == null ? part.object().placement() : Placement.of(part.worldFromLocal());
            all.add(writeObject(part, inComponent, List.of()));
        }
        all.addAll(children);
        return writePlaced(placed, given, parts.mesh, all);
    }

    private Shared share(Assembly assembly) {
        List<Placed> merged = new ArrayList<>();
        List<Placed> apart = new ArrayList<>();
        for (Placed part : assembly.objects()) {
            if (part.isDrawn()
                    && (part.object().form().mesh() != null
                            || assembly.nested(part).isPresent())) {
                apart.add(part);
            } else if (part.surface() != null) {
                merged.add(part);
            }
        }
        return new Shared(
                merged.isEmpty() ? -1 : meshes.meshOf(assembly.component().name(), merged), apart);
    }

    private int writePlaced(Placed placed, Placement given, int mesh, List<Integer> children) throws IOException {
        Placement placement = given instanceof Placement.Trs ? given : Placement.of(given.parentFromLocal());
        if (placement instanceof Placement.Trs trs) {
            return writeNode(placed.name(), trs, mesh, children);
        }
        warnings.add("a glTF node cannot shear, so a sheared object is written as two nodes, one inside the other");
        Shear shear = Shear.of(placement.parentFromLocal());
        int inner = writeNode(placed.name(), shear.inner(), mesh, children);
        return writeNode(placed.name() + " (shear)", shear.outer(), -1, List.of(inner));
    }

    private int writeNode(String name, Placement.Trs trs, int mesh, List<Integer> children) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        if (mesh >= 0) {
            json.writeNumberField("mesh", mesh);
        }
        if (!children.isEmpty()) {
            json.writeObjectField("children", children);
        }
        writeUnless(Vec3.ZERO, "translation", trs.position());
        writeUnless(Vec3.ONE, "scale", trs.scale());
        if (!trs.rotation().equals(Vec3.ZERO)) {
            Matrix3d turn = Shear.linearPart(Transform.of(Vec3.ZERO, trs.rotation(), Vec3.ONE));
            Quaterniond q = turn.getNormalizedRotation(new Quaterniond()).normalize();
            writeNumbers("rotation", q.x, q.y, q.z, q.w);
        }
        json.writeEndObject();
        return nodes++;
    }

    private void writeUnless(Vec3 fallback, String field, Vec3 value) throws IOException {
        if (!value.equals(fallback)) {
            writeNumbers(field, value.x(), value.y(), value.z());
        }
    }

    private void writeNumbers(String field, double... numbers) throws IOException {
        json.writeFieldName(field);
        json.writeArray(numbers, 0, numbers.length);
    }
}
