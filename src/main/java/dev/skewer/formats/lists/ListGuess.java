package dev.skewer.formats.lists;

import dev.skewer.formats.table.DelimitedRows;
import dev.skewer.formats.table.TableRow;
import dev.skewer.formats.text.Anchor;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import java.util.List;
import java.util.Optional;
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
    static ReadOptions of(Header header, ListTitles titles, List<TableRow> sample) {
        Columns columns = header.columns();
        if (!columns.has(ColumnRole.LENGTH) || !columns.hasPositions()) {
            return options(titles, titles.up().orElse(Axis.Y), Anchor.CENTRE);
        }
        Function<ColumnRole, Stream<String>> cells =
                role -> sample.stream().map(row -> DelimitedRows.trimmed(columns.cell(row, role)));
        Predicate<ColumnRole> varies = role -> cells.apply(role).distinct().count() > 1;
        Predicate<ColumnRole> reachesZero = role -> cells.apply(role).anyMatch(cell -> cell.matches("0+([.,]0*)?"));
        // Boxes in a row with one Y are stacked along Z only if a Z is the height of one of them.
        boolean stackedAlongZ = cells.apply(ColumnRole.Z)
                .anyMatch(z -> cells.apply(ColumnRole.HEIGHT).anyMatch(z::equals));
        Axis up = titles.up()
                .orElse(!varies.test(ColumnRole.Y) && varies.test(ColumnRole.Z) && !stackedAlongZ ? Axis.Y : Axis.Z);
        Anchor anchor = ColumnRole.POSITION.stream().allMatch(reachesZero)
                ? Anchor.CORNER
                : reachesZero.test(up == Axis.Z ? ColumnRole.Z : ColumnRole.Y) ? Anchor.BASE : Anchor.CENTRE;
        return options(titles, up, anchor);
    }

    private static ReadOptions options(ListTitles titles, Axis up, Anchor anchor) {
        return new ReadOptions(titles.unit(), Optional.of(up), Optional.of(anchor), Optional.empty());
    }

    static void warnOfDoubts(Columns columns, ListTitles titles, ReadOptions options, Warnings warnings) {
        if (columns.has(ColumnRole.LENGTH) && columns.hasPositions()) {
            if (options.up().or(titles::up).isEmpty()) {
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
