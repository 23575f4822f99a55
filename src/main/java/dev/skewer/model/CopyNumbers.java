package dev.skewer.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the number of a copy, as in "Pallet 12", from one that belongs to a name, as in "Carton 4711". */
public final class CopyNumbers {
    /** "Pallet 12", "post-3", "Chair (2)", "Cube.001", "Euro 1200 2". */
    private static final Pattern NUMBER =
            Pattern.compile("(?:(?<=[^\\s_.#(\\d-])[\\s_.#(-]{0,3}|(?<=\\d) )(\\d{1,9})\\)?$");

    private static final Pattern ID_NUMBER = Pattern.compile("-\\d+$");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** People number this far by hand, however few things there are. */
    private static final int MAX_COUNTED_BY_HAND = 99;

    private CopyNumbers() {}

    /** The name without the number at its end. */
    public static String stem(String name) {
        return name.isEmpty() || name.charAt(name.length() - 1) > '9'
                ? name
                : NUMBER.matcher(name).replaceFirst("");
    }

    public static boolean endsInNumber(String name) {
        return stem(name).length() < name.length();
    }

    /** Whether the name ends in a number that is too large to count {@code things}. */
    public static boolean endsInNumberBeyond(String name, long things) {
        Matcher number = NUMBER.matcher(name);
        return number.find() && Long.parseLong(number.group(1)) > Math.max(MAX_COUNTED_BY_HAND, things);
    }

    /** Whether name and id were numbered together, as the editor does: "Pallet 12" is {@code pallet-12}. */
    public static boolean isNumberedWithId(SceneObject object) {
        return letters(object.id()).equals(letters(object.name()));
    }

    /** Whether only the id was numbered, as a box list's are: "Carton 4711" is {@code carton-4711-1}. */
    public static boolean isOwn(SceneObject object) {
        Matcher counter = ID_NUMBER.matcher(object.id());
        return endsInNumber(object.name())
                && counter.find()
                && letters(object.id().substring(0, counter.start())).equals(letters(object.name()));
    }

    private static String letters(String text) {
        return PUNCTUATION.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
