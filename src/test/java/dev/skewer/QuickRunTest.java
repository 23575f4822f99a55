package dev.skewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.skewer.ui.NeedsWindow;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The quick run holds every test class that opens no window, and no other. */
class QuickRunTest {
    private static final Set<String> WINDOW_OPENERS =
            Set.of("javafx.application.Platform", "javafx.application.Application", "javafx.stage.Stage");

    @Test
    void aTestIsMarkedExactlyIfItNeedsAWindow() {
        JavaClasses classes = new ClassFileImporter()
                .importUrl(getClass().getProtectionDomain().getCodeSource().getLocation());
        List<JavaClass> tests = classes.stream()
                .filter(type -> type.getSimpleName().endsWith("Test"))
                .toList();

        assertThat(tests.stream()
                        .filter(test -> test.isAnnotatedWith(NeedsWindow.class))
                        .map(JavaClass::getName))
                .as("the tests with @NeedsWindow")
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(tests.stream()
                        .filter(QuickRunTest::opensAWindow)
                        .map(JavaClass::getName)
                        .toList());
    }

    /** By itself, or through the driver or any other class of the tests. */
    private static boolean opensAWindow(JavaClass test) {
        return test.getTransitiveDependenciesFromSelf().stream()
                .map(Dependency::getTargetClass)
                .anyMatch(type -> WINDOW_OPENERS.contains(type.getName()));
    }
}
