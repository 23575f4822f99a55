package dev.skewer.formats.ifc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Role;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.storeys.Storey;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.ProbeResult;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IfcReaderTest {
    @TempDir
    Path folder;

    private static List<Hit<String>> hits(Scene scene, Vec3 from, Vec3 direction) {
        return ScenePicker.of(scene.objects()).all(new Ray(from, direction, 0, Double.POSITIVE_INFINITY));
    }

    private static ProbeResult answer(Scene scene, String probe) {
        Probe asked = SceneText.read(
                        "{\"format\": \"skewer-scene\", \"version\": 3, \"probes\": [{\"id\": \"p\", " + probe + "}]}")
                .scene()
                .probes()
                .get(0);
        return Probes.answer(scene, ScenePicker.of(scene.objects()), asked, Progress.NONE)
                .result();
    }

    private Loaded open(String text) throws IOException {
        return SceneFiles.open(Files.writeString(folder.resolve("a.ifc"), text), Progress.NONE);
    }

    @Test
    void aRayGoesThroughGlassRoomAndWall() {
        Scene scene = IfcSample.house(false).open(folder).scene();
        List<Hit<String>> hits = hits(scene, new Vec3(2.5, 4.5, 1), Vec3.Z.negated());

        assertThat(hits).extracting(Hit::key).containsExactly("window:glass", "partition");
        assertThat(hits.get(0).distance()).isCloseTo(1.14, within(1e-9));
        assertThat(hits.get(1).distance()).isCloseTo(5, within(1e-9));
        assertThat(hits.get(1).thickness()).isCloseTo(0.1, within(1e-9));
        assertThat(scene.storeys().all()).extracting(Storey::elevation).containsExactly(0.0, 3.0);
        assertThat(scene.storeys().of(scene.objects().get("floor")).name()).isEqualTo("First");
    }

    @Test
    void aGlazedDoorLetsThroughSightAboveItsPanelAndRoutesBetweenItsLinings() {
        Scene scene = IfcSample.house(false).open(folder).scene();
        String line = "\"kind\": \"sightline\", \"from\": [1.5, %1$s, -2], \"to\": [1.5, %1$s, -6]";

        assertThat(answer(scene, line.formatted(4.6)).ok()).isTrue();
        assertThat(answer(scene, line.formatted(3.6)).ok()).isFalse();
        assertThat(answer(
                                scene,
                                "\"kind\": \"route\", \"storey\": \"first\", \"from\": [2, -2], \"to\": [2, -6], \"heights\": [0.1, 2]")
                        .value())
                .isCloseTo(0.9, within(0.01));
    }

    @Test
    void seeThroughConcreteAndGlassWoolAreSolidAndAWindowOfOnePieceIsGlass() {
        IfcSample ifc = new IfcSample();
        ifc.product("IFCWALL", "concrete", "$", ifc.styled(ifc.box(0, 0, 0, 1, 1, 1), "C30", 0.6));
        ifc.product("IFCCOVERING", "wool", "$", ifc.styled(ifc.box(0, 0, 0, 1, 0.05, 1), "Glass wool", 0));
        ifc.product("IFCWALL", "screen", "$", ifc.styled(ifc.box(0, 0, 0, 1, 0.05, 1), "Verre clair", 0.6));
        ifc.product("IFCWINDOW", "window", "$", ifc.box(0, 0, 0, 1, 0.2, 1));
        Scene scene = ifc.open(folder).scene();

        assertThat(List.of("concrete", "wool", "screen", "window"))
                .extracting(id -> scene.objects().get(id).object().role())
                .containsExactly(Role.SOLID, Role.SOLID, Role.GLASS, Role.GLASS);
    }

    @Test
    void aSpaceIsARoomWithItsOwnOutlineAndItsLongName() {
        IfcSample ifc = new IfcSample();
        String turned = ifc.add("IFCLOCALPLACEMENT($,{IFCAXIS2PLACEMENT3D(<10,20,3>,$,[0.6,0.8,0])})");
        String hall = ifc.add(
                "IFCEXTRUDEDAREASOLID({IFCARBITRARYPROFILEDEFWITHVOIDS(.AREA.,$,%s,(%s))},$,[0,0,1],3)",
                ifc.ring(0, 0, 6, 0, 6, 2, 2, 2, 2, 5, 0, 5), ifc.ring(0.5, 0.5, 1.5, 0.5, 1.5, 1.5, 0.5, 1.5));
        ifc.aggregate(
                ifc.product("IFCBUILDINGSTOREY", "first", turned),
                ifc.add(
                        "IFCSPACE('hall',$,'1.01',$,$,%s,{IFCPRODUCTDEFINITIONSHAPE($,$,(%s))},'Hall',$,$,$)",
                        turned, ifc.body(hall, ifc.box(8, 0, 0, 1, 2, 3))));
        ifc.product("IFCWALL", "wall", "$", ifc.box(0, 0, 0, 1, 1, 1));
        Scene scene = ifc.open(folder).scene();

        Room room = Rooms.of(scene, ScenePicker.of(scene.objects())).get(0);
        assertThat(room.label().text()).isEqualTo("Hall");
        assertThat(room.area().orElseThrow()).isCloseTo(19, within(1e-3));
        assertThat(room.storey().elevation()).isEqualTo(3);
        assertThat(hits(scene, room.at().plus(Vec3.Y.times(9)), Vec3.Y.negated()))
                .isEmpty();
    }

    @Test
    void feetDegreesAndMapCoordinatesAreExact() {
        IfcSample ifc = new IfcSample(
                "{IFCCONVERSIONBASEDUNIT($,.LENGTHUNIT.,'FOOT',{IFCMEASUREWITHUNIT(IFCLENGTHMEASURE(304.8),{IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.)})})},"
                        + "{IFCCONVERSIONBASEDUNIT($,.PLANEANGLEUNIT.,'DEGREE',{IFCMEASUREWITHUNIT(IFCRATIOMEASURE(0.017453292519943),{IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)})})}");
        String wall = ifc.product("IFCWALL", "wall", "$", ifc.box(2e6, 18e6, 0, 10, 1, 10));
        ifc.cut(wall, ifc.place("$", 2e6, 18e6, 0), ifc.box(0, 0, 0, 3, 1, 7));
        ifc.product(
                "IFCBEAM",
                "arch",
                "$",
                ifc.add(
                        "IFCREVOLVEDAREASOLID({IFCRECTANGLEPROFILEDEF(.AREA.,$,$,2,2)},$,{IFCAXIS1PLACEMENT(<9,0,0>,[0,1,0])},90)"));
        Scene scene = ifc.open(folder).scene();

        Vec3 corner = new Vec3(2e6, 0, -18e6).times(0.3048);
        assertThat(hits(scene, corner.plus(new Vec3(0.914, 1, 1)), Vec3.Z.negated()))
                .isEmpty();
        assertThat(hits(scene, corner.plus(new Vec3(0.915, 1, 1)), Vec3.Z.negated())
                        .get(0)
                        .thickness())
                .isCloseTo(0.3048, within(1e-6));
        assertThat(scene.objects().get("arch").bounds().size().x()).isCloseTo(3.048, within(1e-6));
    }

    @Test
    void anElementHasItsClassItsTypesPropertiesAndItsOwnAndSharesItsTypesMesh() {
        IfcSample ifc = new IfcSample("{IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.)}");
        String map = ifc.add(
                "IFCREPRESENTATIONMAP(%s,%s)",
                ifc.axes(0, 0, 0), ifc.body(ifc.styled(ifc.box(0, 0, 0, 400, 400, 900), "Oak", 0)));
        String item = "IFCMAPPEDITEM(" + map + ",{IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,<0,0,0>,$,$)})";
        String one = ifc.product("IFCFURNISHINGELEMENT", "one", "$", ifc.add(item));
        ifc.product("IFCFURNISHINGELEMENT", "two", ifc.place("$", 1000, 0, 0), ifc.add(item));
        ifc.add(
                "IFCRELDEFINESBYTYPE('r',$,$,$,(%s),{IFCFURNITURETYPE('t',$,'Stool',$,$,(%s))})",
                one, ifc.set("Maker", "Seats,IFCINTEGER(1)", "Stacks,IFCBOOLEAN(.F.)"));
        ifc.describe(one, ifc.set("Maker", "Stacks,IFCBOOLEAN(.T.)", "Height,IFCPOSITIVELENGTHMEASURE(900.)"));
        Scene scene = ifc.open(folder).scene();

        assertThat(scene.objects().get("one").object().notes())
                .containsExactly(
                        entry("IFC class", "IfcFurnishingElement"),
                        entry("IFC type", "Stool"),
                        entry("GlobalId", "one"),
                        entry("Maker.Seats", "1"),
                        entry("Maker.Stacks", "true"),
                        entry("Maker.Height", "900 mm"));
        assertThat(scene.objects().get("two").form().mesh())
                .isSameAs(scene.objects().get("one").form().mesh());
        assertThat(Objects.requireNonNull(scene.objects().get("two").form().mesh())
                        .materialOf(0)
                        .color()
                        .hex())
                .isEqualTo("#336699");
    }

    @Test
    void aPlaceOnAGridIsWhereItsAxesCross() {
        IfcSample ifc = new IfcSample();
        String a = ifc.add("IFCGRIDAXIS('A',{IFCPOLYLINE((<0,5>,<9,5>))},.T.)");
        String one = ifc.add("IFCGRIDAXIS('1',{IFCPOLYLINE((<3,0>,<3,9>))},.T.)");
        ifc.add("IFCGRID('grid',$,$,$,$,%s,$,(%s),(%s),$)", ifc.place("$", 100, 0, 0), a, one);
        ifc.product(
                "IFCCOLUMN",
                "column",
                ifc.add("IFCGRIDPLACEMENT({IFCVIRTUALGRIDINTERSECTION((%s,%s),(1,0))},$)", a, one),
                ifc.box(0, 0, 0, 1, 1, 1));

        assertThat(ifc.open(folder).scene().objects().get("column").bounds().min())
                .isEqualTo(new Vec3(103, 0, -7));
    }

    @Test
    void anElementThatCannotBeMeshedIsNamedAndNoRulePassesUntilItIsHidden() {
        IfcSample ifc = IfcSample.house(false);
        String item = ifc.add("IFCSECTIONEDSPINE($,$,$)");
        ifc.product("IFCBEAM", "spine", "$", item);
        Loaded loaded = ifc.open(folder);
        Scene scene = loaded.scene();
        String line = "\"kind\": \"sightline\", \"from\": [1, 4, -1], \"to\": [1, 4, -2]";

        int number = Integer.parseInt(item.substring(1));
        assertThat(loaded.warnings())
                .singleElement()
                .asString()
                .contains("\"Spine\"", "line " + (number + 5) + " (" + item + " IFCSECTIONEDSPINE)");
        assertThat(hits(scene, new Vec3(0.2, 0.2, 5), Vec3.Z.negated()))
                .extracting(Hit::key)
                .containsExactly("below");
        assertThat(answer(scene, line).ok()).isFalse();
        assertThat(answer(scene.withObjects(scene.objects().update("spine", object -> object.withVisible(false))), line)
                        .ok())
                .isTrue();
        assertThat(SceneFiles.export(scene, folder.resolve("a.glb"), folder, Progress.NONE))
                .anyMatch(warning -> warning.contains("left out"));
    }

    @Test
    void aReferenceToNothingIsRefusedInAShapeAndIsAWarningInAProperty() {
        IfcSample ifc = IfcSample.house(false);
        ifc.describe(ifc.product("IFCBEAM", "beam", "$", ifc.box(0, 0, 0, 1, 1, 1)), "#9999");
        assertThat(ifc.open(folder).warnings()).singleElement().asString().contains("#9999");

        ifc.product("IFCBEAM", "other", "$", "#8888");
        assertThatThrownBy(() -> ifc.open(folder))
                .hasMessageMatching(".*line \\d+ \\(#\\d+ IFCSHAPEREPRESENTATION\\): it refers to #8888.*");
    }

    @Test
    void cyclesAndEndlessExpansionsAreRefused() {
        IfcSample placed = new IfcSample();
        String axes = placed.axes(0, 0, 0);
        String loop = placed.add("IFCLOCALPLACEMENT(#%d,%s)", Integer.parseInt(axes.substring(1)) + 1, axes);
        placed.product("IFCBEAM", "beam", loop, placed.box(0, 0, 0, 1, 1, 1));
        assertThatThrownBy(() -> placed.open(folder))
                .hasMessageContaining(loop + " IFCLOCALPLACEMENT): its references form a cycle");

        IfcSample nested = new IfcSample();
        String one = nested.product("IFCSTAIR", "one", "$", nested.box(0, 0, 0, 1, 1, 1));
        String two = nested.product("IFCSTAIR", "two", "$");
        nested.aggregate(one, two);
        nested.aggregate(two, one);
        assertThatThrownBy(() -> nested.open(folder)).hasMessageContaining("cycle");

        IfcSample doubled = new IfcSample();
        String item = doubled.box(0, 0, 0, 1, 1, 1);
        for (int level = 0; level < 60; level++) {
            item = doubled.add(
                    "IFCMAPPEDITEM({IFCREPRESENTATIONMAP($,%s)},{IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,<0,0,0>,$,$)})",
                    doubled.body(item, item));
        }
        doubled.product("IFCBEAM", "beam", "$", item);
        assertThatThrownBy(() -> doubled.open(folder)).hasMessageContaining("more than the limit");
    }

    @Test
    void aZippedFileOpensAndOneThatIsCutShortSaysWhere() throws IOException {
        String text = IfcSample.house(false).text();
        Path zipped = folder.resolve("a.IFCZIP");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(zipped))) {
            zip.putNextEntry(new ZipEntry("Haus/Küche.ifc"));
            zip.write(text.getBytes(UTF_8));
        }
        assertThat(SceneFiles.open(zipped, Progress.NONE).scene().objects().contains("partition"))
                .isTrue();

        assertThatThrownBy(() -> open(text.substring(0, text.indexOf("#20="))))
                .hasMessageContaining("line 24: the file is cut short");
        assertThatThrownBy(() -> open(text.substring(0, text.indexOf("#20=") + 9)))
                .hasMessageContaining("line 25: the file is cut short");
    }

    @Test
    void readingCanBeCancelledWhileItMeshes() {
        Path file = IfcSample.house(false).write(folder.resolve("a.ifc"));
        assertThatThrownBy(() -> SceneFiles.open(file, share -> {
                    if (share > 0.3) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aDamagedFileOpensOrIsRefusedInWords() throws IOException {
        String whole = IfcSample.house(false).text();
        List<String> scraps = List.of(
                "$", "*", "'", "(", ")", ",", ";", "#", "#7", "#31", "-", "0", "1E400", "9E11", ".F.", "()", "/*",
                "\\X2\\", "");
        int refused = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(whole);
            for (int wound = random.nextInt(3); wound >= 0; wound--) {
                int at = random.nextInt(text.length() - 20);
                int hash = text.indexOf("#", at);
                if (seed % 2 == 0 && hash > 0 && text.charAt(hash - 1) != '\n') {
                    text.replace(
                            hash,
                            text.toString().indexOf(')', hash) == hash + 4 ? hash + 4 : hash + 3,
                            "#" + (10 + random.nextInt(200)));
                } else {
                    text.replace(at, at + random.nextInt(3), scraps.get(random.nextInt(scraps.size())));
                }
            }
            try {
                Loaded loaded = open(text.toString());
                assertThat(loaded.scene().bounds().min().isFinite()
                                || !loaded.warnings().isEmpty())
                        .as("seed %d", seed)
                        .isTrue();
            } catch (UserError refusal) {
                assertThat(refusal.getMessage()).as("seed %d", seed).containsPattern("line \\d+|STEP file|limit");
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 1400);
    }
}
