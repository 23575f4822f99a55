package dev.skewer.base;

import java.util.Locale;
import java.util.regex.Pattern;

/** The system that Skewer runs on. Every choice that differs between systems starts here, so that a test can try each. */
public enum OperatingSystem {
    /** Also any other system with X11 and GTK. */
    LINUX,
    MACOS,
    WINDOWS;

    /** The system property that stands in for {@code os.name}, which JavaFX and the JDK need as it is. */
    public static final String PROPERTY = "skewer.system";

    private static final Pattern CTRL = Pattern.compile("\\bCtrl\\b");
    private static final Pattern ALT = Pattern.compile("\\bAlt\\b");

    public static OperatingSystem current() {
        String name =
                System.getProperty(PROPERTY, System.getProperty("os.name")).toLowerCase(Locale.ROOT);
        return name.startsWith("windows") ? WINDOWS : name.startsWith("mac") ? MACOS : LINUX;
    }

    /** Gives the keys in {@code text} the names that this system's keyboard has. Pass no text of the user's. */
    public static String nameKeys(String text) {
        return current() == MACOS
                ? ALT.matcher(CTRL.matcher(text).replaceAll("Cmd")).replaceAll("Option")
                : text;
    }
}
