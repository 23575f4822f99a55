package dev.skewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.skewer.model.Form;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.probes.Question;
import dev.skewer.query.probes.ProbeResult;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A new form or kind of probe that is not handled somewhere must fail to compile. */
class DispatchTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/skewer");
    private static final List<Class<?>> FAMILIES = List.of(Form.class, Question.class, ProbeResult.class);

    /** Who may test for one kind, because what it does otherwise is right for any kind that may be added. */
    private static final Map<String, Set<String>> ALLOWED = Map.ofEntries(
            // Only a primitive has a size.
            Map.entry("Primitive", Set.of("Sizing", "FaceDrag", "ObjectRows", "PropertiesPanel")),
            // Only a model has a source file.
            Map.entry(
                    "Model",
                    Set.of(
                            "ComponentMerge",
                            "GlbMeshes",
                            "Inputs",
                            "ModelEdits",
                            "Selecting",
                            "Link",
                            "Revision",
                            "ModelsOfScene",
                            "BuildingFiles",
                            "MissingModels")),

            // These are their own equals methods.
            Map.entry("Wall", Set.of("Form")),
            Map.entry("Slab", Set.of("Form")),
            Map.entry("Roof", Set.of("Form")),
            Map.entry("Stair", Set.of("Form")),
            Map.entry("Sensor", Set.of("Form")),
            // Only a dimension is drawn on plans.
            Map.entry("Dimension", Set.of("Probe")),
            // Only an area has a map.
            Map.entry("Area", Set.of("Probe")),
            // Any other result is an answer.
            Map.entry("Unanswered", Set.of("CheckCommand")),
            // Only a group can be ungrouped, or be a folder.
            Map.entry("Group", Set.of("Grouping", "Selecting")),
            // Only a ray has a table of hits.
            Map.entry("AlongRay", Set.of("AlongRay", "InspectorTabs", "Inspection")));

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
            .importPackages("dev.skewer");

    @TempDir
    Path classes;

    @Test
    void instanceofIsUsedOnlyWhereItsElseSuitsEveryKind() {
        List<String> checks = SOURCE.stream()
                .flatMap(type -> type.getInstanceofChecks().stream())
                .filter(check ->
                        FAMILIES.stream().anyMatch(family -> check.getRawType().isAssignableTo(family)))
                .filter(check -> !ALLOWED.getOrDefault(check.getRawType().getSimpleName(), Set.of())
                        .contains(outermost(check.getOwner().getOwner()).getSimpleName()))
                .map(check -> check.getRawType().getSimpleName() + " " + check.getSourceCodeLocation())
                .toList();

        assertThat(checks).as("use a visitor or a switch on the kind").isEmpty();
    }

    @Test
    void eachQuestionHasAKind() {
        assertThat(Stream.of(ProbeKind.values())
                        .map(kind -> kind.schema().type().getName()))
                .containsExactlyInAnyOrderElementsOf(SOURCE.stream()
                        .filter(type -> type.isRecord() && type.isAssignableTo(Question.class))
                        .map(JavaClass::getName)
                        .toList());
    }

    /** Adds {@code member} to the start of a type, and compiles it with one file that must then handle it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model/probes/ProbeKind      | enum ProbeKind {          | ADDED("", "", null), | query/probes/Probes
            model/probes/ProbeKind      | enum ProbeKind {          | ADDED("", "", null), | editing/tools/probes/ResultMarks
            model/Form                  | interface Visitor<R> {    | R added(); | formats/scene/SceneWriter
            model/FormKind              | enum FormKind {           | ADDED(List.of()), | formats/scene/ObjectReader
            model/FormKind              | enum FormKind {           | ADDED(List.of()), | formats/lists/BoxListWriter
            """)
    void aKindThatIsNotHandledFailsToCompile(String type, String opening, String member, String handler)
            throws IOException {
        String grown = read(type).replace(opening, opening + member);
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();

        ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null,
                        null,
                        errors,
                        List.of("-proc:none", "-d", classes.toString()),
                        null,
                        List.of(source(type, grown), source(handler, read(handler))))
                .call();

        assertThat(errors.getDiagnostics())
                .filteredOn(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .isNotEmpty()
                .allSatisfy(error -> {
                    assertThat(error.getSource().getName()).contains(handler);
                    assertThat(error.getCode())
                            .isIn("compiler.err.does.not.override.abstract", "compiler.err.not.exhaustive");
                });
    }

    private static String read(String type) throws IOException {
        return Files.readString(SOURCES.resolve(type + ".java"));
    }

    private static JavaFileObject source(String type, String text) {
        return new SimpleJavaFileObject(URI.create("string:///" + type + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    private static JavaClass outermost(JavaClass type) {
        return type.getEnclosingClass().map(DispatchTest::outermost).orElse(type);
    }
}
