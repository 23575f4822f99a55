package dev.skewer.output.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 3, 0",
        "-0.0004, 3, 0",
        "-0.05, 3, -0.05",
        "1200, 2, 1200",
        "9.9996, 3, 10",
        "1.00204, 4, 1.002",
        "2.6, 0, 3",
        "5e12, 6, 5000000000000"
    })
    void hasNoExponentAndNoTrailingZeros(double value, int places, String text) {
        assertThat(Digits.of(value, places)).isEqualTo(text);
    }
}
