package dev.skewer.formats.ifc;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.skewer.formats.Loaded;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.picking.ClosedParts;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of item gives a closed solid, with the volume and the bounds that its definition does. */
class ShapesTest {
    private static final String ORIGIN = "{IFCAXIS2PLACEMENT3D(<0,0,0>,$,$)}";
    private static final String SQUARE = "{IFCRECTANGLEPROFILEDEF(.AREA.,$,$,0.2,0.4)}";

    @TempDir
    Path folder;

    private final IfcSample ifc = new IfcSample();

    /** The bounds are in the file's axes. */
    private void check(String item, double volume, double... bounds) {
        ifc.product("IFCBEAM", "beam", "$", item);
        Loaded loaded = ifc.open(folder);
        assertThat(loaded.warnings()).isEmpty();
        Placed beam = loaded.scene().objects().get("beam");
        TriangleMesh mesh = Objects.requireNonNull(beam.form().mesh()).triangles();
        double sum = 0;
        for (int i = 0; i < mesh.triangleCount(); i++) {
            sum += mesh.corner(i, 0).dot(mesh.corner(i, 1).cross(mesh.corner(i, 2))) / 6;
        }
        assertThat(sum * Math.abs(beam.worldFromLocal().determinant())).isCloseTo(volume, withinPercentage(1));
        assertThat(ClosedParts.of(mesh).isWatertight()).as("watertight").isTrue();
        if (bounds.length > 0) {
            Bounds world = beam.bounds();
            assertThat(world.min().distanceTo(new Vec3(bounds[0], bounds[2], -bounds[4])))
                    .as("%s", world)
                    .isLessThan(0.004);
            assertThat(world.max().distanceTo(new Vec3(bounds[3], bounds[5], -bounds[1])))
                    .as("%s", world)
                    .isLessThan(0.004);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        RECTANGLEPROFILEDEF(.AREA.,$,$,2,4)                             | 8      | 1   | 2
        ROUNDEDRECTANGLEPROFILEDEF(.AREA.,$,$,2,4,1)                    | 7.1416 | 1   | 2
        RECTANGLEHOLLOWPROFILEDEF(.AREA.,$,$,2,4,0.5,$,$)               | 5      | 1   | 2
        CIRCLEPROFILEDEF(.AREA.,$,$,1)                                  | 3.1416 | 1   | 1
        CIRCLEHOLLOWPROFILEDEF(.AREA.,$,$,1,0.5)                        | 2.3562 | 1   | 1
        ELLIPSEPROFILEDEF(.AREA.,$,$,1,2)                               | 6.2832 | 1   | 2
        TRAPEZIUMPROFILEDEF(.AREA.,$,$,2,1,4,0.25)                      | 6      | 1   | 2
        ISHAPEPROFILEDEF(.AREA.,$,$,2,4,0.2,0.5,0.4)                    | 2.7373 | 1   | 2
        ASYMMETRICISHAPEPROFILEDEF(.AREA.,$,$,2,4,0.2,0.5,$,1,0.25,$)   | 1.9    | 1   | 2
        TSHAPEPROFILEDEF(.AREA.,$,$,4,2,0.2,0.5,$,$,$,$,$)              | 1.7    | 1   | 2
        USHAPEPROFILEDEF(.AREA.,$,$,4,2,0.2,0.5,$,$,0.1)                | 2.6    | 1   | 2
        CSHAPEPROFILEDEF(.AREA.,$,$,4,2,0.2,0.6,$)                      | 1.68   | 1   | 2
        LSHAPEPROFILEDEF(.AREA.,$,$,4,2,0.5,$,$,$)                      | 2.75   | 1   | 2
        ZSHAPEPROFILEDEF(.AREA.,$,$,4,1.1,0.2,0.5,$,$)                  | 1.7    | 1   | 2
        """)
    void aProfileHasItsArea(String profile, double area, double x, double y) {
        check(ifc.add("IFCEXTRUDEDAREASOLID({IFC%s},$,[0,0,1],3)", profile), 3 * area, -x, -y, 0, x, y, 3);
    }

    @Test
    void aProfileOfArcsHasAHoleAndIsExtrudedAslant() {
        String outer = ifc.add("IFCINDEXEDPOLYCURVE({IFCCARTESIANPOINTLIST2D(((0,0),(4,0),(5,1),(4,2),(0,2)))},"
                + "(IFCLINEINDEX((1,2)),IFCARCINDEX((2,3,4)),IFCLINEINDEX((4,5,1))),.F.)");
        check(
                ifc.add(
                        "IFCEXTRUDEDAREASOLID({IFCARBITRARYPROFILEDEFWITHVOIDS(.AREA.,$,%s,(%s))},$,[0,0.6,0.8],5)",
                        outer, ifc.ring(1, 0.5, 2, 0.5, 2, 1.5, 1, 1.5)),
                4 * (7 + PI / 2),
                0,
                0,
                0,
                5,
                5,
                4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (<0,2>),(<2,0>),.F.,.CARTESIAN.                                               | .F.
        (IFCPARAMETERVALUE(0.)),(IFCPARAMETERVALUE(1.5707963)),.T.,.PARAMETER.        | .T.
        (IFCPARAMETERVALUE(6.2831853072)),(<0,2>),.T.,.UNSPECIFIED.                   | .F.
        """)
    void aQuarterCircleIsTrimmedEitherWayAndJoinedWhateverItsSenseClaims(String trims, String sense) {
        String curve = ifc.add(
                "IFCCOMPOSITECURVE(({IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,{IFCPOLYLINE((<0,2>,<0,0>,<2,0>))})},"
                        + "{IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,%s,{IFCTRIMMEDCURVE({IFCCIRCLE({IFCAXIS2PLACEMENT2D(<0,0>,$)},2)},%s)})}),.F.)",
                sense, trims);
        check(ifc.prism(curve, 0, 1), PI, 0, 0, 0, 2, 2, 1);
    }

    @Test
    void aDerivedProfileIsMirroredAndScaled() {
        String triangle = ifc.add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,%s)", ifc.ring(0, 0, 1, 0, 0, 2));
        check(
                ifc.add(
                        "IFCEXTRUDEDAREASOLID({IFCDERIVEDPROFILEDEF(.AREA.,$,%s,{IFCCARTESIANTRANSFORMATIONOPERATOR2D([1,0],[0,-1],<5,0>,2)},$)},$,[0,0,1],1)",
                        triangle),
                4,
                5,
                -4,
                0,
                7,
                0,
                1);
    }

