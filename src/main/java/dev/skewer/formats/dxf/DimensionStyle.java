package dev.skewer.formats.dxf;

import dev.skewer.base.units.Decimals;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How large a dimension's text is and how it gives its number: its style, with the dimension's own overrides. */
final class DimensionStyle {
    private static final int DIMPOST = 3;
    private static final int DIMSCALE = 40;
    private static final int DIMRND = 45;
    private static final int DIMZIN = 78;
    private static final int DIMTXT = 140;
    private static final int DIMLFAC = 144;
    private static final int DIMADEC = 179;
    private static final int DIMDEC = 271;
    private static final int DIMLUNIT = 277;
    private static final int DIMDSEP = 278;

    private static final int ENGINEERING = 3;
    private static final int ARCHITECTURAL = 4;
    private static final int NO_TRAILING_ZEROS = 8;

    private final DxfRecord dimension;
    private final Optional<DxfRecord> style;

    /** Where in the dimension the value for each of the style's codes is. */
    private final Map<Integer, Integer> overrides = new HashMap<>();

    DimensionStyle(DxfRecord dimension, DxfTables tables) {
        this.dimension = dimension;
        this.style = tables.dimensionStyle(dimension.text(3));
        for (int at = dimension.indexOf(1000, "DSTYLE", 0) + 2; dimension.codeAt(at) == 1070; at += 2) {
            overrides.put((int) dimension.numberAt(at), at + 1);
        }
    }

    /** With no style to say, it suits a dimension that is {@code size} across. */
    double textHeight(double size) {
        double scale = number(DIMSCALE, 1);
        double height = number(DIMTXT, 0) * (scale > 0 ? scale : 1);
        return height > 0 ? height : size / 30;
    }

    String length(double measured) {
        double factor = number(DIMLFAC, 1);
        double step = number(DIMRND, 0);
        double value = measured * (factor > 0 ? factor : 1);
        value = step > 0 ? step * Math.rint(value / step) : value;
        int places = places(DIMDEC, 2);
        String figure =
                switch ((int) number(DIMLUNIT, 2)) {
                    case ENGINEERING -> feetAndInches(value, (long) Math.pow(10, places), false);
                    case ARCHITECTURAL -> feetAndInches(value, 1L << places, true);
                    default -> decimal(value, places);
                };
        String around = overrides.containsKey(DIMPOST)
                ? dimension.textAt(overrides.get(DIMPOST))
                : style.map(record -> record.text(DIMPOST)).orElse("");
        return around.contains("<>") ? around.replace("<>", figure) : figure + around;
    }

    String angle(double radians) {
        return decimal(Math.toDegrees(radians), number(DIMADEC, 0) < 0 ? places(DIMDEC, 2) : places(DIMADEC, 0))
                + "%%d";
    }

    private String decimal(double value, int places) {
        String figure = ((int) number(DIMZIN, NO_TRAILING_ZEROS) & NO_TRAILING_ZEROS) != 0
                ? Decimals.upTo(value, places)
                : Decimals.fixed(value, places);
        return number(DIMDSEP, '.') == ',' ? figure.replace('.', ',') : figure;
    }

    private static String feetAndInches(double inches, long divisions, boolean fraction) {
        long all = Math.round(inches * divisions);
        long rest = all % (12 * divisions);
        long over = rest % divisions;
        long common = Long.lowestOneBit(over);
        return all / (12 * divisions) + "'-"
                + (fraction && over > 0
                        ? rest / divisions + " " + over / common + "/" + divisions / common
                        : Decimals.upTo((double) rest / divisions, 8))
                + "\"";
    }

    private int places(int code, int otherwise) {
        return (int) Math.max(0, Math.min(8, number(code, otherwise)));
    }

    private double number(int code, double otherwise) {
        Integer at = overrides.get(code);
        return at != null
                ? dimension.numberAt(at)
                : style.map(record -> record.number(code, otherwise)).orElse(otherwise);
    }
}
