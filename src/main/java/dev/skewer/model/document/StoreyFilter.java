package dev.skewer.model.document;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.model.underlay.Underlay;
import java.util.List;
import java.util.stream.Stream;

/** Tells which labels, probes, drawings and sensors belong to one storey. In a scene of one storey, all do. */
public final class StoreyFilter {
    private final Hierarchy objects;
    private final Storeys storeys;
    private final Storey storey;

    public StoreyFilter(Hierarchy objects, Storey storey) {
        this.objects = objects;
        this.storeys = Storeys.of(objects);
        this.storey = storey;
    }

    /** The scene with all its objects, and only this storey's labels, probes and drawings. */
    public static Scene applied(Scene scene, Storey storey) {
        StoreyFilter filter = new StoreyFilter(scene.objects(), storey);
        return filter.holdsAll()
                ? scene
                : scene.withLabels(scene.labels().stream()
                                .filter(label -> filter.holds(label.at()))
                                .toList())
                        .withProbes(
                                scene.probes().stream().filter(filter::holds).toList())
                        .withUnderlays(
                                scene.underlays().stream().filter(filter::holds).toList());
    }

    public static Storey storeyOf(Attachment at, Storeys storeys, Hierarchy objects) {
        boolean lost = at.object() != null && !objects.contains(at.object());
        return storeys.of(at.object(), (lost ? at.point() : at.inWorld(objects)).y());
    }

    private boolean holdsAll() {
        return storeys.all().size() == 1;
    }

    public boolean holds(Attachment at) {
        return holdsAll() || storeyOf(at, storeys, objects).equals(storey);
    }

    public boolean holds(Underlay underlay) {
        return holdsAll() || storeys.at(underlay.elevation()).equals(storey);
    }

    /** An object or a sensor. */
    public boolean holds(String id) {
        return holdsAll()
                || (objects.contains(id) && storeys.of(objects.get(id)).equals(storey));
    }

    /** A probe belongs to each storey that it names something of. One that names nothing belongs to all. */
    public boolean holds(Probe probe) {
        List<Storey> named = holdsAll() ? List.of() : storeysOf(probe).toList();
        return named.isEmpty() || named.contains(storey);
    }

    private Stream<Storey> storeysOf(Probe probe) {
        Question question = probe.question();
        return probe.area()
                .map(area -> Stream.of(storeys.find(area.storey()).orElseGet(() -> storeys.at(area.y()))))
                .or(() -> question.kind()
                        .schema()
                        .values(question, Route.Heights.TYPE)
                        .findFirst()
                        .map(heights ->
                                Stream.of(storeys.find(question.storey()).orElseGet(() -> storeys.at(heights.low())))))
                .or(() -> probe.dimension()
                        .map(line -> Stream.of(line.from(), line.to()).map(end -> storeyOf(end, storeys, objects))))
                .orElseGet(() -> Stream.concat(
                        question.references().stream()
                                .filter(objects::contains)
                                .map(objects::get)
                                .map(storeys::of),
                        question.kind()
                                .schema()
                                .values(question, FieldType.POINT)
                                .map(point -> storeys.at(point.y()))));
    }
}
