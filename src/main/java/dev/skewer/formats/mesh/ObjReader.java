package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.LineWords;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Wavefront OBJ, in doubles, so that a survey in map coordinates keeps its millimetres. */
public final class ObjReader {
    private static final int NONE = -1;

    private final Source source;
    private final MtlReader library;
    private final List<Vec3> positions = new ArrayList<>();
    private final IntList colors = new IntList();
    private final List<float[]> uvs = new ArrayList<>();
    private final List<Vec3> normals = new ArrayList<>();
    private final Map<List<String>, ObjGroup> parts = new LinkedHashMap<>();
    private final List<ObjFace> faces = new ArrayList<>();
    private String object = "";
    private int objectNumber;
    private String group = "";
    private String material = "";
    private List<String> partKey = List.of();
    private long triangles;
    private int lineNumber;
    private boolean endsInShortFace;

    /** Faces wait for the end of the file, since their vertices and materials may come after them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and there may be millions.
    private record ObjFace(ObjGroup part, String material, int[] vertexUvNormal, int line) {}

    private record ObjGroup(String object, String group, ModelMeshBuilder mesh, Map<Corner, Integer> vertices) {}

    private record Corner(
            int position, int uv, int normal, @Nullable MtlMap placement) {}

    private ObjReader(Source source, Companions companions) {
        this.source = source;
        this.library = new MtlReader(source, companions);
    }

    public static ParsedModel read(Source source, Companions companions) throws IOException {
        source.requireText("an OBJ file");
        requireWithinLimit(source);
        ObjReader reader = new ObjReader(source, companions);
        try (BufferedReader text = source.text()) {
            reader.readLines(text);
            return reader.model();
        } catch (IllegalArgumentException e) {
            throw UserError.at("line " + reader.lineNumber, e);
        }
    }

    /** Counts first where the file is long enough to be past the limit, so that its faces never fill the heap. */
    private static void requireWithinLimit(Source source) throws IOException {
        if (source.size() > 2L * Limits.TRIANGLES) {
            try (BufferedReader text = source.text()) {
                Limits.requireTriangles(text.lines()
                        .filter(line -> line.startsWith("f "))
                        .mapToLong(line ->
                                Math.max(0, withoutComment(new LineWords(line)).count() - 3))
                        .sum());
            }
        }
    }

