package dev.skewer.formats.assimp;

import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Axis;
import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CharacterFilterReader;

/** Reads what Assimp does not pass on from COLLADA: the unit, the up axis, and whether it has skins. */
final class ColladaHeader {

    private ColladaHeader() {}

    static ModelSpace read(Source source) throws IOException {
        double unit = 1;
        Axis up = Axis.Y;
        // Exporters leave a bare "&" in an author's name, which comes before the unit and would end the reading.
        try (Reader text = new CharacterFilterReader(source.text(), '&')) {
            XMLStreamReader xml = Xml.factory().createXMLStreamReader(text);
            boolean inHeader = true;
            while (Xml.nextElement(xml)) {
                String name = xml.getLocalName();
                // Libraries may hold assets of their own.
                inHeader &= !name.startsWith("library_");
                if (inHeader && name.equals("unit")) {
                    unit = Double.parseDouble(Xml.attribute(xml, "meter", "1").replace(',', '.'));
                } else if (inHeader && name.equals("up_axis")) {
                    String axis = xml.getElementText().strip();
                    up = axis.equals("Z_UP") ? Axis.Z : axis.equals("X_UP") ? Axis.X : Axis.Y;
                } else if (name.equals("instance_controller")) {
                    source.warnings().add("skins and morphs are skipped: their meshes are shown as they were modelled");
                }
            }
        } catch (XMLStreamException e) {
            // Assimp bears with much, and refuses what it cannot read.
            source.warnings().add("the file is not well-formed XML, so its unit or a skin may have gone unnoticed");
        } catch (NumberFormatException e) {
            throw new UserError("unit", "\"meter\" must be a number");
        }
        return new ModelSpace(unit, up);
    }
}
