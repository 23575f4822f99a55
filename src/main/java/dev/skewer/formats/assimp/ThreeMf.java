package dev.skewer.formats.assimp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.UnicodeText;
import dev.skewer.geometry.Axis;
import dev.skewer.model.Limits;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * A 3MF archive, packed again with all its model files in one. Slicers keep each mesh in a file of its own, by the
 * production extension, and Assimp reads only the first file. It drops the unit and the objects' names too.
 */
final class ThreeMf {
    private static final String PLACE = "3MF data";
    private static final String RELATIONSHIPS = "_rels/.rels";
    private static final int LARGEST_COPY = 64 << 20;
    private static final Set<String> REFERENCES = Set.of("id", "objectid", "pid", "texid", "matid");
    private static final Map<String, Double> UNITS = Map.of(
            "micron", 1e-6, "millimeter", 0.001, "centimeter", 0.01, "inch", 0.0254, "foot", 0.3048, "meter", 1.0);

    private final Source source;
    private final ZipFile zip;
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private final Map<List<String>, Integer> numbers = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private String unit = "millimeter";
    private long elements;

    /** The new archive, its unit, and the objects' names by those that Assimp gives them. */
    @SuppressWarnings("ArrayRecordComponent") // Only handed on, never compared.
    record Repacked(byte[] archive, ModelSpace space, Map<String, String> names) {}

    private ThreeMf(Source source, ZipFile zip) {
        this.source = source;
        this.zip = zip;
    }

    static Repacked read(Source source) throws IOException {
        try (ZipFile zip = new ZipFile(source.file().toFile())) {
            return new ThreeMf(source, zip).pack();
        } catch (ZipException | XMLStreamException e) {
            throw new UserError(PLACE, "not a ZIP archive with a model in XML, so it is probably damaged");
        }
    }

    private Repacked pack() throws IOException, XMLStreamException {
        String root = rootModel();
        try (ZipOutputStream out = new ZipOutputStream(packed);
                Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
            out.setLevel(Deflater.BEST_SPEED);
            for (String name : entries("_rels/\\.rels|.*\\.(png|jpe?g)")) {
                out.putNextEntry(new ZipEntry(name));
                try (InputStream in = open(name)) {
                    out.write(in.readNBytes(LARGEST_COPY));
                }
            }
            out.putNextEntry(new ZipEntry(root));
            copy(root, true, text);
        }
        Double metres = UNITS.get(unit);
        if (metres == null) {
            throw new UserError(PLACE, "unknown unit " + Messages.quote(unit));
        }
        return new Repacked(packed.toByteArray(), new ModelSpace(metres, Axis.Z), names);
    }

    private String rootModel() throws IOException, XMLStreamException {
        try (InputStream in = open(RELATIONSHIPS)) {
            XMLStreamReader xml = Xml.factory().createXMLStreamReader(UnicodeText.open(in));
            while (Xml.nextElement(xml)) {
                if (Xml.attribute(xml, "Type", "").endsWith("/3dmodel")) {
                    return existing(Xml.attribute(xml, "Target", ""));
                }
            }
        }
        throw new UserError(PLACE, "the archive names no model");
    }

    /** Copies all of the root file, with the resources of the others after its own. */
    private void copy(String file, boolean isRoot, Writer to) throws IOException, XMLStreamException {
        try (InputStream in = open(file)) {
            XMLStreamReader xml = Xml.factory().createXMLStreamReader(UnicodeText.open(in));
            boolean copying = isRoot;
            while (xml.hasNext()) {
                xml.next();
                boolean isResources = xml.hasName() && xml.getLocalName().equals("resources");
                if (xml.isStartElement()) {
                    if (copying) {
                        start(xml, file, to);
                    }
                    copying |= isResources;
                } else if (xml.isEndElement() && copying) {
                    if (isResources && !isRoot) {
                        return;
                    }
                    for (String other : isResources ? entries(".*\\.model") : List.<String>of()) {
                        if (!other.equals(file)) {
                            copy(other, false, to);
                        }
                    }
                    to.write("</" + tag(xml) + ">");
                }
            }
        }
    }

    private void start(XMLStreamReader xml, String file, Writer to) throws IOException {
        if (++elements % 10_000 == 0) {
            source.progress().report(Progress.UNKNOWN);
            Limits.requireTriangles(elements / 4);
        }
        switch (xml.getLocalName()) {
            case "model" -> unit = Xml.attribute(xml, "unit", unit);
            case "object" ->
                names.put("Object_" + number(file, Xml.attribute(xml, "id", "")), Xml.attribute(xml, "name", ""));
            case "beamlattice" -> source.warnings().add("beam lattices are skipped");
            default -> {}
        }
        to.write("<" + tag(xml));
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            String name = xml.getAttributeLocalName(i);
            String value = xml.getAttributeValue(i);
            if (REFERENCES.contains(name)) {
                String owner = name.equals("objectid") ? existing(Xml.attribute(xml, "path", file)) : file;
                value = Integer.toString(number(owner, value));
            }
            to.write(" " + name + "=\""
                    + value.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;") + "\"");
        }
        to.write(">");
    }

    /** Ids are unique only within their file. */
    private int number(String file, String id) {
        return numbers.computeIfAbsent(List.of(file, id), unused -> numbers.size() + 1);
    }

    /** Assimp knows the materials extension only by the prefix "m". */
    private static String tag(XMLStreamReader xml) {
        return (String.valueOf(xml.getNamespaceURI()).contains("/material/") ? "m:" : "") + xml.getLocalName();
    }

    private List<String> entries(String pattern) {
        return zip.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.matches("(?i)" + pattern))
                .distinct()
                .toList();
    }

    private String existing(String path) {
        String name = path.startsWith("/") ? path.substring(1) : path;
        if (zip.getEntry(name) == null) {
            throw new UserError(PLACE, "the archive has no " + Messages.quote(name));
        }
        return name;
    }

    private InputStream open(String name) throws IOException {
        return zip.getInputStream(zip.getEntry(existing(name)));
    }
}
