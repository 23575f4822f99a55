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
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The document: all that a scene file holds, as an immutable value. Its objects, probes and labels are those of the current option.
 *
 * @param camera the view that the file opens with; null to frame the whole scene
 * @param cameraExtras unknown fields of that camera
 * @param plan what all its sheets share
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
        Extras extras) {
    public static final Scene EMPTY = of(Hierarchy.EMPTY);

    public Scene {

        probes = List.copyOf(probes);
        labels = List.copyOf(labels);
        underlays = List.copyOf(underlays);
        drawings = List.copyOf(drawings);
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
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withCamera(@Nullable Camera camera) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withProbes(List<Probe> probes) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withLabels(List<TextLabel> labels) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withUnderlays(List<Underlay> underlays) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withPlan(PlanSettings plan) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withBands(DensityBands bands) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    /** The drawings of an option that is gone go with it. */
    public Scene withAlternatives(Alternatives alternatives) {
        List<Drawing> kept = drawings.stream()
                .filter(drawing -> drawing.option() == null
                        || alternatives.find(drawing.option()).isPresent())
                .toList();
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                kept,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withPrices(PriceList prices) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withExtras(Extras extras) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
    }

    public Scene withDrawings(List<Drawing> drawings) {
        return new Scene(
                objects,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                alternatives,
                prices,
                extras);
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
}