    @Test
    void aRoundColumnTapers() {
        check(
                ifc.add(
                        "IFCEXTRUDEDAREASOLIDTAPERED({IFCCIRCLEPROFILEDEF(.AREA.,$,$,1)},$,[0,0,1],3,{IFCCIRCLEPROFILEDEF(.AREA.,$,$,0.5)})"),
                PI * 1.75);
    }

    @ParameterizedTest
    @CsvSource({"1.5707963267949,-2.1", "6.2831853071796,-2.1"})
    void aProfileIsRevolved(double angle, double lowest) {
        double far = angle > 6 ? 2.1 : 0;
        check(
                ifc.add("IFCREVOLVEDAREASOLID(%s,$,{IFCAXIS1PLACEMENT(<-2,0,0>,[0,1,0])},%s)", SQUARE, angle),
                0.08 * 2 * angle,
                -2 - far,
                -0.2,
                lowest,
                0.1,
                0.2,
                far);
    }

    @Test
    void aSweepIsMitredAndItsProfileHasXAlongTheSurfacesNormal() {
        check(
                ifc.add(
                        "IFCSURFACECURVESWEPTAREASOLID(%s,$,{IFCPOLYLINE((<0,0,0>,<3,0,0>,<3,2,0>))},0.,1.,{IFCPLANE(%s)})",
                        SQUARE, ORIGIN),
                0.4,
                0,
                -0.2,
                -0.1,
                3.2,
                2,
                0.1);
    }

