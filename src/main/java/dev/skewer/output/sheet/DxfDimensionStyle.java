package dev.skewer.output.sheet;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Unit;
import java.io.IOException;

/**
 * The style by which a CAD program draws a dimension again as the sheet has it, and with the same number.
 *
 * @param millimetre of paper, in the file's units
 * @param metres in one of the file's units
 */
record DxfDimensionStyle(LengthUnit unit, double millimetre, double metres) {
    private static final int DECIMAL = 2;
    private static final int ARCHITECTURAL = 4;

    /** A drawing into which this one is inserted keeps its own style of the same name, so the name tells all that varies. */
    String name() {
        return "Skewer " + Decimals.upTo(1000 * millimetre * metres, 3) + " " + unit.symbol();
    }

    void writeTo(DxfTags tags, String textStyle) throws IOException {
        boolean feet = unit == LengthUnit.FEET;
        tags.put(70, 0, 40, Digits.of(millimetre, 12), 41, 2 * Math.sqrt(2) * Figure.Dimension.TICK);
        tags.put(42, Figure.Dimension.GAP, 44, Figure.Dimension.OVERSHOOT, 46, Figure.Dimension.OVERSHOOT);
        tags.put(73, 0, 74, 0, 77, 1); // The number runs along the line, above it.
        tags.put(78, feet ? 1 : 0); // No zero is dropped.
        tags.put(140, Figure.Dimension.TEXT * Lettering.CAPITALS, 142, Figure.Dimension.TICK);
        tags.put(144, Digits.of(metres / (feet ? Unit.INCH.factor() : unit.metres()), 12));
        tags.put(147, 1, 172, 1); // The gap under the number; the line is drawn however short.
        tags.put(271, feet ? 4 : Figure.Dimension.decimalsIn(unit), 276, 2); // Sixteenths, not stacked.
        tags.put(277, feet ? ARCHITECTURAL : DECIMAL, 278, (int) '.');
        tags.put(279, 2, 340, textStyle, 371, 13, 372, 13); // A number moves without its line.
    }
}
