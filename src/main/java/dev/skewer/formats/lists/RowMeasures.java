package dev.skewer.formats.lists;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.table.CellLength;
import dev.skewer.formats.table.CellNumbers;
import dev.skewer.formats.table.DelimitedRows;
import dev.skewer.formats.table.TableRow;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Limits;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads a list's cells in metres and degrees. The nearest unit holds: the cell's, its column's, its row's, the list's. */
final class RowMeasures {
    private final Columns columns;
    private final CellNumbers numbers;
    private final ListTitles titles;
    private final Optional<Unit> ofList;
    private final Map<String, String> spellings = new HashMap<>();
    private boolean assumedMetres;
    private boolean foundOtherUnit;

    RowMeasures(Header header, ListTitles titles, ReadOptions options) {
        this.columns = header.columns();
        this.numbers = new CellNumbers(header.table().separator());
        this.titles = titles;
        this.ofList = options.unit().or(() -> titles.units().isEmpty() ? Optional.empty() : titles.unit());
    }

    /** Learns the decimal mark from the row. */
    void observe(TableRow row) {
        for (ColumnRole role : ColumnRole.values()) {
            if (role.isMeasured() && columns.has(role) && columns.value(row, role) == null) {
                numbers.observe(CellLength.of(columns.cell(row, role)).number());
            }
        }
    }

    /** A list with quantities marks a thing without a size with zeros too. One with positions may hold points. */
    boolean hasSize(TableRow row) {
        char least = columns.hasPositions() ? '0' : '1';
        for (ColumnRole role : columns.size()) {
            Double value = columns.value(row, role);
            String cell = columns.cell(row, role);
            if (value != null ? value != 0 || columns.hasPositions() : cell.startsWith("=") || hasDigit(cell, least)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasDigit(String cell, char least) {
        for (int at = 0; at < cell.length(); at++) {
            char letter = cell.charAt(at);
            if ((Character.isDigit(letter) && letter >= least) || Character.getType(letter) == Character.OTHER_NUMBER) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty(TableRow row, ColumnRole role) {
        return columns.value(row, role) == null
                && DelimitedRows.trimmed(columns.cell(row, role)).isEmpty();
    }

    double read(TableRow row, ColumnRole role) {
        String cell = DelimitedRows.trimmed(columns.cell(row, role));
        CellLength typed = CellLength.of(cell);
        Double value = columns.value(row, role);
        boolean counted = role == ColumnRole.QUANTITY;
        Unit own = counted ? null : ColumnTitle.unitsFor(role).get(typed.unit());
        if (value == null
                && !cell.isEmpty()
                && (typed.number().isEmpty()
                        || cell.startsWith("#")
                        || (own == null && !counted && !typed.unit().isEmpty()))) {
            throw new UserError(Messages.quote(cell) + " is not a finite number");
        }
        double amount = value == null ? typed.amount(numbers) : value;
        if (counted) {
            return Limits.requireNumber(amount);
        }
        Unit unit = own == null ? unitOf(row, role, amount) : own;
        foundOtherUnit |= unit != Unit.METRE && ColumnRole.LENGTHS.contains(role);
        return Limits.requireNumber(unit.toBase(amount));
    }

    void warnOfDoubts(Warnings warnings) {
        if (assumedMetres && foundOtherUnit) {
            warnings.add("only some lengths name a unit; the others are read as metres");
        }
    }

    private Unit unitOf(TableRow row, ColumnRole role, double amount) {
        Unit ofColumn = ColumnTitle.unitsFor(role).get(columns.unitOf(role));
        if (ofColumn != null) {
            return ofColumn;
        }
        if (ColumnRole.ANGLES.contains(role)) {
            return Unit.DEGREE;
        }
        Optional<String> cell =
                columns.unitCell(row, role).map(text -> spellings.computeIfAbsent(text, ColumnTitle::unitIn));
        if (cell.isPresent() && !cell.get().isEmpty()) {
            return cell.map(Unit.LENGTHS::get)
                    .orElseThrow(() -> new UserError("the row has the unknown unit " + Messages.quote(cell.get())
                            + "; the units are mm, cm, m, km, in, ft and yd"));
        }
        if (ofList.isPresent() || amount == 0) {
            return ofList.orElse(Unit.METRE);
        }
        if (titles.unit().isEmpty()) {
            throw new UserError("the list mentions "
                    + Messages.listed(titles.units().stream().map(Unit::symbol).toList())
                    + "; choose the unit of lengths that name none, as with --unit "
                    + titles.units().get(0).symbol());
        }
        if (cell.isPresent()) {
            throw new UserError("the row's unit is empty; fill it in, or give --unit");
        }
        assumedMetres = true;
        return Unit.METRE;
    }
}
