package dev.skewer;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.pointer.Toolbox;
import dev.skewer.ui.MainWindow;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each package may use those named for it, and whatever they may use. */
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("geometry", List.of()),
            Map.entry("picking", List.of("geometry")),
            Map.entry("base", List.of("geometry")),
            Map.entry("model", List.of("base")),
            Map.entry("formats", List.of("model")),
            Map.entry("query", List.of("model", "picking")),
            Map.entry("output", List.of("query", "formats")),
            Map.entry("editing", List.of("query", "formats")),
            Map.entry("cli", List.of("output")),
            Map.entry("ui", List.of("editing", "output")),
            Map.entry("app", List.of("ui", "cli")));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
            .importPackages("dev.skewer");

    @Test
    void everyClassIsInAKnownPackage() {
        noClasses()
                .should()
                .resideOutsideOfPackages(patterns(USES.keySet().stream()))
                .check(CLASSES);
    }

    @Test
    void packagesUseOnlyThoseBelowThem() {
        for (String name :
                USES.keySet().stream().filter(name -> !name.equals("app")).toList()) {
            Set<String> allowed = reachableFrom(name).collect(Collectors.toSet());
            noClasses()
                    .that()
                    .resideInAnyPackage(patterns(Stream.of(name)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(patterns(USES.keySet().stream().filter(other -> !allowed.contains(other))))
                    .check(CLASSES);
        }
    }

    @Test
    void thePartsOfAPackageFormNoCycle() {
        slices().matching("dev.skewer.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages(patterns(Stream.of("ui", "app")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..")
                .check(CLASSES);
    }

    @Test
    void nothingUsesTheBuiltInPick() {
        noClasses()
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "JavaFX's pick", type -> type.getName().equals("javafx.scene.input.PickResult")))
                .check(CLASSES);
    }

    /** Each of these reaches many options or panels, so a class that had one could touch anything. */
    @Test
    void onlyWhatJoinsThingsKnowsThemAll() {
        classes()
                .that()
                .belongToAnyOf(MainWindow.class)
                .should()
                .onlyHaveDependentClassesThat(belongToAnyOf(MainWindow.class).or(resideInAPackage("dev.skewer.app..")))
                .check(CLASSES);
        classes()
                .that()
                .belongToAnyOf(Toolbox.class)
                .should()
                .onlyHaveDependentClassesThat(belongToAnyOf(MainWindow.class).or(resideInAPackage("..tools.pointer")))
                .check(CLASSES);
    }

    @Test
    void aViewHandsOutOnlyWhatIsItsOwn() {
        DescribedPredicate<JavaClass> shared = belongToAnyOf(
                        Editor.class, Inspection.class, Units.class, Snapping.class, Cutaway.class, Display.class)
                .or(simpleNameEndingWith("Options"));
        DescribedPredicate<JavaClass> views = belongToAnyOf(ViewState.class, Views.class);
        fields().that()
                .areDeclaredInClassesThat(views)
                .and()
                .haveRawType(shared)
                .should()
                .bePrivate()
                .check(CLASSES);
        noMethods()
                .that()
                .areDeclaredInClassesThat(views)
                .should()
                .haveRawReturnType(shared)
                .check(CLASSES);
    }

    private static Stream<String> reachableFrom(String name) {
        return Stream.concat(Stream.of(name), USES.get(name).stream().flatMap(ArchitectureTest::reachableFrom));
    }

    private static String[] patterns(Stream<String> names) {
        return names.map(name -> "dev.skewer." + name + "..").toArray(String[]::new);
    }
}