    @Test
    void aPipeFollowsItsFilletedPath() {
        check(
                ifc.add("IFCSWEPTDISKSOLIDPOLYGONAL({IFCPOLYLINE((<0,0,0>,<4,0,0>,<4,4,0>,<4,4,4>))},0.5,0.4,$,$,1)"),
                PI * 0.09 * (8 + PI),
                0,
                -0.5,
                -0.5,
                4.5,
                4.5,
                4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        IFCBLOCK(%s,1,2,3)                  | 6
        IFCRECTANGULARPYRAMID(%s,1,2,3)     | 2
        IFCRIGHTCIRCULARCYLINDER(%s,3,1)    | 9.4248
        IFCRIGHTCIRCULARCONE(%s,3,1)        | 3.1416
        IFCSPHERE(%s,1)                     | 4.1888
        """)
    void aPrimitiveHasItsVolume(String primitive, double volume) {
        check(ifc.add("IFCCSGSOLID({" + primitive + "})", ORIGIN), volume);
    }

    @Test
    void aGableIsClippedByTwoHalfSpacesAndOneOfThemOnlyWithinItsBoundary() {
        String left = ifc.add("IFCHALFSPACESOLID({IFCPLANE({IFCAXIS2PLACEMENT3D(<0,0,2>,[-1,0,1],[1,0,1])})},.F.)");
        String right = ifc.add(
                "IFCPOLYGONALBOUNDEDHALFSPACE({IFCPLANE({IFCAXIS2PLACEMENT3D(<0,0,3>,[0,0,-1],$)})},.T.,%s,%s)",
                ORIGIN, ifc.ring(4, 0, 6, 0, 6, 1, 4, 1));
        check(
                ifc.add(
                        "IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,{IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,%s,%s)},%s)",
                        ifc.box(0, 0, 0, 6, 1, 4), left, right),
                20,
                0,
                0,
                0,
                6,
                1,
                4);
    }

    @ParameterizedTest
    @CsvSource({"UNION,12", "INTERSECTION,4", "DIFFERENCE,4"})
    void twoCubesThatShareFourPlanesAreCombined(String operator, double volume) {
        check(
                ifc.add("IFCBOOLEANRESULT(.%s.,%s,%s)", operator, ifc.box(0, 0, 0, 2, 2, 2), ifc.box(1, 0, 0, 2, 2, 2)),
                volume);
    }

    @Test
    void aFaceSetIsIndexedThroughItsPointIndex() {
        check(
                ifc.add(
                        "IFCTRIANGULATEDFACESET({IFCCARTESIANPOINTLIST3D(((9,9,9),(0,0,0),(3,0,0),(0,2,0),(0,0,1)))},$,.T.,"
                                + "((1,3,2),(1,2,4),(2,3,4),(3,1,4)),(2,3,4,5))"),
                1,
                0,
                0,
                0,
                3,
                2,
                1);
    }

    @ParameterizedTest
    @CsvSource({"IFCFACETEDBREP({IFCCLOSEDSHELL((%s))})", "IFCFACEBASEDSURFACEMODEL(({IFCCONNECTEDFACESET((%s))}))"})
    void facesThatAreWoundAnyWayGetAnInside(String item) {
        String face = "{IFCFACE(({IFCFACEOUTERBOUND({IFCPOLYLOOP((%s))},.T.)}))}";
        String faces = Stream.of(
                        "<0,0,0>,<3,0,0>,<0,2,0>",
                        "<0,0,0>,<3,0,0>,<0,0,1>",
                        "<0,2,0>,<3,0,0>,<0,0,1>",
                        "<0,0,0>,<0,2,0>,<0,0,1>")
                .map(face::formatted)
                .collect(Collectors.joining(","));
        check(ifc.add(item, faces), 1);
    }

    @Test
    void aMappedItemIsMirroredAndStretched() {
        check(
                ifc.add(
                        "IFCMAPPEDITEM({IFCREPRESENTATIONMAP(%s,%s)},{IFCCARTESIANTRANSFORMATIONOPERATOR3DNONUNIFORM([-1,0,0],[0,1,0],<0,0,5>,2,[0,0,1],3,$)})",
                        ifc.axes(1, 0, 0), ifc.body(ifc.box(0, 0, 0, 1, 1, 1))),
                12,
                -4,
                0,
                5,
                -2,
                3,
                7);
    }

    private String circle(String placement, double radius, String point) {
        String vertex = ifc.add("IFCVERTEXPOINT(%s)", point);
        return ifc.add(
                "IFCEDGECURVE(%s,%s,{IFCCIRCLE({IFCAXIS2PLACEMENT3D(%s)},%s)},.T.)", vertex, vertex, placement, radius);
    }

    private static String along(String edge, boolean forwards) {
        return "{IFCORIENTEDEDGE(*,*," + edge + (forwards ? ",.T.)}" : ",.F.)}");
    }

    private static String bound(String... edges) {
        return "{IFCFACEBOUND({IFCEDGELOOP((" + String.join(",", edges) + "))},.T.)}";
    }

    private String face(String surface, String... bounds) {
        return ifc.add("IFCADVANCEDFACE((%s),{%s},.T.)", String.join(",", bounds), surface);
    }

    private String flat(String edge, boolean forwards) {
        return face("IFCPLANE(" + ORIGIN + ")", bound(along(edge, forwards)));
    }

    private String brep(String... faces) {
        return ifc.add("IFCADVANCEDBREP({IFCCLOSEDSHELL((%s))})", String.join(",", faces));
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void anAdvancedCylinderClosesWithASeamOrWithout(boolean seamed) {
        String bottom = circle("<0,0,0>,$,$", 1, "<1,0,0>");
        String top = circle("<0,0,5>,$,$", 1, seamed ? "<1,0,5>" : "<0,1,5>");
        String seam = ifc.add("IFCEDGE({IFCVERTEXPOINT(<1,0,0>)},{IFCVERTEXPOINT(<1,0,5>)})");
        String surface = "IFCCYLINDRICALSURFACE(" + ORIGIN + ",1)";
        String side = seamed
                ? face(surface, bound(along(bottom, true), along(seam, true), along(top, false), along(seam, false)))
                : face(surface, bound(along(bottom, true)), bound(along(top, false)));
        check(brep(side, flat(bottom, false), flat(top, true)), 5 * PI, -1, -1, 0, 1, 1, 5);
    }

    @Test
    void aDomeIsTheHalfOfItsSphereOnTheLeftOfItsRim() {
        String rim = circle("<0,0,0>,$,$", 1, "<1,0,0>");
        check(
                brep(face("IFCSPHERICALSURFACE(" + ORIGIN + ",1)", bound(along(rim, true))), flat(rim, false)),
                2 * PI / 3,
                -1,
                -1,
                0,
                1,
                1,
                1);
    }

    @Test
    void anElbowIsTheQuarterOfItsTorusBetweenItsEnds() {
        String start = circle("<2,0,0>,[0,1,0],[1,0,0]", 0.5, "<2.5,0,0>");
        String end = circle("<0,2,0>,[-1,0,0],[0,1,0]", 0.5, "<0,2.5,0>");
        String side =
                face("IFCTOROIDALSURFACE(" + ORIGIN + ",2,0.5)", bound(along(start, true)), bound(along(end, false)));
        check(brep(side, flat(start, false), flat(end, true)), PI * 0.25 * PI, 0, 0, -0.5, 2.5, 2.5, 0.5);
    }

    @Test
    void aSplineFaceBulgesAsItsControlPointsSay() {
        String rim = "{IFCFACEBOUND({IFCPOLYLOOP((<0,0,0>,<2,0,0>,<2,2,0>,<0,2,0>))},.%s.)}";
        String cushion = face(
                "IFCBSPLINESURFACEWITHKNOTS(2,2,((<0,0,0>,<0,1,0>,<0,2,0>),(<1,0,0>,<1,1,1.8>,<1,2,0>),(<2,0,0>,<2,1,0>,<2,2,0>)),"
                        + ".UNSPECIFIED.,.F.,.F.,.F.,(3,3),(3,3),(0,1),(0,1),.UNSPECIFIED.)",
                rim.formatted("T"));
        check(brep(cushion, face("IFCPLANE(" + ORIGIN + ")", rim.formatted("F"))), 0.8, 0, 0, 0, 2, 2, 0.45);
    }
}
