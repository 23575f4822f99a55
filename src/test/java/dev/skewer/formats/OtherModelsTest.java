package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** COLLADA, 3DS and 3MF, and formats that must be converted first. */
class OtherModelsTest extends ModelTest {
    private static final String COLLADA = """
            <?xml version="1.0" encoding="utf-8"?>
            <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
             <asset><unit name="inch" meter="0.0254"/><up_axis>Z_UP</up_axis></asset>
             <library_effects><effect id="e"><profile_COMMON><technique sid="t">
              <lambert><diffuse><color>0.2 0.4 0.6 1</color></diffuse></lambert>
             </technique></profile_COMMON></effect></library_effects>
             <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
             <library_geometries><geometry id="g"><mesh>
              <source id="p"><float_array id="a" count="9">0 0 0 1 0 0 0 1 0</float_array>
               <technique_common><accessor source="#a" count="3" stride="3">
                <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
               </accessor></technique_common></source>
              <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
              <triangles count="1" material="s"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
             </mesh></geometry></library_geometries>
             <library_visual_scenes><visual_scene id="scene">
              <node id="n1" name="Room"><translate>0 0 5</translate>
               <node id="n2" name="Küche"><rotate>0 0 1 90</rotate>
                <instance_geometry url="#g"><bind_material><technique_common>
                 <instance_material symbol="s" target="#m"/>
                </technique_common></bind_material></instance_geometry>
               </node>
              </node>
             </visual_scene></library_visual_scenes>
             <scene><instance_visual_scene url="#scene"/></scene>
            </COLLADA>
            """;

    private static final String BRACKET = """
            <object id="1" name="Bracket" type="model"><mesh>
             <vertices><vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="1" z="0"/></vertices>
             <triangles><triangle v1="0" v2="1" v3="2"/></triangles>
            </mesh></object>
            """;

    /** In the file's own unit and axes. */
    private static Loaded raw(Path file) throws IOException {
        return SceneFiles.openModel(file, Progress.NONE).loaded();
    }

    @Test
    void colladaPlacesItsNodes() throws IOException {
        Path file = write("m.dae", COLLADA);
        Placed part = part(raw(file), "Küche");
        assertCorners(part, 0, 0, 5, 0, 1, 5, -1, 0, 5);
        assertThat(meshOf(part).patches().get(0).material().color().hex()).isEqualTo("#336699");
        assertThat(model(file).declaredSpace()).contains(new ModelSpace(0.0254, Axis.Z));
    }

    private static String modelOf3mf(String attributes, String objects, String items) {
        return "<model xmlns='http://schemas.microsoft.com/3dmanufacturing/core/2015/02' "
                + "xmlns:p='http://schemas.microsoft.com/3dmanufacturing/production/2015/06' "
                + attributes + "><resources>" + objects + "</resources><build>" + items + "</build></model>";
    }