    private void readLines(BufferedReader text) throws IOException {
        StringBuilder continued = new StringBuilder();
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lineNumber++;
            String trimmed = line.strip();
            if (trimmed.endsWith("\\") && !trimmed.startsWith("#")) {
                continued.append(trimmed, 0, trimmed.length() - 1).append(' ');
            } else {
                readStatement(continued.isEmpty() ? trimmed : continued + trimmed);
                continued.setLength(0);
            }
        }
        readStatement(continued.toString());
        if (endsInShortFace) {
            throw new UserError("the last face has fewer than three corners; the file may be cut short");
        }
    }

    private void readStatement(String line) {
        LineWords words = new LineWords(line);
        String keyword = words.next().toLowerCase(Locale.ROOT);
        switch (keyword) {
            case "v" -> readVertex(withoutComment(words));
            case "vt" -> readUv(withoutComment(words));
            case "vn" -> readNormal(withoutComment(words));
            case "f", "fo" -> readFace(withoutComment(words));
            case "o" -> {
                object = words.rest();
                objectNumber++;
                group = "";
                partKey = List.of(Integer.toString(objectNumber), group);
            }
            case "g" -> {
                group = words.rest();
                partKey = List.of(Integer.toString(objectNumber), group);
            }
            case "usemtl" -> material = words.rest();
            case "mtllib" -> library.load(words.rest());
            case "p", "l" -> source.warnings().add("points and lines are skipped: they have no surface");
            case "curv", "curv2", "surf" ->
                source.warnings().add("free-form curves and surfaces are skipped; export them as polygons");
            case "", "s" -> {}
            default -> {
                if (!keyword.startsWith("#")) {
                    source.warnings().add("lines that begin with " + Messages.quote(keyword) + " are skipped");
                }
            }
        }
    }

    private static LineWords withoutComment(LineWords words) {
        String rest = words.rest();
        int comment = rest.indexOf('#');
        return new LineWords(comment < 0 ? rest : rest.substring(0, comment));
    }

    private void readVertex(LineWords words) {
        positions.add(new Vec3(words.number(), words.number(), words.number()).map(Limits::requireCoordinate));
        double[] more = new double[3];
        int count = 0;
        while (count < 3 && words.hasNext()) {
            more[count++] = words.number();
        }
        double full = Math.max(more[0], Math.max(more[1], more[2])) > 1.5 ? 255 : 1;
        colors.add(
                count < 3
                        ? NONE
                        : Rgb.fromShares(more[0] / full, more[1] / full, more[2] / full)
                                .packed());
    }

    private void readUv(LineWords words) {
        try {
            uvs.add(new float[] {(float) words.number(), words.hasNext() ? (float) words.number() : 0});
        } catch (IllegalArgumentException e) {
            source.warnings().add("texture coordinates that are not numbers are taken as 0");
            uvs.add(new float[2]);
        }
    }

    /** Normals are only kept for export, so a bad one is no reason to refuse the file. */
    private void readNormal(LineWords words) {
        try {
            normals.add(new Vec3(words.number(), words.number(), words.number()));
        } catch (IllegalArgumentException e) {
            normals.add(Vec3.ZERO);
        }
    }

    private int normalIndex(String word) {
        try {
            return word.isEmpty() || normals.isEmpty() ? NONE : index(word, normals.size());
        } catch (IllegalArgumentException e) {
            return NONE;
        }
    }

    private void readFace(LineWords words) {
        IntList corners = new IntList();
        while (words.hasNext()) {
            String corner = words.next();
            int slash = corner.indexOf('/');
            corners.add(index(slash < 0 ? corner : corner.substring(0, slash), positions.size()));
            int end = slash < 0 ? -1 : corner.indexOf('/', slash + 1);
            String uv = slash < 0 ? "" : corner.substring(slash + 1, end < 0 ? corner.length() : end);
            corners.add(uv.isEmpty() || uv.equals("0") || uvs.isEmpty() ? NONE : index(uv, uvs.size()));
            corners.add(end < 0 ? NONE : normalIndex(corner.substring(end + 1)));
        }
        endsInShortFace = corners.size() < 9;
        if (endsInShortFace) {
            source.warnings().add("faces with fewer than three corners are skipped");
            return;
        }
        triangles += corners.size() / 3 - 2;
        Limits.requireTriangles(triangles);
        ObjGroup part = parts.computeIfAbsent(
                partKey, key -> new ObjGroup(object, group, new ModelMeshBuilder(), new HashMap<>()));
        faces.add(new ObjFace(part, material, corners.toArray(), lineNumber));
    }

    /** OBJ counts from 1, or backwards from the last one so far. */
    private static int index(String word, int soFar) {
        long number;
        try {
            number = Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw new UserError(Messages.quote(word) + " is not an index");
        }
        if (number == 0 || number < -soFar || number > Integer.MAX_VALUE) {
            throw new UserError("the index " + number + " is out of range: indices count from 1, and "
                    + Decimals.count(soFar) + " are defined so far");
        }
        return (int) (number > 0 ? number - 1 : soFar + number);
    }

    private ParsedModel model() {
        for (int i = 0; i < faces.size(); i++) {
            if (i % 4096 == 0) {
                source.progress().report(Progress.UNKNOWN);
            }
            add(faces.get(i));
        }
        faces.clear();
        Map<String, Integer> groupsIn = new HashMap<>();
        parts.keySet().forEach(key -> groupsIn.merge(key.isEmpty() ? "" : key.get(0), 1, Integer::sum));
        List<Map.Entry<String, ModelMeshBuilder>> meshes = new ArrayList<>();
        parts.forEach((key, part) -> {
            boolean alone = key.isEmpty() || groupsIn.getOrDefault(key.get(0), 1) == 1;
            String name = part.group().isEmpty() || (alone && !part.object().isEmpty()) ? part.object() : part.group();
            meshes.add(Map.entry(name.isEmpty() ? source.stem() : name, part.mesh()));
            part.vertices().clear();
        });
        return ParsedModel.flat(meshes);
    }

    private void add(ObjFace face) {
        lineNumber = face.line();
        MtlReader.MtlMaterial look = library.look(face.material());
        Material paint = look.material();
        int[] indices = face.vertexUvNormal();
        int[] corners = new int[indices.length / 3];
        for (int i = 0; i < corners.length; i++) {
            int uv = paint.isMapped() ? indices[3 * i + 1] : NONE;
            corners[i] = vertex(
                    face.part(),
                    new Corner(indices[3 * i], uv, indices[3 * i + 2], uv == NONE ? null : look.placement()));
        }
        boolean painted = colors.get(indices[0]) != NONE && paint.texture() == null;
        face.part().mesh().use(painted ? paint.withColor(Rgb.WHITE) : paint);
        face.part().mesh().face(corners);
    }

    private int vertex(ObjGroup part, Corner corner) {
        int position = corner.position();
        int uv = corner.uv();
        MtlMap placement = corner.placement();
        if (position >= positions.size()) {
            throw new UserError("the vertex index " + (position + 1) + " is out of range: there are "
                    + Decimals.count(positions.size()) + " vertices");
        }
        if (uv >= uvs.size()) {
            throw new UserError("the texture index " + (uv + 1) + " is out of range: there are "
                    + Decimals.count(uvs.size()) + " texture coordinates");
        }
        return part.vertices().computeIfAbsent(corner, key -> {
            int vertex = part.mesh().vertex(positions.get(position));
            if (placement != null) {
                part.mesh().uv(vertex, placement.u(uvs.get(uv)[0]), placement.v(uvs.get(uv)[1]));
            }
            if (corner.normal() != NONE && corner.normal() < normals.size()) {
                part.mesh().normal(vertex, normals.get(corner.normal()));
            }
            if (colors.get(position) != NONE) {
                part.mesh().color(vertex, new Rgb(colors.get(position)));
            }
            return vertex;
        });
    }
}
