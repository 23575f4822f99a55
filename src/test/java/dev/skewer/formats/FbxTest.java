package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FbxTest extends ModelTest {
    private final Fbx fbx = new Fbx();
    private final long triangle = fbx.triangle();

    private Loaded open(Fbx.Encoding encoding) throws IOException {
        return open(write("m.fbx", fbx.bytes(encoding)));
    }

    @ParameterizedTest
    @EnumSource
    void aGeometricTransformMovesOnlyItsOwnMesh(Fbx.Encoding encoding) throws IOException {
        long table = fbx.node(
                "Table",
                0,
                triangle,
                "Lcl Translation=10,0,0",
                "GeometricTranslation=0,3,0",
                "GeometricRotation=0,0,90",
                "GeometricScaling=2,1,1");
        fbx.node("Küche", table, triangle, "Lcl Translation=0,0,5");
        fbx.node("On a flat one", fbx.node("Flat", 0, triangle, "GeometricScaling=0,1,1"), triangle);
        fbx.node("On a dummy", fbx.node("Dummy", 0, 0, "GeometricTranslation=9,9,9"), triangle);
        Loaded loaded = open(encoding);
        assertCorners(part(loaded, "Table"), 10, 3, 0, 10, 5, 0, 9, 3, 0);
        assertCorners(part(loaded, "Küche"), 10, 0, 5, 11, 0, 5, 10, 1, 5);
        assertCorners(part(loaded, "On a flat one"), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertCorners(part(loaded, "On a dummy"), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(meshOf(part(loaded, "Küche"))).isSameAs(meshOf(part(loaded, "Table")));
    }

    /** Against the product of matrices in Autodesk's manual, written out in full. */
    @Test
    void pivotsOffsetsAndRotationOrdersFollowTheManual() throws IOException {
        Random random = new Random(1);
        List<Long> ids = new ArrayList<>(List.of(0L));
        List<Matrix4d> worlds = new ArrayList<>(List.of(new Matrix4d()));
        for (int i = 1; i <= 36; i++) {
            List<String> properties = new ArrayList<>(List.of("RotationOrder=" + i % 6));
            Function<String, Vector3d> given = name -> {
                double range = name.endsWith("Rotation") ? 180 : 2;
                double[] v = random.doubles(3, -range, range)
                        .map(x -> Math.floor(8 * x) / 8 + 0.0625)
                        .toArray();
                properties.add(name + "=" + v[0] + "," + v[1] + "," + v[2]);
                return new Vector3d(v);
            };
            Vector3d turnPivot = given.apply("RotationPivot");
            Vector3d scalePivot = given.apply("ScalingPivot");
            int parent = random.nextInt(i);
            worlds.add(new Matrix4d(worlds.get(parent))
                    .translate(given.apply("Lcl Translation"))
                    .translate(given.apply("RotationOffset"))
                    .translate(turnPivot)
                    .mul(turn(given.apply("PreRotation"), 0))
                    .mul(turn(given.apply("Lcl Rotation"), i % 6))
                    .mul(turn(given.apply("PostRotation"), 0).invert())
                    .translate(turnPivot.negate())
                    .translate(given.apply("ScalingOffset"))
                    .translate(scalePivot)
                    .scale(given.apply("Lcl Scaling"))
                    .translate(scalePivot.negate()));
            ids.add(fbx.node("n" + i, ids.get(parent), triangle, properties.toArray(String[]::new)));
        }
        Loaded loaded = open(Fbx.Encoding.BINARY_7500);
        for (int i = 1; i < ids.size(); i++) {
            Matrix4d found =
                    new Matrix4d().set(part(loaded, "n" + i).worldFromLocal().toColumnMajor());
            assertThat(found.equals(worlds.get(i), 1e-6)).as("node %d", i).isTrue();
        }
    }

    private static Matrix4d turn(Vector3d degrees, int order) {
        int[][] lastTurnFirst = {{2, 1, 0}, {1, 2, 0}, {0, 2, 1}, {2, 0, 1}, {1, 0, 2}, {0, 1, 2}};
        Matrix4d turn = new Matrix4d();
        for (int axis : lastTurnFirst[order]) {
            turn.rotate(Math.toRadians(degrees.get(axis)), new Vector3d().setComponent(axis, 1));
        }
        return turn;
    }

    @Test
    void preAndPostRotationCountOnlyWhileRotationIsActive() throws IOException {
        fbx.defaults("RotationActive=0");
        fbx.node("Active", 0, triangle, "RotationActive=1", "PostRotation=0,0,90");
        fbx.node("Idle", 0, triangle, "PreRotation=90,0,0", "PostRotation=0,0,90");
        Loaded loaded = open(Fbx.Encoding.TEXT);
        assertCorners(part(loaded, "Active"), 0, 0, 0, 0, -1, 0, 1, 0, 0);
        assertCorners(part(loaded, "Idle"), 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    @Test
    void inheritTypeSaysHowTheParentsScaleActs() throws IOException {
        fbx.defaults("InheritType=0");
        long parent = fbx.node("Parent", fbx.node("Top", 0, 0, "Lcl Scaling=10,10,10"), 0, "Lcl Scaling=4,2,1");
        fbx.node("RrSs", parent, triangle, "Lcl Translation=1,0,0", "Lcl Rotation=0,0,90");
        fbx.node("RSrs", parent, triangle, "Lcl Translation=1,0,0", "Lcl Rotation=0,0,90", "InheritType=1");
        long joint = fbx.node("Rrs", parent, triangle, "Lcl Translation=1,0,0", "Lcl Rotation=0,0,90", "InheritType=2");
        fbx.node("Next joint", joint, triangle, "Lcl Translation=1,0,0", "InheritType=2");
        Loaded loaded = open(Fbx.Encoding.BINARY_7400);
        assertCorners(part(loaded, "RrSs"), 40, 0, 0, 40, 40, 0, 20, 0, 0);
        assertCorners(part(loaded, "RSrs"), 40, 0, 0, 40, 20, 0, 0, 0, 0);
        assertCorners(part(loaded, "Rrs"), 40, 0, 0, 40, 10, 0, 30, 0, 0);
        assertCorners(part(loaded, "Next joint"), 40, 10, 0, 40, 20, 0, 30, 10, 0);
    }

    @Test
    void hidingPassesDownUnlessAChildDeclines() throws IOException {
        long hidden = fbx.node("Hidden", 0, triangle, "Visibility=0.0");
        fbx.node("Follows", hidden, triangle);
        fbx.node("Declines", hidden, triangle, "Visibility Inheritance=0", "Lcl Translation=0,0,2");
        Loaded loaded = open(Fbx.Encoding.TEXT);
        assertThat(parts(loaded.scene()))
                .hasSize(3)
                .filteredOn(Placed::shown)
                .extracting(Placed::name)
                .containsExactly("Declines");
        Loaded whole = open("s.json", sceneOf("{\"name\": \"All\", \"shape\": \"model\", \"source\": \"m.fbx\"}"));
        assertCorners(part(whole, "All"), 0, 0, 2, 1, 0, 2, 0, 1, 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY_7400"})
    void bonesAndBlendShapesPlaceTheVertices(Fbx.Encoding encoding) throws IOException {
        // The faces have a material each, so Assimp hands them over as two meshes.
        long square =
                fbx.geometry(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, new int[] {0, 1, ~2, 3, 2, ~1}, 0, 1);
        long flag = fbx.node("Flag", 0, square, "Lcl Scaling=5,5,5", "GeometricTranslation=100,0,0");
        fbx.material(flag, "DiffuseColor=1,0,0");
        fbx.material(flag, "DiffuseColor=0,0,1");
        long hip = fbx.node("Bone", 0, 0);
        long neck = fbx.node("Bone", hip, 0, "Lcl Translation=0,1,2");
        long skin = fbx.skin(square);
        fbx.cluster(skin, hip, Transform.IDENTITY, new int[] {0, 1, 3}, 1, 1, 0.25);
        fbx.cluster(skin, neck, Transform.translation(new Vec3(0, -1, 0)), new int[] {2, 3}, 1, 0.25);
        fbx.blendShape(square, 50, 1, 4, 0, 0);
        Loaded loaded = open(encoding);
        assertCorners(part(loaded, "Flag"), 100, 0, 0, 103, 0, 0, 100, 1, 2, 101, 1, 1, 100, 1, 2, 103, 0, 0);
        assertThat(loaded.warnings()).isEmpty();
    }

    @Test
    void objectsOfASceneFromVersion1StayWhereTheyWere() throws IOException {
        write("offsets.fbx", resource("version-1/offsets.fbx"));
        Loaded loaded = open(write("offsets.json", resource("version-1/offsets.skewer.json")));
        assertThat(loaded.warnings()).isEmpty();
        assertCorners(part(loaded, "Table"), 10, 3, 0, 11, 3, 0, 10, 4, 0);
        assertCorners(part(loaded, "Lamp"), 10, 3, 5, 10, 4, 5, 9, 3, 5);
        assertCorners(part(loaded, "Flag"), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertCorners(part(loaded, "Spare"), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(parts(loaded.scene())).allMatch(Placed::shown);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY_7400"})
    void theDeclaredUnitAndAxisAreReportedAndNotApplied(Fbx.Encoding encoding) throws IOException {
        fbx.settings("UpAxis=2", "FrontAxis=1", "FrontAxisSign=-1", "UnitScaleFactor=2.53999996185303")
                .node("Panel", 0, triangle);
        ParsedModel model = model(write("m.fbx", fbx.bytes(encoding)));
        assertThat(model.declaredSpace()).contains(new ModelSpace(0.0254, Axis.Z));
        assertThat(area(model.whole())).isEqualTo(new Vec3(0, 0, 0.5));
    }

    @Test
    void version6IsRefusedWithTheVersionsThatOpen() throws IOException {
        byte[] binary = fbx.bytes(Fbx.Encoding.BINARY_7400);
        ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).putInt(23, 6100);
        String text = new String(fbx.bytes(Fbx.Encoding.TEXT), UTF_8)
                .replace("7400", "6100")
                .replace("7.4.0", "6.1.0");
        assertThat(List.of(refusal(write("m.fbx", binary)), refusal("m.fbx", text)))
                .allMatch(message -> message.startsWith("this is FBX 6.1, and Skewer opens FBX 7.1 to 7.7"));
    }
}
