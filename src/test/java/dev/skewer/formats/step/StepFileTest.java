package dev.skewer.formats.step;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import java.nio.charset.Charset;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepFileTest {
    private static Entity first(String data, Charset charset) {
        String text = "ISO-10303-21;\nHEADER;\nENDSEC;\nDATA;\n" + data + "\nENDSEC;\nEND-ISO-10303-21;";
        return StepFile.of(text.getBytes(charset), Progress.NONE)
                .all(type -> type.endsWith("A"))
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        it''s; (a) /* b */            | it's; (a) /* b */
        K\\X\\FCche                   | Küche
        gr\\S\\vn                    | grön
        \\PE\\\\S\\0                  | А
        \\X2\\04210442\\X0\\ 1        | Ст 1
        \\X2\\D83DDE00\\X0\\          | 😀
        \\X4\\0001F600\\X0\\          | 😀
        C:\\\\a\\b                    | C:\\a\\b
        Küche                         | Küche
        """)
    void stringsAreDecoded(String written, String meant) {
        assertThat(first("#1=A('" + written + "',2);", UTF_8).get(0).text()).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,Großes Wohnzimmer mit Küche", "windows-1251,Большая гостиная комната на первом этаже дома"
    })
    void anExportersOwnEncodingIsRecognised(String charset, String name) {
        assertThat(first("#1=A('" + name + "');", Charset.forName(charset))
                        .get(0)
                        .text())
                .isEqualTo(name);
    }

    @Test
    void spaceCommentsAndLetterCaseMeanNothing() {
        Entity entity = first(
                "#7 = /* ; */ ifcA\r\n( #9 , ( 1. , /* , */ -2.5E+1 ) , IfcLabel ( 'a\r\nb' ) , .t. , * );#9=B();",
                UTF_8);

        assertThat(entity.type()).isEqualTo("IFCA");
        assertThat(entity.get(0).entity().type()).isEqualTo("B");
        assertThat(entity.get(1).numbers()).containsExactly(1, -25);
        assertThat(entity.get(2).untyped().text()).isEqualTo("ab");
        assertThat(entity.get(3).word()).isEqualTo("T");
        assertThat(entity.get(4).isSet()
                        || entity.get(5).isSet()
                        || entity.get(40).isSet())
                .isFalse();
    }

    @Test
    void numbersAreRightToTheirLastPlaces() {
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            double number = random.nextGaussian() * Math.pow(10, random.nextInt(40) - 30);
            double read = first("#1=A(" + number + ");", UTF_8).get(0).number();
            assertThat(Math.abs(read - number)).isLessThanOrEqualTo(2 * Math.ulp(number));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        "#1=A(1);\\n#2=B((1);\\n#3=C();"  | line 6: a bracket
        "#1=A(1)\\n#2=B();"               | line 5: a bracket
        "#1=A('a);\\n#2=B();"             | line 5: the file is cut short
        "#1=A();\\n#1=B();"               | line 6: #1 is defined twice; the first is on line 5
        "#1=A();\\n2=B();"                | line 6
        "#99999999999=A();"               | line 5: an entity's number is beyond the limit
        """)
    void aBrokenStatementIsRefusedWithItsLine(String data, String message) {
        assertThatThrownBy(() -> first(data.replace("\\n", "\n"), UTF_8))
                .isInstanceOf(BrokenFile.class)
                .hasMessageStartingWith(message);
    }
}
