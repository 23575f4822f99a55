package dev.skewer.io.assimp;

import dev.skewer.geometry.Axis;
import dev.skewer.io.model.ModelSpace;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.TextDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads what Assimp does not pass on from COLLADA and 3MF: the unit, the up axis, and features that it leaves out. */
final class XmlHeaders {
    private static final Map<String, Double> UNITS_OF_3MF = Map.of(
            "micron", 1e-6, "millimeter", 0.001, "centimeter", 0.01, "inch", 0.0254, "foot", 0.3048, "meter", 1.0);

    private XmlHeaders() {}

    static ModelSpace ofCollada(Source source) throws IOException {
        double unit = 1;
        Axis up = Axis.Y;
        try (Reader text = source.text()) {
            XMLStreamReader xml = factory().createXMLStreamReader(text);
            boolean inHeader = true;
            while (nextElement(xml)) {
                String name = xml.getLocalName();
                // Libraries may hold assets of their own.
                inHeader &= !name.startsWith("library_");
                if (inHeader && name.equals("unit")) {
                    unit = Double.parseDouble(attribute(xml, "meter", "1").replace(',', '.'));
                } else if (inHeader && name.equals("up_axis")) {
                    String axis = xml.getElementText().strip();
                    up = axis.equals("Z_UP") ? Axis.Z : axis.equals("X_UP") ? Axis.X : Axis.Y;
                } else if (name.equals("instance_controller")) {
                    source.warnings().add("skins and morphs are skipped: their meshes are shown as they were modelled");
                }
            }
        } catch (XMLStreamException e) {
            // Exporters leave "&" and the like in names. Assimp bears with that, and refuses what it cannot read.
            source.warnings().add("the file is not well-formed XML, so its unit or a skin may have gone unnoticed");
        } catch (NumberFormatException e) {
            throw new BadInput("unit", "\"meter\" must be a number");
        }
        return new ModelSpace(unit, up);
    }

    static ModelSpace of3mf(Source source) throws IOException {
        try (ZipFile zip = new ZipFile(source.file().toFile())) {
            try (InputStream in = zip.getInputStream(rootModel(zip))) {
                return of3mf(factory().createXMLStreamReader(TextDecoder.open(in, source.warnings())), source);
            }
        } catch (ZipException | XMLStreamException e) {
            throw new BadInput("3MF data", "not a ZIP archive with a model in XML, so it is probably damaged");
        }
    }

    private static ModelSpace of3mf(XMLStreamReader xml, Source source) throws XMLStreamException {
        String unit = "millimeter";
        while (nextElement(xml)) {
            String name = xml.getLocalName();
            if (name.equals("model")) {
                unit = attribute(xml, "unit", unit);
            } else if (name.equals("beamlattice")) {
                source.warnings().add("beam lattices are skipped");
            } else if (name.equals("object")) {
                source.progress().report(-1);
            } else if ((name.equals("component") || name.equals("item"))
                    && !attribute(xml, "path", "").isEmpty()) {
                throw new BadInput(
                        "3MF data",
                        "its meshes are in further files of the archive (the production extension),"
                                + " which Skewer cannot read; export it as a generic 3MF or as STL");
            }
        }
        Double metres = UNITS_OF_3MF.get(unit);
        if (metres == null) {
            throw new BadInput("3MF data", "unknown unit " + BadInput.quote(unit));
        }
        return new ModelSpace(metres, Axis.Z);
    }

    private static ZipEntry rootModel(ZipFile zip) throws IOException, XMLStreamException {
        try (InputStream in = zip.getInputStream(entry(zip, "_rels/.rels"))) {
            XMLStreamReader xml = factory().createXMLStreamReader(in);
            while (nextElement(xml)) {
                if (attribute(xml, "Type", "").endsWith("/3dmodel")) {
                    return entry(zip, attribute(xml, "Target", "").replaceFirst("^/", ""));
                }
            }
        }
        throw new BadInput("3MF data", "the archive names no model");
    }

    private static ZipEntry entry(ZipFile zip, String name) {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new BadInput("3MF data", "the archive has no " + BadInput.quote(name));
        }
        return entry;
    }

    private static boolean nextElement(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    private static String attribute(XMLStreamReader xml, String name, String fallback) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), fallback);
    }

    /** Without DTDs, a file cannot make the parser open another. */
    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory;
    }
}
