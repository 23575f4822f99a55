package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Numbers;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values of options. A fault names the option. */
final class Arguments {
    static final List<String> PIXEL = List.of("x", "y");
    static final List<String> RAY = List.of("ox", "oy", "oz", "dx", "dy", "dz");

    private static final Pattern VIEWPORT =
            Pattern.compile("([\\d.]+)[xX×]([\\d.]+)(?:(\\+?-|\\+)([\\d.]+)(\\+?-|\\+)([\\d.]+))?");

    private Arguments() {}

    /** The value that {@code parse} gives; its error message is prefixed with {@code option}. */
    static <T> T of(String option, Supplier<T> parse) {
        try {
            return parse.get();
        } catch (IllegalArgumentException e) {
            throw UserError.at(option, e);
        }
    }

    /** Likewise for an option that may be left out. */
    static <T> Optional<T> optional(String option, @Nullable String word, Function<String, T> parse) {
        return Optional.ofNullable(word).map(given -> of(option, () -> parse.apply(given)));
    }

    static double[] numbers(String text, List<String> names) {
        double[] numbers = Arrays.stream(
                        text.replaceAll("[()\\[\\]]", "").strip().split("\\s*[,\\s]\\s*", -1))
                .mapToDouble(word -> Numbers.bounded(word.replace('−', '-')))
                .toArray();
        if (numbers.length != names.size()) {
            throw new UserError("expected " + names.size() + " numbers (" + String.join(",", names) + "), but found "
                    + numbers.length);
        }
        return numbers;
    }

    /** The height that {@code --cut} gives, if it is given. */
    static Optional<Double> cut(@Nullable String text) {
        return optional("--cut", text, given -> numbers(given, List.of("y"))[0]);
    }

    static Ray ray(double[] numbers) {
        return Ray.of(new Vec3(numbers[0], numbers[1], numbers[2]), new Vec3(numbers[3], numbers[4], numbers[5]));
    }

    static Viewport viewport(String text) {
        Matcher match = VIEWPORT.matcher(text.strip());
        if (!match.matches()) {
            throw new UserError("expected WxH or WxH+X+Y, such as 800x600, but found " + Messages.quote(text));
        }
        return new Viewport(
                offset(match, 3), offset(match, 5), Numbers.bounded(match.group(1)), Numbers.bounded(match.group(2)));
    }

    private static double offset(Matcher match, int sign) {
        return match.group(sign) == null
                ? 0
                : Numbers.bounded(match.group(sign + 1)) * (match.group(sign).contains("-") ? -1 : 1);
    }

    /** The constant that {@code word} spells in lower case with hyphens. */
    static <E extends Enum<E>> E choice(String word, E[] constants) {
        List<String> words = Arrays.stream(constants).map(Arguments::wordFor).toList();
        int index = words.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new UserError("expected one of " + String.join(", ", words) + ", but found " + Messages.quote(word));
        }
        return constants[index];
    }

    static String wordFor(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
