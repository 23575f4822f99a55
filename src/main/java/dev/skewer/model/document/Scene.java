package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Sensors;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Scanner;
import dev.skewer.model.storeys.Joinery;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.model.underlay.Underlay;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The document: all that a scene file holds, as an immutable value. Its objects, probes and labels are those of the current option.
 *
 * @param camera the view that the file opens with; null to frame the whole scene
 * @param cameraExtras unknown fields of that camera
 * @param plan what all its sheets share
 * @param links the buildings that it takes from IFC files
 * @param drawings the set that is handed over, in order
 */
public record Scene(
        Hierarchy objects,
        @Nullable Camera camera,
        Extras cameraExtras,

        List<Probe> probes,
        List<TextLabel> labels,
        List<Underlay> underlays,
        PlanSettings plan,
        List<Drawing> drawings,
        DensityBands bands,
        Alternatives alternatives,
        PriceList prices,
        List<Link> links,
        Extras extras) {
    public static final Scene EMPTY = of(Hierarchy.EMPTY);

    public Scene {

        probes = List.copyOf(probes);
        labels = List.copyOf(labels);
        underlays = List.copyOf(underlays);
        drawings = List.copyOf(drawings);
        links = List.copyOf(links);
    }

    public static Scene of(Hierarchy objects) {
        return new Scene(
                objects,
                null,
                Extras.NONE,
                List.of(),
                List.of(),
                List.of(),
                PlanSettings.DEFAULT,
                Drawing.DEFAULT_SET,
                DensityBands.DEFAULT,
                Alternatives.NONE,
                PriceList.NONE,
                List.of(),
                Extras.NONE);
    }

    public List<Option> options() {
        return alternatives.all();
    }

    /** The id of the current option; null if there are none. */
    public @Nullable String option() {
        return alternatives.current();
    }

    /** The title of something made from the scene, followed by the current option's name if there is one. */
    public String titled(String title) {
        return title
                + alternatives
                        .find(option())
                        .map(current -> " – " + current.name())
                        .orElse("");
    }

    /**
     * The same document with another option current. It visits every object, and fits the building anew.
     *
     * @throws UserError if no option has this id
     */
    public Scene inOption(String id) {
        if (alternatives.get(id).id().equals(option())) {
            return this;
        }
        Scene whole = withAllOptions();
        return whole.withAlternatives(whole.alternatives.at(id))
                .withoutOtherOptions()
                .fitted();
    }

    /** With the things of every option at once, as a file has them. That is to be saved or edited, and asked nothing. */
    public Scene withAllOptions() {
        return alternatives.aside().isEmpty() ? this : alternatives.aside().putInto(this);
    }

    /** Undoes {@link #withAllOptions}. */
    public Scene withoutOtherOptions() {
        return options().isEmpty() ? this : SetAside.takenFrom(withAllOptions(), alternatives::excludes);
    }

    /** Without an option and all that is only in it. The first that is left is current. */
    public Scene withoutOption(String id) {
        List<Option> rest =
                options().stream().filter(option -> !option.id().equals(id)).toList();
        return SetAside.takenFrom(withAllOptions(), id::equals)
                .withAlternatives(new Alternatives(rest, null, SetAside.NOTHING))
                .withoutOtherOptions()
                .fitted();
    }

    /** With the parts of its building fitted to each other. */
    public Scene fitted() {
        return withObjects(Joinery.fitted(objects));
    }

    public Storeys storeys() {
        return Storeys.of(objects);
    }

    /** World bounds that hold all that is drawn. Visits every object. */
    public Bounds bounds() {
        return objects.all().stream()
                .filter(Placed::isDrawn)
                .map(objects::boundsOf)
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** The file's camera, or else one that frames the whole scene in a view {@code aspect} times as wide as high. */
    public Camera cameraOrOverview(double aspect) {
        return camera != null ? camera : Camera.overviewOf(bounds().union(underlayBounds()), aspect);
    }

    public Optional<NamedCamera> namedCamera(String id) {
        return cameras().stream().filter(named -> named.id().equals(id)).findFirst();
    }

    public List<NamedCamera> cameras() {
        return Sensors.in(objects).stream()
                .flatMap(placed -> Sensors.cameraOf(placed).stream())
                .toList();
    }

    /** The cameras that are not hidden, which are what "all cameras" means. */
    public List<NamedCamera> activeCameras() {
        return cameras().stream().filter(NamedCamera::active).toList();
    }

    public List<Scanner> scanners() {
        return Sensors.in(objects).stream()
                .flatMap(placed -> Sensors.scannerOf(placed).stream())
                .toList();
    }

    /** The ids that probes name. A new object or camera must not take one, or an old probe would silently apply to it. */
    public Set<String> referencedIds() {
        return probes.stream()
                .flatMap(probe -> probe.question().references().stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The scene with its probes, labels and drawings following objects whose ids have changed. */
    public Scene redirected(UnaryOperator<String> newId) {
        return withDrawings(drawings.stream()
                        .map(drawing -> Drawing.SCHEMA.renamed(drawing, newId))
                        .toList())
                .withLabels(labels.stream()
                        .map(label -> TextLabel.SCHEMA.renamed(label, newId))
                        .toList())
                .withProbes(probes.stream()
                        .map(probe -> probe.withQuestion(probe.question().renamed(newId)))
                        .toList());
    }

    public Scene withObjects(Hierarchy objects) {
        return changed(copy -> copy.objects = objects);
    }

    public Scene withCamera(@Nullable Camera camera) {
        return changed(copy -> copy.camera = camera);
    }

    public Scene withProbes(List<Probe> probes) {
        return changed(copy -> copy.probes = probes);
    }

    public Scene withLabels(List<TextLabel> labels) {
        return changed(copy -> copy.labels = labels);
    }

    public Scene withUnderlays(List<Underlay> underlays) {
        return changed(copy -> copy.underlays = underlays);
    }

    public Scene withPlan(PlanSettings plan) {
        return changed(copy -> copy.plan = plan);
    }

    public Scene withBands(DensityBands bands) {
        return changed(copy -> copy.bands = bands);
    }

    /** The drawings of an option that is gone go with it. */
    public Scene withAlternatives(Alternatives alternatives) {
        List<Drawing> kept = drawings.stream()
                .filter(drawing -> drawing.option() == null
                        || alternatives.find(drawing.option()).isPresent())
                .toList();
        return withDrawings(kept).changed(copy -> copy.alternatives = alternatives);
    }

    public Scene withPrices(PriceList prices) {
        return changed(copy -> copy.prices = prices);
    }

    public Scene withExtras(Extras extras) {
        return changed(copy -> copy.extras = extras);
    }

    public Scene withDrawings(List<Drawing> drawings) {
        return changed(copy -> copy.drawings = drawings);
    }

    /** Those that exist in the current option. */
    public List<Drawing> currentDrawings() {
        return drawings.stream()
                .filter(drawing -> drawing.option() == null || drawing.option().equals(option()))
                .toList();
    }

    /** World bounds of the underlays that are shown. */
    public Bounds underlayBounds() {
        return underlays.stream()
                .filter(Underlay::visible)
                .map(Underlay::bounds)
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    public Scene withLinks(List<Link> links) {
        return changed(copy -> copy.links = links);
    }

    /** What the linked files changed when they were last read. */
    public List<Revised> revised() {
        return links.size() == 1
                ? links.get(0).revised()
                : links.stream().flatMap(link -> link.revised().stream()).toList();
    }

    /** The linked building that an object or a room is, or comes from. */
    public Optional<Link> linkOf(String id) {
        return links.stream()
                .filter(link -> link.id().equals(id) || link.stamps().containsKey(id))
                .findFirst();
    }

    private Scene changed(Consumer<Copy> change) {
        Copy copy = new Copy();
        change.accept(copy);
        return new Scene(
                copy.objects,
                copy.camera,
                cameraExtras,
                copy.probes,
                copy.labels,
                copy.underlays,
                copy.plan,
                copy.drawings,
                copy.bands,
                copy.alternatives,
                copy.prices,
                copy.links,
                copy.extras);
    }

    /** Its components, of which one is about to change. */
    private final class Copy {
        Hierarchy objects = objects();

        @Nullable
        Camera camera = camera();

        List<Probe> probes = probes();
        List<TextLabel> labels = labels();
        List<Underlay> underlays = underlays();
        PlanSettings plan = plan();
        List<Drawing> drawings = drawings();
        DensityBands bands = bands();
        Alternatives alternatives = alternatives();
        PriceList prices = prices();
        List<Link> links = links();
        Extras extras = extras();
    }
}
