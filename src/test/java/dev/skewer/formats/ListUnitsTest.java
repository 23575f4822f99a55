package dev.skewer.formats;

import static dev.skewer.model.Layouts.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.lists.BoxList;
import dev.skewer.formats.lists.NumberRows;
import dev.skewer.formats.text.Anchor;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a list gives its unit, and in which people type a length. */
class ListUnitsTest extends FileTest {
    private static final String HEADER = "name,length,width,height";

    /** As the editor reads it when its card is accepted unchanged. */
    private static Scene asOffered(Path file) throws IOException {
        BoxList list = SceneFiles.boxList(Source.of(file, Progress.NONE, new Warnings()), Optional.empty());
        return list.withRoles(list.roles()).read(list.likelyOptions());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "All dimensions in mm\n" + HEADER + "\nBin,600,400,250",
                "Packing list (cm),,,\n" + HEADER + "\nBin,60,40,25",
                "\"Sizes in centimeters unless noted, weights in kg\"\n" + HEADER + "\nBin,60,400 mm,25",
                "Units:,mm\nOrder 12 - goods in\n" + HEADER + "\nBin,600,400,250",
                "Hall 12 m x 30 m (in stock)\nTolerance (mm):,5\n" + HEADER + "\nBin,0.6,0.4,0.25",
                HEADER + "\nBin,600,400,250\nAll dimensions in mm",
                HEADER + "\nPipes (mm),,,\nBin,0.6,0.4,0.25",
                HEADER + ",Weight,Qty\nUnit,cm,[CM],mm.,kg,pcs\nBin,60,40,250,3,1",
                HEADER + ",Unit\nBin,60,40,25,CM",
                "UOM," + HEADER + "\nmillimetre,Bin,600,400,250",
                HEADER + ",Length Unit,Weight,Weight Unit\nBin,60,40,25,cm,3,kg",
                HEADER + ",height_unit,width_unit,length_unit\nBin,0.6,40,250,mm,cm,m",
                "name,length,unit,width,unit,height,unit,mass,unit\nBin,0.6,m,40,cm,250,mm,3,kg",
                "name,unit,length,unit,width,unit,height\nBin,m,0.6,cm,40,mm,250",
                "In cm\n" + HEADER + ",unit,unit width\nBin,60,40,25,pcs,12",
                "name,length (mm),width,height,unit\nBin,600,40,0.25 m,cm"
            })
    void aDeclaredUnitIsFollowedWhereverItStands(String text) throws IOException {
        Path file = write("l.csv", text);

        assertThat(open(file).scene().bounds().size()).isEqualTo(new Vec3(0.6, 0.25, 0.4));
        assertThat(asOffered(file)).isEqualTo(open(file).scene());
    }

    @Test
    void eachRowHasItsOwnUnit() throws IOException {
        assertThat(open("l.csv", HEADER + ",unit\na,10,1,1,in\nb,10,1,1,cm")
                        .scene()
                        .objects()
                        .all())
                .extracting(placed -> placed.bounds().size().x())
                .containsExactly(0.254, 0.1);
    }

    @Test
    void aTitleGivesTheUpAxisAndAUnitEachToPositionsAndSizes() throws IOException {
        Path file = write(
                "l.csv", "Z up. Positions in m; sizes in mm\nname,x,y,z,width,height,depth\na,1,2,3,500,1000,2000");

        assertThat(open(file).scene().bounds()).isEqualTo(new Bounds(new Vec3(0.75, 2.5, -3), new Vec3(1.25, 3.5, -1)));
        assertThat(asOffered(file)).isEqualTo(open(file).scene());
    }

    @Test
    void aFileOfRaysMayNameItsUnitsAndStandInACodeFence() throws IOException {
        BufferedReader text = new BufferedReader(new StringReader("```csv\nOrigin Y [cm],ox (mm)\n50,250\n```\n"));
        NumberRows rows = new NumberRows(text, List.of("ox", "oy"), new Warnings());

        assertThat(rows.next()).containsExactly(0.25, 0.5);
        assertThat(rows.next()).isNull();
    }

    @Test
    void aUnitThatIsGivenOverrulesATitle() throws IOException {
        Path file = write("l.csv", "Sizes in mm\n" + HEADER + "\na,2,2,2");

        assertThat(SceneFiles.open(file, SpreadsheetTest.options(Unit.METRE, Axis.Y, Anchor.CENTRE), Progress.NONE)
                        .scene()
                        .bounds()
                        .size())
                .isEqualTo(new Vec3(2, 2, 2));
    }

    @Test
    void aNoteNamedUnitIsNoUnitWhenItsListIsReadBack() throws IOException {
        Scene scene = open("l.csv", HEADER + ",note: unit\na,2,2,2,cm").scene();
        SceneFiles.export(scene, folder.resolve("out.csv"), null, Progress.NONE);

        assertThat(scene.objects().get("a").object().notes()).isEqualTo(Map.of("unit", "cm"));
        assertThat(open(folder.resolve("out.csv")).scene()).isEqualTo(scene);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            5' 6"         | 66
            5'-6 1/2"     | 66.5
            5 ft 6 in     | 66
            5ft. 6in.     | 66
            5 feet, 6.25 inches | 66.25
            5′ 6″         | 66
            5’–6½”        | 66.5
            5'6''         | 66
            5'6           | 66
            0'-3/4"       | 0.75
            -1' 6"        | -18
            5'            | 60
            1 1/2 ft      | 18
            29 1/2        | 29.5
            29-1/2"       | 29.5
            29½           | 29.5
            29¹⁄₂         | 29.5
            1/2           | 0.5
            ⅜ in          | 0.375
            1'250         | 1250
            """)
    void readsFeetInchesAndFractions(String cell, double inches) throws IOException {
        Scene scene = open("l.csv", "x (in)\ty\tz\twidth\theight\tdepth\n" + cell + "\t0\t0\t1\t1\t1")
                .scene();

        assertNear(scene.bounds().center(), new Vec3(inches * 0.0254, 0, 0), 1e-12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,length,width,height;a,60/80,1,1                      | line 2, column length: "60/80" could be a fraction
            name,length,width,height;a,1/0,1,1                        | line 2, column length
            name,length,width,height;a,1,n/a,1                        | line 2, column width
            name,length,width,height,unit;a,1,1,1,cm;b,1,1,1,         | line 3, column length: the row's unit is empty
            name,length,width,height,size unit;a,1,1,1,cubits         | unknown unit "cubits"
            Sizes in mm;name,length,width,height;Sizes in cm;a,1,1,1  | mentions mm and cm
            name,length,width,height;a,-,-,-                          | skipped 1 row with no size
            """)
    void aDoubtIsNamed(String rows, String message) throws IOException {
        assertThat(refusal("l.csv", rows.replace(';', '\n'))).contains(message);
    }

    @Test
    void rowsWithNoSizeAreSkippedAndCounted() throws IOException {
        Loaded loaded = open(
                "l.csv",
                HEADER + ",qty\nLamp,n/a,n/a,n/a,2\nBin,1,1,1,1\nCable,,,,50 m\nFitting,0,0,0,1\nRug,TBD,?,-,\n");

        assertThat(loaded.scene().objects().all()).extracting(Placed::name).containsExactly("Bin");
        assertThat(loaded.warnings()).singleElement().asString().contains("4 rows with no size", "line 2 \"Lamp\"");
    }
}
