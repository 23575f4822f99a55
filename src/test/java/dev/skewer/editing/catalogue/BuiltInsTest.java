package dev.skewer.editing.catalogue;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Overlaps;
import dev.skewer.ui.catalogue.Thumbnail;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInsTest {
    private static final Map<String, Hierarchy> THINGS = new LinkedHashMap<>();

    @BeforeAll
    static void read() {
        for (BuiltIns.Category category : BuiltIns.read()) {
            // Stairs are plain objects, and are tested with the storeys.
            for (CatalogueItem item : category.items().stream()
                    .filter(one -> !one.name().endsWith(" stair"))
                    .toList()) {
                assertThat(THINGS.put(
                                item.name(),
                                item.source().load(Progress.NONE).scene().objects()))
                        .isNull();
            }
        }
    }

    @Test
    void eachStandsOnTheMiddleOfItsBaseAndIsSavedAsItIs() {
        assertThat(THINGS).hasSizeGreaterThan(30);
        for (Hierarchy thing : THINGS.values()) {
            Bounds bounds = Things.assemblyOf(thing).bounds();
            assertThat(bounds.center().with(Axis.Y, bounds.min().y()).length())
                    .as(thing.all().get(0).name())
                    .isLessThan(1e-4);
            Loaded again = SceneText.read(SceneText.write(Scene.of(thing), null));
            assertThat(again.warnings()).isEmpty();
            assertThat(again.scene().objects()).isEqualTo(thing);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Euro pallet, 1.2, 0.144, 0.8",
        "Pallet racking, 11.3, 4.49, 1.1",
        "Shelving, 2, 2, 0.5",
        "Steps, 1, 2.8, 4.48",
        "Person, 0.573, 1.75, 0.305",
        "Forklift, 1.172, 2.2, 3.27",
        "Dining table, 1.6, 0.75, 0.9",
        "Bath, 1.7, 0.71, 0.75",
        "Railing, 1, 1, 0.05"
    })
    void theyAreTrueToSize(String name, double width, double height, double depth) {
        assertNear(Things.assemblyOf(THINGS.get(name)).bounds().size(), v(width, height, depth), 1e-3);
    }

    /** Two colours in one plane flicker. A ray finds them as two first hits at one distance. */
    @Test
    void noTwoColoursShowInOnePlane() {
        Random random = new Random(1);
        THINGS.forEach((name, thing) -> {
            ScenePicker picker = ScenePicker.of(thing);
            Things.assemblyOf(thing).forEachSurface(part -> {
                for (int sample = 0; sample < 40; sample++) {
                    Bounds bounds = part.bounds();
                    Vec3 aim = bounds.min()
                            .plus(bounds.size()
                                    .times(v(random.nextDouble(), random.nextDouble(), random.nextDouble())));
                    Vec3 away = v(random.nextGaussian(), Math.abs(random.nextGaussian()), random.nextGaussian())
                            .normalized();
                    List<Hit<String>> hits = picker.all(Ray.of(aim.plus(away.times(20)), away.negated()));
                    if (hits.size() > 1
                            && hits.get(1).distance() - hits.get(0).distance() < 1e-4
                            && hits.get(0).normal().dot(hits.get(1).normal()) > 0.9999) {
                        assertThat(thing.get(hits.get(0).key()).object().color())
                                .as("%s and %s", hits.get(0).key(), hits.get(1).key())
                                .isEqualTo(thing.get(hits.get(1).key()).object().color());
                    }
                }
            });
        });
    }

    @Test
    void aSearchTakesAnyWordsInAnyOrderAndCase() {
        List<CatalogueItem> all = BuiltIns.read().stream()
                .flatMap(category -> category.items().stream())
                .toList();

        assertThat(all)
                .filteredOn(CatalogueItem.matching(" CHAIR  offícé"))
                .extracting(CatalogueItem::name)
                .containsExactly("Office chair");
        assertThat(all)
                .filteredOn(CatalogueItem.matching("couch"))
                .extracting(CatalogueItem::name)
                .containsExactly("Sofa");
        assertThat(Stream.of("tree", "chair", "tab").map(query -> all.stream()
                        .filter(CatalogueItem.matching(query))
                        .min(CatalogueItem.bestFor(query))
                        .orElseThrow()
                        .name()))
                .containsExactly("Tree", "Chair", "Meeting table");
    }

    @Test
    void aThumbnailFillsItsPictureAndIsClearRoundTheThingAndThroughGlass() {
        BufferedImage crate = Thumbnail.of(THINGS.get("Crate"), 40, 40, Progress.NONE);
        BufferedImage glass = Thumbnail.of(THINGS.get("Glass front"), 40, 40, Progress.NONE);

        assertThat(IntStream.of(0, 4, 20, 35, 39).map(x -> crate.getRGB(x, 20) >>> 24))
                .containsExactly(0, 255, 255, 255, 0);
        assertThat(glass.getRGB(20, 22) >>> 24).isBetween(80, 160);
    }

    @Test
    void noneOverlapsItselfButTwoInOnePlaceDo() {
        THINGS.forEach((name, thing) -> {
            SceneObject first = thing.all().get(0).object();
            assertThat(Overlaps.find(ScenePicker.of(thing), Progress.NONE))
                    .as(name)
                    .isEmpty();
            Hierarchy two = thing.add(SceneObject.of("second", first.form()), null);
            assertThat(Overlaps.find(ScenePicker.of(two), Progress.NONE)
                            .findFirst()
                            .orElseThrow()
                            .b())
                    .as(name)
                    .startsWith("second/");
        });
    }

    @Test
    void thePartsOfAComponentThatIsNotJoinedOverlap() {
        String text = SceneText.write(Scene.of(THINGS.get("Forklift")), null);

        Hierarchy loose =
                SceneText.read(text.replace("\"joined\": true, ", "")).scene().objects();

        assertThat(Overlaps.find(ScenePicker.of(loose), Progress.NONE))
                .anyMatch(pair ->
                        pair.a().endsWith("/left-front-wheel") && pair.b().endsWith("/left-front-hub"));
    }
}
