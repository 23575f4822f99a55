package dev.skewer.output.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DxfTextStyleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Büro 12 m² 3×4 45° ≥ | Standard
            Склад – 2…           | lc_opengost-ar
            Dvůr                 | lc_opengost-ar
            İşçi                 | amiri-regular
            倉庫 12 m²           | azomix
            """)
    void aLineGetsTheStyleWhoseLibreCadFontHasItsLetters(String text, String style) {
        assertThat(DxfTextStyle.of(text).title).isEqualTo(style);
    }
}
