package dev.skewer.query.diagnosis;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.joml.Matrix4d;

/**
 * Reads matrices and vectors as debuggers and loggers print them. Names, types, indices, addresses, brackets and suffixes are
 * skipped, and decimal commas are understood.
 */
public final class PastedNumbers {
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)\\b(nan|inf|infinity)\\b|∞|#IN[DF]|#QNAN");

    /** Addresses, indices such as {@code [3]} and {@code 3:}, lengths such as {@code (16)}, and names such as {@code M11}. */
    private static final Pattern DECORATION = Pattern.compile(
            "0[xX]\\p{XDigit}+|\\[\\d+]|\\(\\d+\\)|(?<![\\w.])\\d+\\s*:|(?i:length|size|row|col|column)\\s*[:=]?\\s*\\d+\\b"
                    + "|(?<![\\w.])[A-Za-z_$]\\w*(<[^>]*>)?(\\.[A-Za-z_]\\w*)*");

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private PastedNumbers() {}

    /** Sixteen numbers, in the order printed. Throws an {@link IllegalArgumentException} that says what was found instead. */
    public static double[] matrix(String text) {
        return read(text, 16, 16, "a matrix needs 16 numbers");
    }

    /** Three numbers; a fourth, as in a homogeneous vector, is dropped. */
    public static Vec3 vector(String text) {
        double[] numbers = read(text, 3, 4, "a vector needs 3 numbers");
        return new Vec3(numbers[0], numbers[1], numbers[2]);
    }

    /** Whether a view and a projection were printed row by row, with the translation in the 4th, 8th and 12th numbers. */
    public static boolean looksTransposed(double[] view, double[] projection) {
        if (hasLastRow(view) != hasLastRow(transposed(view))) {
            return hasLastRow(view);
        }
        // A camera at the origin has no translation, so the projection decides:
        // its last row is (0, 0, ±1, 0) or (0, 0, 0, 1).
        boolean perspective = projection[15] == 0;
        return perspective ? Math.abs(projection[14]) == 1 && Math.abs(projection[11]) != 1 : hasLastRow(projection);
    }

    public static double[] transposed(double[] matrix) {
        return new Matrix4d().set(matrix).transpose().get(new double[16]);
    }

    private static boolean hasLastRow(double[] matrix) {
        return matrix[3] != 0 || matrix[7] != 0 || matrix[11] != 0;
    }

    private static double[] read(String text, int least, int most, String need) {
        if (NOT_FINITE.matcher(text).find()) {
            throw new UserError("the text holds a number that is not finite");
        }
        String plain = DECORATION.matcher(text.replace('−', '-')).replaceAll(" ");
        double[] numbers = numbers(plain);
        if (!plain.contains(".")) {
            double[] withCommas = numbers(plain.replaceAll("(?<=\\d),(?=\\d)", "."));
            boolean spaced = plain.strip().matches("(?s).*\\d,?[\\s;]+[-+]?\\d.*");
            numbers = spaced && withCommas.length >= least && withCommas.length <= most ? withCommas : numbers;
        }
        if (numbers.length < least || numbers.length > most) {
            throw new UserError(need + ", but the text holds " + numbers.length);
        }
        return numbers;
    }

    private static double[] numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(MatchResult::group)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