    private Path threeMf(String root, String... furtherNamesAndTexts) throws IOException {
        List<String> entries = new ArrayList<>(
                List.of(
                        "3D/3dmodel.model",
                        root,
                        "_rels/.rels",
                        "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>"
                                + "<Relationship Target='/3D/3dmodel.model' Id='r' Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>"));
        entries.addAll(List.of(furtherNamesAndTexts));
        Path file = folder.resolve("m.3mf");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < entries.size(); i += 2) {
                zip.putNextEntry(new ZipEntry(entries.get(i)));
                zip.write(entries.get(i + 1).getBytes(UTF_8));
            }
        }
        return file;
    }

    @Test
    void threeMfPlacesItsItemsAndComponents() throws IOException {
        Path file = threeMf(modelOf3mf(
                "unit='centimeter'",
                BRACKET
                        + "<object id='2' name='Kit'><components><component objectid='1' transform='0 1 0 -1 0 0 0 0 1 0 0 5'/></components></object>",
                "<item objectid='1'/><item objectid='2' transform='1 0 0 0 1 0 0 0 1 10 0 0'/>"));
        List<Placed> parts = parts(raw(file).scene());
        assertThat(parts).extracting(Placed::name).containsExactly("Bracket", "Bracket");
        assertCorners(parts.get(0), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertCorners(parts.get(1), 10, 0, 5, 10, 1, 5, 9, 0, 5);
        assertThat(model(file).declaredSpace()).contains(new ModelSpace(0.01, Axis.Z));
    }

    @Test
    void threeMfMayKeepItsMeshesInFurtherFiles() throws IOException {
        String root = modelOf3mf(
                "",
                "<object id='1'><components><component p:path='/3D/Objects/a.model' objectid='1'/></components></object>",
                "<item objectid='1' transform='1 0 0 0 1 0 0 0 1 0 0 9'/>");
        String red = "<basematerials id='7'><base name='Red' displaycolor='#FF0000'/></basematerials>"
                + BRACKET.replace("type=", "pid='7' pindex='0' type=");
        Placed part = part(raw(threeMf(root, "3D/Objects/a.model", modelOf3mf("", red, ""))), "Bracket");
        assertCorners(part, 0, 0, 9, 1, 0, 9, 0, 1, 9);
        assertThat(meshOf(part).patches().get(0).material().color().hex()).isEqualTo("#ff0000");
        assertThat(refusal(threeMf(root))).isEqualTo("3MF data: the archive has no \"3D/Objects/a.model\"");
    }

    @Test
    void threeMfIsInMillimetresUnlessItSaysOtherwise() throws IOException {
        assertThat(model(threeMf(modelOf3mf("", BRACKET, "<item objectid='1'/>")))
                        .declaredSpace())
                .contains(new ModelSpace(0.001, Axis.Z));
    }

    private static byte[] chunk(int id, byte[]... content) {
        ByteBuffer chunk = ByteBuffer.allocate(
                6 + Stream.of(content).mapToInt(bytes -> bytes.length).sum());
        chunk.order(ByteOrder.LITTLE_ENDIAN);
        chunk.putShort((short) id).putInt(chunk.limit());
        Stream.of(content).forEach(chunk::put);
        return chunk.array();
    }

    private static ByteBuffer little(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Test
    void threeDsOpensInItsOwnAxes() throws IOException {
        byte[] points = little(38)
                .putShort(0, (short) 3)
                .putFloat(14, 2)
                .putFloat(34, 3)
                .array();
        byte[] faces = little(10)
                .putShort(0, (short) 1)
                .putShort(4, (short) 1)
                .putShort(6, (short) 2)
                .array();
        byte[] object =
                chunk(0x4000, "Gable\0".getBytes(UTF_8), chunk(0x4100, chunk(0x4110, points), chunk(0x4120, faces)));
        ParsedModel model = model(write("m.3DS", chunk(0x4d4d, chunk(0x3d3d, object))));
        assertThat(model.whole().triangles().bounds().max()).isEqualTo(new Vec3(2, 0, 3));
        assertThat(model.declaredSpace()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "dae, COLLADA data: ",
        "3ds, 3DS data: ",
        "3mf, 3MF data: ",
        "ifc, not a STEP file",
        "skp, File > Export"
    })
    void whatCannotBeOpenedIsRefusedWithTheCauseOrTheWayRound(String extension, String message) throws IOException {
        assertThat(refusal("m." + extension, "not a model, but long enough to be taken for one"))
                .contains(message);
    }

    @Test
    void normalsAndMaterialNamesAreKeptForExport() throws IOException {
        ModelMesh mesh = onlyMesh(open(
                "m.dae",
                COLLADA.replace("<material id=\"m\"", "<material id=\"m\" name=\"Tiles\"")
                        .replace("</vertices>", "<input semantic=\"NORMAL\" source=\"#p\"/></vertices>")));

        assertThat(List.of(mesh.normal(1), mesh.normal(2))).containsExactly(Vec3.X, Vec3.Y);
        assertThat(mesh.materialOf(0).name()).isEqualTo("Tiles");
    }
}
