package dev.skewer.io.csv;

import dev.skewer.geometry.Axis;
import dev.skewer.io.text.Anchor;
import dev.skewer.io.text.ReadOptions;
import dev.skewer.io.text.Warnings;
import dev.skewer.units.Unit;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a box list leaves open: its unit, its up axis, and which point of a box a position is. */
final class ListGuess {
    private ListGuess() {}

    /**
     * A list with the standard columns is taken at its word. One with a length comes from packing or storage software,
     * which mostly has Z up and starts its first box at a corner.
     */
    static ReadOptions of(Header header, List<TableRow> sample) {
        Columns columns = header.columns();
        Unit unit = header.unitAbove().map(Unit.LENGTHS::get).orElse(Unit.METRE);
        if (!columns.has(ColumnRole.LENGTH) || !columns.hasPositions()) {
            return ReadOptions.of(unit, Axis.Y, Anchor.CENTRE);
        }
        Function<ColumnRole, Stream<String>> cells =
                role -> sample.stream().map(row -> DelimitedRows.trimmed(columns.cell(row, role)));
        Predicate<ColumnRole> varies = role -> cells.apply(role).distinct().count() > 1;
        Predicate<ColumnRole> reachesZero = role -> cells.apply(role).anyMatch(cell -> cell.matches("0+([.,]0*)?"));
        // Boxes in a row with one Y are stacked along Z only if a Z is the height of one of them.
        boolean stackedAlongZ = cells.apply(ColumnRole.Z)
                .anyMatch(z -> cells.apply(ColumnRole.HEIGHT).anyMatch(z::equals));
        Axis up = !varies.test(ColumnRole.Y) && varies.test(ColumnRole.Z) && !stackedAlongZ ? Axis.Y : Axis.Z;
        Anchor anchor = ColumnRole.POSITION.stream().allMatch(reachesZero)
                ? Anchor.CORNER
                : reachesZero.test(up == Axis.Z ? ColumnRole.Z : ColumnRole.Y) ? Anchor.BASE : Anchor.CENTRE;
        return ReadOptions.of(unit, up, anchor);
    }

    static void warnOfDoubts(Header header, ReadOptions options, Warnings warnings) {
        Columns columns = header.columns();
        List<String> units = columns.lengthUnits();
        if (options.unit().isEmpty() && units.contains("")) {
            if (units.stream().anyMatch(unit -> Unit.LENGTHS.getOrDefault(unit, Unit.METRE) != Unit.METRE)) {
                warnings.add("only some columns name a unit; the others are read as metres");
            }
            header.unitAbove()
                    .filter(unit -> Unit.LENGTHS.get(unit) != Unit.METRE)
                    .ifPresent(unit -> warnings.add("a title mentions " + unit
                            + ", but lengths whose column names no unit are read as metres; if they are not, give --unit "
                            + unit));
        }
        if (columns.has(ColumnRole.LENGTH) && columns.hasPositions()) {
            if (options.up().isEmpty()) {
                warnings.add(
                        "Y is taken to be up, though lists with a length often have Z up; say which with --up y or --up z");
            }
            if (options.anchor().isEmpty()) {
                warnings.add(
                        "positions are taken to be centres; say what they are with --anchor centre, base or corner");
            }
        }
        if (columns.ignoresQuantities()) {
            warnings.add("each row is one object, since the list has positions; its quantity is kept as a note");
        }
    }
}
