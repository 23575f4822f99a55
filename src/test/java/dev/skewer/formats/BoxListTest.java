package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Appearance;
import dev.skewer.model.Flags;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.UserData;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoxListTest extends FileTest {
    private static final String HEADER = "name,x,y,z,width,height,depth";

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "\nRack,1250.5,2,-3,2.7,4,1.1",
                "name;x;y;z;width;height;depth\r\nRack;1250,5;2;-3;2,7;4;1,1\r\n",
                "name\tx\ty\tz\twidth\theight\tdepth\rRack\t1.250,5\t2\t−3\t2,7\t4\t1,1\r",
                HEADER + "\n\"Rack\",\"1,250.5\",2,-3,2.7,4,1.1",
                HEADER + "\nRack,\"1 250,5\",2,(3),\"2,7\",4,\"1,1\"",
                "sep=;\nHall 2; racks\n;;\n Depth ; HEIGHT;Width;Z;Y;X;Name;\n\n 1,1 ;4;2,7;-3;2;1250,5; Rack ;\n;;;;;;\n",
                "\"name\";\"x\";\"y\";\"z\";\"width\";\"height\";\"depth\"\n-;m;m;m;[mm];m;cm\nRack;1250,5;2;-3;2700;4;110\nTotal;1250,5;2;-3;2700;4;110",
                "name,x (mm),y [cm],z_m,Width in mm,height (m),depth(mm)\nRack,1250500,200,-3,2700,4,1100",
                "name;x (mm);y;z;width (mm);height;depth\nRack;1.250.500;2;-3;2.700;4;110 cm",
                "```csv\n" + HEADER + "\nRack,1250.5,2,-3,2.7,4,1.1\n```\n",
                HEADER + "\n# aisle 1\nRack,1.2505e3,+2,-3,2.700,4,1.1\n" + HEADER + "\nTotal,,,,,,\n"
            })
    void readsTheSameRackHoweverItIsSaved(String text) throws IOException {
        Scene scene = open("list.csv", text).scene();

        assertThat(scene.objects().size()).isEqualTo(1);
        SceneObject rack = scene.objects().get("rack").object();
        assertThat(rack.name()).isEqualTo("Rack");
        assertThat(rack.placement().position()).isEqualTo(new Vec3(1250.5, 2, -3));
        assertThat(rack.form()).isEqualTo(SolidKind.BOX.sized(new Vec3(2.7, 4, 1.1)));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void readsTheEncodingsThatSpreadsheetsSave(String charset, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "") + HEADER + ",yaw (°)\nKüche,0,0,0,1,1,1,30";

        SceneObject box = open(write("l.csv", text.getBytes(Charset.forName(charset))))
                .scene()
                .objects()
                .get("küche")
                .object();

        assertThat(box.placement().trs().rotation()).isEqualTo(new Vec3(0, 30, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252,Kiste „groß“,Rohr Ø½",
        "windows-1251,Коробка большая,Поддон деревянный",
        "Shift_JIS,パレット,倉庫の棚"
    })
    void aListInTheSystemsCodePageKeepsItsNames(String charset, String one, String other) throws IOException {
        String text = "name;length;width;height\r\n" + one + ";1;1;1\r\n" + other + ";2;1;1\r\n";

        Loaded loaded = open(write("l.csv", text.getBytes(Charset.forName(charset))));

        assertThat(loaded.scene().objects().all()).extracting(Placed::name).containsExactly(one, other);
        assertThat(loaded.warnings()).singleElement().asString().contains(charset);
    }

    @Test
    void wideTextWithNoMarkIsRefusedWithItsRemedy() throws IOException {
        byte[] text = (HEADER + "\nRack,0,0,0,1,1,1").getBytes(Charset.forName("UTF-16BE"));

        assertThat(refusal(write("l.csv", text))).contains("save it as UTF-8");
    }

    @Test
    void parentsMayComeLaterAndOtherColumnsBecomeNotes() throws IOException {
        Scene scene = open(
                        "l.csv",
                        HEADER
                                + ",Parent,Shape,Colour,Supplier\nBall,1,0,0,1,1,1,Set,Sphere,ff8800,\"Smith, Jones\"\nSet,10,0,0,,,,,group")
                .scene();

        Placed ball = scene.objects().get("ball");
        assertThat(ball.worldFromLocal().origin()).isEqualTo(new Vec3(11, 0, 0));
        assertThat(ball.object().form().word()).isEqualTo("sphere");
        assertThat(ball.object().color().hex()).isEqualTo("#ff8800");
        assertThat(ball.object().notes()).isEqualTo(Map.of("Supplier", "Smith, Jones"));
    }

    @Test
    void saysWhenOnlySomeColumnsHaveAUnit() throws IOException {
        assertThat(open("l.csv", "name,x,y,z,width (mm),height (mm),depth (mm)\na,5,0,0,1,1,1")
                        .warnings())
                .containsExactly("only some lengths name a unit; the others are read as metres");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,x,y,z,width,height/a,0,0,0,1,1                    | line 1: the header lacks the column depth
            name,x,y,z,width,height,depth                          | no rows under the header
            name,x,y,z,width,height,depth/a,0,0,0,1,tall,1         | line 2, column height: "tall" is not a finite number
            name,x,y,z,width,height,depth/a,0,0,0,1,NaN,1          | line 2, column height
            name,x,y,z,width,height,depth/a,0,0,0,1,1,1/b,0,0      | line 3, column width: a number is missing
            name,x,y,z,width,height,depth/a,0,0,0,1,1,1/Pall       | line 3, column width: a number is missing
            name,x,y,z,width,height,depth/a,0,0,0,1,5,1,1          | line 2: the row has 8 cells
            name;x;y;z;width;height;depth/a;1,250;0;0;1;1;1        | "1,250" is ambiguous
            name;x;y;z;width;height;depth/a;1.250;0;0;1;1;1        | "1.250" is ambiguous
            name,x,y,z,width (cubits),height,depth/a,0,0,0,1,1,1   | unknown unit "cubits"
            name,x,X,y,z,width,height,depth/a,0,0,0,0,1,1,1        | two columns both mean x
            id,x,y,z,width,height,depth/a,0,0,0,1,1,1/a,0,0,0,1,1,1 | line 3: duplicate id
            name,x,y,z,width,height,depth,parent/a,0,0,0,1,1,1,b   | line 2: the parent "b" is no row's id or name
            id,x,y,z,width,height,depth,parent/a,0,0,0,1,1,1,b/b,0,0,0,1,1,1,a | cycle
            x,y,z,width,height,depth,name/0,0,0,1,1,1,"a/1,0,0,1,1,1,b | a quotation mark is not closed
            """)
    void aBadListIsRefusedWithPlaceAndCause(String rows, String message) throws IOException {
        assertThat(refusal("l.csv", rows.replace('/', '\n'))).contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "'=1+1",
                "'plain",
                "-5",
                "@home",
                "a,b;\"c\"",
                "two\nlines",
                "Küche ❤",
                " padded ",
                "# one",
                "tail ",
                "' x '",
                "'",
                "it's '",
                "\ttab"
            })
    void textComesBackAsItWasAndIsNeverAFormula(String text) throws IOException {
        SceneObject object = SceneObject.of(text, SolidKind.BOX.sized(Vec3.ONE));
        SceneObject noted = new SceneObject(
                text,
                text,
                object.form(),
                object.placement(),
                Appearance.DEFAULT,
                new Flags(false, true),
                new UserData(Map.of("Note", text), object.extras()));
        Scene scene = Scene.of(Scene.EMPTY.objects().add(noted, null));
        Path file = folder.resolve("out.csv");

        SceneFiles.export(scene, file, null, Progress.NONE);

        assertThat(open(file).scene()).isEqualTo(scene);
        assertThat(Files.readString(file)).doesNotContainPattern("(?m)(^|,)\"?[=+@\t-]");
    }
}
