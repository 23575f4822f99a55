package dev.skewer.formats.table;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Numbers;
import java.util.regex.Pattern;

/**
 * Reads the numbers of one sheet, whose decimal mark may be a point or a comma. {@code 1,250} can be 1.25 or 1250; the
 * sheet's other numbers decide, and if they do not, it is refused.
 */
public final class CellNumbers {
    private static final Pattern ANY_NUMBER = Pattern.compile("[-+]?[\\d., '’]*\\d([eE][-+]?\\d+)?");
    private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}(?:([., '’])\\d{3})(?:\\1\\d{3})*(?:(?!\\1)[.,]\\d*)?");

    private final char separator;
    private boolean decimalPoint;
    private boolean decimalComma;

    public CellNumbers(char separator) {
        this.separator = separator;
    }

    /** Takes note of which decimal mark {@code cell} shows the sheet to use, if it does. */
    public void observe(String cell) {
        char mark = decimalMarkOf(cell);
        if (mark == 0 || (mark == '.' ? decimalPoint : decimalComma)) {
            return;
        }
        String text = plain(cell);
        if (ANY_NUMBER.matcher(text).matches() && !ONE_GROUP.matcher(text).matches()) {
            decimalPoint |= mark == '.';
            decimalComma |= mark == ',';
        }
    }

    /** For a stream, whose cells cannot all be observed first. */
    public double observeAndRead(String cell) {
        if (decimalPoint && isOrdinary(cell)) {
            return Numbers.parse(cell);
        }
        observe(cell);
        return read(cell);
    }

    public double read(String cell) {
        if (isOrdinary(cell)) {
            return Numbers.parse(cell);
        }
        String text = plain(cell);
        char mark = ONE_GROUP.matcher(text).matches() ? sheetMark(text) : decimalMarkOf(text);
        String digits = GROUPED.matcher(text).matches() ? text.replaceAll(mark == ',' ? "[. '’]" : "[, '’]", "") : text;
        try {
            return Numbers.parse(digits.replace(',', '.'));
        } catch (IllegalArgumentException e) {
            throw new UserError(Messages.quote(cell) + " is not a finite number");
        }
    }

    /** Nearly every cell is this: digits, perhaps with a sign and a point that can only be the decimal mark. */
    private boolean isOrdinary(String cell) {
        int point = cell.indexOf('.');
        for (int i = 0; i < cell.length(); i++) {
            char letter = cell.charAt(i);
            if ((letter < '0' || letter > '9') && letter != '-' && i != point) {
                return false;
            }
        }
        return point < 0 || point != cell.length() - 4 || (decimalPoint && !decimalComma);
    }

    private char sheetMark(String text) {
        if (decimalPoint != decimalComma) {
            return decimalPoint ? '.' : ',';
        }
        if (text.contains(".") && !decimalComma && separator != ';') {
            return '.';
        }
        String thousands = text.replaceAll("[.,]", "");
        throw new UserError(Messages.quote(text) + " is ambiguous: it could be " + text.replace(',', '.') + " or "
                + thousands + "; write " + text + "0 or " + thousands);
    }

    /** The last mark is the decimal one unless it is repeated, and then the other one is; 0 if there is none. */
    private static char decimalMarkOf(String text) {
        int last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
        if (last < 0) {
            return 0;
        }
        char mark = text.charAt(last);
        return text.indexOf(mark) == last ? mark : mark == '.' ? ',' : '.';
    }

    /** With an ordinary minus and ordinary spaces, and without what marks a number as text or as negative in accounts. */
    private static String plain(String cell) {
        String text = DelimitedRows.trimmed(cell)
                .replace('−', '-')
                .replace('–', '-')
                .replace('\u00a0', ' ')
                .replace('\u202f', ' ');
        if (text.startsWith("(") && text.endsWith(")")) {
            return "-" + text.substring(1, text.length() - 1);
        }
        return text.startsWith("'") ? text.substring(1) : text;
    }
}
