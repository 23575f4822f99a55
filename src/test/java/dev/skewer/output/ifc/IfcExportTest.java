package dev.skewer.output.ifc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IfcExportTest {
    private static final String WALL = "{'id': 'wall-1', 'shape': 'wall', 'path': [[0, 0], [4, 0]]}";

    @TempDir
    Path folder;

    private Exported untidy() throws IOException {
        return Exported.of(Exported.untidy(), "untidy", folder);
    }

    private Exported export(String name, String fields) throws IOException {
        return Exported.of(Exported.scene(folder, fields), name, folder);
    }

    @ParameterizedTest
    @CsvSource({
        "IfcBuildingStorey, 2",
        "IfcSpace, 4",
        "IfcWall, 7",
        "IfcOpeningElement, 9",
        "IfcRelVoidsElement, 9",
        "IfcDoor, 4",
        "IfcWindow, 3",
        "IfcRelFillsElement, 7",
        "IfcSlab, 2",
        "IfcRoof, 3",
        "IfcStair, 1",
        "IfcColumn, 1",
        "IfcFurniture, 3",
        "IfcFurnitureType, 2",
        "IfcElementAssembly, 2",
        "IfcGroup, 1"
    })
    void eachPartHasItsOwnClass(String type, int count) throws IOException {
        assertThat(untidy().all(type)).hasSize(count);
    }

    @Test
    void wallsAreExtrusionsThatAreClippedOnlyUnderSomething() throws IOException {
        String roof =
                "{'id': 'roof', 'shape': 'roof', 'outline': [[-1, 1], [5, 1], [5, -3], [-1, -3]], 'pitch': [90, 30, 90, 30], 'position': [0, 2, 0]}";
        Exported plain = export("a", "'objects': [" + WALL + "]");
        Exported gable =
                export("a", "'objects': [" + WALL.replace("'path'", "'under': 'roof', 'path'") + ", " + roof + "]");

        assertThat(plain.all("IfcExtrudedAreaSolid")).singleElement().asString().endsWith(",2.5");
        assertThat(plain.text()).contains("'SweptSolid'", "'Ground floor'").doesNotContain("CLIPPING", "FACESET");
        assertThat(gable.all("IfcHalfSpaceSolid")).hasSize(2);
    }

    @Test
    void whatIsLeftOutIsNamedAndNotInTheFile() throws IOException {
        Exported out = untidy();

        assertThat(out.text()).doesNotContain("SECRET", "To be checked");
        assertThat(String.join("\n", out.warnings()))
                .contains("SECRET zone", "SECRET box", "To be checked", "\"Yard\" is not enclosed");
        assertThat(Exported.of(out.scene().inOption("b"), "untidy", folder).text())
                .contains("SECRET option");
    }

    @Test
    void textStaysText() throws IOException {
        Exported out = untidy();

        assertThat(out.text())
                .matches("[ -~\\n]*")
                .contains("'Ann''s \\\\ \"\\X2\\04370430043B\\X0\\\" \\X2\\5BA25385\\X0\\ \\X4\\0001F3E0\\X0\\'");
        assertThat(out.all("IfcPropertySingleValue"))
                .contains(
                        "'IsExternal',$,IFCBOOLEAN(.T.),$",
                        "'FireRating',$,IFCLABEL('REI 60'),$",
                        "'Art. no',$,IFCLABEL('it''s a \\\\ back'),$")
                .noneMatch(property -> property.contains("IFC class") || property.contains("GlobalId"));
    }

    @Test
    void theSameSceneGivesTheSameBytesAndEachGlobalIdOnce() throws IOException {
        Exported out = untidy();

        assertThat(out.file()).hasSameBinaryContentAs(untidy().file());
        assertThat(Pattern.compile("\\('([0-3][\\w$]{21})',\\$")
                        .matcher(out.text())
                        .results()
                        .map(id -> id.group(1)))
                .hasSizeGreaterThan(100)
                .doesNotHaveDuplicates();
    }

    @Test
    void aGlobalIdOutlastsEditsAndBelongsToItsProject() throws IOException {
        List<String> first = export("house", "'objects': [" + WALL + "]").globalIds("IfcWall");

        assertThat(export("house", "'objects': [{'id': 'new'}, " + WALL.replace('4', '7') + "]")
                        .globalIds("IfcWall"))
                .isEqualTo(first);
        assertThat(export("shed", "'objects': [" + WALL + "]").globalIds("IfcWall"))
                .doesNotContainAnyElementsOf(first);
        assertThat(export("house-2", "'plan': {'project': 'house'}, 'objects': [" + WALL + "]")
                        .globalIds("IfcWall"))
                .isEqualTo(first);
    }

    @Test
    void anElementKeepsTheGlobalIdThatItCameWithAndItsCopyDoesNot() throws IOException {
        String id = "2O2Fr$t4X7Zf8NOew3FLOH";
        String notes = "'notes': {'IFC class': 'IfcWallStandardCase', 'GlobalId': '" + id + "'}";
        Exported out = export("a", "'objects': [{'id': 'copy', " + notes + "}, {'id': '" + id + "', " + notes + "}]");

        assertThat(out.globalIds("IfcWall")).hasSize(2).endsWith(id).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "start, left, 1, LEFT",
        "end, left, 1, RIGHT",
        "start, right, 1, RIGHT",
        "end, right, 1, LEFT",
        "start, left, -1, RIGHT"
    })
    void aDoorKeepsItsHand(String hinge, String swing, int mirror, String hand) throws IOException {
        String door =
                "'scale': [%d, 1, 1], 'openings': [{'segment': 0, 'at': 2, 'width': 0.9, 'height': 2, 'hinge': '%s', 'swing': '%s'}], 'path'"
                        .formatted(mirror, hinge, swing);

        assertThat(export("a", "'objects': [" + WALL.replace("'path'", door) + "]")
                        .all("IfcDoor"))
                .singleElement()
                .asString()
                .endsWith("'D01',2.,0.9,$,.SINGLE_SWING_" + hand + ".,$");
    }

    @Test
    void atMapCoordinatesOnlyTheSiteIsFarAway() throws IOException {
        Exported out = export(
                "a",
                "'objects': [" + WALL.replace("[[0, 0], [4, 0]]", "[[5000000, -4000000], [5000003, -4000004]]") + "]");

        assertThat(out.all("IfcCartesianPoint"))
                .filteredOn(point -> point.matches(".*[(,-]\\d{4,}.*"))
                .containsExactly("(5000000.,4000000.,0.)");
    }

    @Test
    void aMissingModelOrAnEmptySceneIsRefusedAndTheOldFileStays() throws IOException {
        Path file = Files.writeString(folder.resolve("out.ifc"), "old");
        Scene missing = Exported.scene(folder, "'objects': [{'shape': 'model', 'source': 'gone.glb'}]");

        assertThatThrownBy(() -> IfcExport.write(missing, "a", file, Progress.NONE))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("gone.glb");
        assertThatThrownBy(() -> IfcExport.write(Scene.EMPTY, "a", file, Progress.NONE))
                .hasMessageContaining("nothing visible");
        assertThat(file).hasContent("old");
    }
}
