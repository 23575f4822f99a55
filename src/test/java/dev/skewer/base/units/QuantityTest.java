package dev.skewer.base.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.UserError;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantityTest {
    private static final Quantity METRES = Quantity.length(LengthUnit.METRES);

    static Stream<Arguments> lengths() {
        return Stream.of(
                Arguments.of("2.4m + 30cm", 2.7),
                Arguments.of("6ft 2in", 1.8796),
                Arguments.of("6' 2\"", 1.8796),
                Arguments.of("-6ft 2in", -1.8796),
                Arguments.of("2 1/2in", 0.0635),
                Arguments.of("1,5", 1.5),
                Arguments.of("3 * 2.8", 8.4),
                Arguments.of("(1 + 2) cm / 2", 0.015),
                Arguments.of("1 - 20CM - 5 mm", 0.795),
                Arguments.of("1e3", 1000),
                Arguments.of("+=50cm", 4.5),
                Arguments.of("-=1", 3),
                Arguments.of("*=2", 8),
                Arguments.of("/=8", 0.5));
    }

    @ParameterizedTest
    @MethodSource("lengths")
    void readsUnitsSumsAndChanges(String typed, double expected) {
        assertThat(METRES.parse(typed).applyAsDouble(4)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "abc", "2 furlongs", "1 +", "(1", "1/0", "/=0", "1m * 2m", "1e13", "1m 5", "1.2.3", "NaN"})
    void refusesWhatIsNoLength(String typed) {
        assertThatThrownBy(() -> METRES.parse(typed)).isInstanceOf(UserError.class);
    }

    @Test
    void aBareNumberIsInTheUnitShown() {
        assertThat(Quantity.length(LengthUnit.CENTIMETRES).parse("50 + 1m").applyAsDouble(0))
                .isEqualTo(1.5);
        assertThat(Quantity.length(LengthUnit.CENTIMETRES).parse("*=2").applyAsDouble(3))
                .isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource(LengthUnit.class)
    void whatAFieldShowsReadsBack(LengthUnit unit) {
        Quantity quantity = Quantity.length(unit);
        for (double length : new double[] {0, 0.3048, -0.1, -2.7, 0.30479999, 5_400_000.25}) {
            assertThat(quantity.parse(quantity.format(length)).applyAsDouble(9)).isCloseTo(length, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void theLocaleChangesNothing(String tag) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(METRES.parse("1,5").applyAsDouble(0)).isEqualTo(1.5);
            assertThat(METRES.parse("10 IN").applyAsDouble(0)).isEqualTo(0.254);
            assertThat(LengthUnit.METRES.format(1234.5)).isEqualTo("1234.500 m");
            assertThat(LengthUnit.FEET.format(1.8796)).isEqualTo("6' 2.00\"");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
