package dev.skewer.formats.mesh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.LineWords;
import dev.skewer.formats.text.Source;
import dev.skewer.model.Limits;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads STL, as text or binary. */
public final class StlReader {
    static final int HEADER = 84;
    static final int FACET = 50;

    private final Source source;
    private final List<Map.Entry<String, ModelMeshBuilder>> solids = new ArrayList<>();
    private @Nullable ModelMeshBuilder solid;
    private @Nullable IntList facet;
    private long triangles;

    private StlReader(Source source) {
        this.source = source;
    }

    public static ParsedModel read(Source source) throws IOException {
        byte[] start = source.start(HEADER);
        long claimed = start.length < HEADER
                ? -1
                : Integer.toUnsignedLong(
                        ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getInt(80));
        // Many binary files begin with "solid" too, so the size decides first.
        if (source.size() != HEADER + FACET * claimed && isText(source.opening())) {
            return new StlReader(source).readText();
        }
        if (claimed < 0) {
            throw new UserError("byte " + start.length, "not an STL file, or one cut short within its header");
        }
        // A program that streams its facets cannot go back to fill in their count.
        if (claimed == 0 && (source.size() - HEADER) % FACET == 0) {
            claimed = (source.size() - HEADER) / FACET;
        }
        try {
            Limits.requireTriangles(claimed);
            if (source.size() < HEADER + FACET * claimed) {
                throw new UserError("the file has room for " + Decimals.count((source.size() - HEADER) / FACET)
                        + "; it is cut short, or not an STL file");
            }
        } catch (IllegalArgumentException e) {
            throw UserError.at(
                    "byte 80: read as binary STL, the header claims " + Decimals.count(claimed) + " triangles", e);
        }
        if (source.size() >= HEADER + FACET * (claimed + 1)) {
            source.warnings()
                    .add("the data after the " + Decimals.count(claimed)
                            + " triangles that the header counts is skipped");
        }
        return readBinary(source, (int) claimed, new String(start, 0, 80, ISO_8859_1));
    }

    private static boolean isText(String opening) {
        String begun = opening.toLowerCase(Locale.ROOT);
        return begun.indexOf(0) < 0 || (begun.strip().startsWith("solid") && begun.contains("outer loop"));
    }

    private static ParsedModel readBinary(Source source, int count, String header) throws IOException {
        ModelMeshBuilder mesh = new ModelMeshBuilder();
        ByteBuffer facet = ByteBuffer.allocate(FACET).order(ByteOrder.LITTLE_ENDIAN);
        boolean materialise = header.contains("COLOR=");
        try (DataInputStream in = new DataInputStream(source.bytes())) {
            in.skipNBytes(HEADER);
            for (int i = 0; i < count; i++) {
                in.readFully(facet.array());
                Rgb color = facetColor(facet.getShort(48), materialise);
                for (int at = 12; at < 48; at += 12) {
                    int vertex = mesh.vertex(facet.getFloat(at), facet.getFloat(at + 4), facet.getFloat(at + 8));
                    if (color != null) {
                        mesh.color(vertex, color);
                    }
                }
                mesh.use(color == null ? Material.NEUTRAL : Material.WHITE);
                mesh.triangle(3 * i, 3 * i + 1, 3 * i + 2);
            }
        } catch (IllegalArgumentException e) {
            throw UserError.at("triangle " + (mesh.triangleCount() + 1), e);
        }
        return ParsedModel.flat(List.of(Map.entry(source.stem(), mesh)));
    }

    /** Five bits a component. Materialise and VisCAM disagree on their order, and on what the top bit means. */
    private static @Nullable Rgb facetColor(int bits, boolean materialise) {
        if (bits == 0 || (bits < 0) == materialise) {
            return null;
        }
        double low = (bits & 31) / 31.0;
        double high = (bits >> 10 & 31) / 31.0;
        return Rgb.fromShares(materialise ? low : high, (bits >> 5 & 31) / 31.0, materialise ? high : low);
    }

    private ParsedModel readText() throws IOException {
        int number = 0;
        try (BufferedReader text = source.text()) {
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                number++;
                LineWords words = new LineWords(line);
                while (words.hasNext() && readStatement(words)) {
                    Limits.requireTriangles(triangles);
                }
            }
            requireFinished();
        } catch (IllegalArgumentException e) {
            throw UserError.at("line " + number, e);
        }
        if (solid != null) {
            source.warnings().add("the file ends without \"endsolid\"; it may be cut short");
        }
        return ParsedModel.flat(solids);
    }

    /** Returns whether more statements may follow on the line. */
    private boolean readStatement(LineWords words) {
        String keyword = words.next().toLowerCase(Locale.ROOT);
        if (keyword.equals("solid")) {
            solid = new ModelMeshBuilder();
            solids.add(Map.entry(words.hasNext() ? words.rest() : source.stem(), solid));
            return false;
        }
        if (solid == null) {
            throw new UserError("not an STL file: expected \"solid\", but found " + Messages.quote(keyword));
        }
        switch (keyword) {
            case "facet" -> {
                requireFinished();
                facet = new IntList();
            }
            case "vertex" -> openFacet().add(solid.vertex(words.number(), words.number(), words.number()));
            case "endfacet" -> end(solid);
            case "normal" -> skipNormal(words);
            case "outer", "loop", "endloop" -> {}
            case "color" -> {
                return false;
            }
            case "endsolid", "end" -> {
                requireFinished();
                solid = null;
                return false;
            }
            default -> throw new UserError(Messages.quote(keyword) + " has no meaning in an STL file");
        }
        return true;
    }

    /** The winding gives the normal; the one written is often zero or not a number. */
    private static void skipNormal(LineWords words) {
        for (int i = 0; i < 3; i++) {
            words.next();
        }
    }

    private void requireFinished() {
        if (facet != null) {
            throw new UserError("a facet is not finished; the file may be cut short");
        }
    }

    private IntList openFacet() {
        if (facet == null) {
            throw new UserError("this belongs inside a facet");
        }
        return facet;
    }

    private void end(ModelMeshBuilder mesh) {
        int[] corners = openFacet().toArray();
        if (corners.length < 3) {
            throw new UserError("a facet needs three vertices, and this one has " + corners.length);
        }
        triangles += corners.length - 2;
        mesh.face(corners);
        facet = null;
    }
}
