package dev.skewer.cli;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Rows in aligned columns. It can be printed in instalments, and then a column only ever widens. */
final class Table {
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private final boolean[] rightAligned;
    private final int[] widths;
    private final List<List<String>> waiting = new ArrayList<>();

    /** A title that begins with {@code >} heads a column of numbers. If all titles are empty, there is no header. */
    Table(List<String> titles) {
        rightAligned = new boolean[titles.size()];
        widths = new int[titles.size()];
        for (int i = 0; i < titles.size(); i++) {
            rightAligned[i] = titles.get(i).startsWith(">");
        }
        if (!String.join("", titles).isEmpty()) {
            add(titles.stream().map(title -> title.replace(">", "")).toList());
        }
    }

    void add(List<String> cells) {
        List<String> row = cells.stream().map(Table::oneLine).toList();
        for (int i = 0; i < row.size(); i++) {
            widths[i] = Math.max(widths[i], row.get(i).length());
        }
        waiting.add(row);
    }

    /** Prints the rows added since the last call. */
    void print(Console console) throws IOException {
        for (List<String> row : waiting) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(rightAligned[i] ? padding + row.get(i) : row.get(i) + padding)
                        .append("  ");
            }
            console.line(line.toString().stripTrailing());
        }
        waiting.clear();
    }

    /** A name from a file can neither break a row nor send the terminal an escape. */
    static String oneLine(String text) {
        return LINE_BREAKS.matcher(text).replaceAll(" ");
    }

    /** Metres to a tenth of a millimetre; more closely for what is smaller than a millimetre. */
    static String length(double metres) {
        boolean tiny = Math.abs(metres) < 1e-3 && Math.abs(metres) >= 1e-8;
        return tiny ? new BigDecimal(metres, new MathContext(3)).toPlainString() : fixed(metres, 4);
    }

    static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : value < 0 ? "-infinity" : "infinity";
    }

    static String point(Vec3 point) {
        return "(" + length(point.x()) + ", " + length(point.y()) + ", " + length(point.z()) + ")";
    }

    /** Six decimals at most, unless the number is so small that it needs an exponent. */
    static String significant(double value) {
        if (value != 0 && Math.abs(value) < 1e-4) {
            return new BigDecimal(value, new MathContext(3)).toString();
        }
        return fixed(value, 6).replaceFirst("\\.?0+$", "");
    }

    static String ray(Ray ray) {
        return "from " + point(ray.origin()) + " along " + direction(ray.direction());
    }

    private static String direction(Vec3 direction) {
        return "(" + fixed(direction.x(), 6) + ", " + fixed(direction.y(), 6) + ", " + fixed(direction.z(), 6) + ")";
    }
}
