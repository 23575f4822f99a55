package dev.skewer.base;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Has Skewer make another system's choices, until the test ends. JavaFX and the JDK go on making this one's. */
public final class RunningOn implements AfterEachCallback {
    public static void system(OperatingSystem system) {
        System.setProperty(OperatingSystem.PROPERTY, system.name());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        System.clearProperty(OperatingSystem.PROPERTY);
    }
}
