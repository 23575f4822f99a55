package dev.skewer.editing;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.underlay.Underlay;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that can be selected and is not an object. Two kinds may share an id.
 *
 * @param id its own; or for a corner, segment or opening of a wall or slab, that object's
 * @param number which of those, from 0
 */
public record Element(Kind kind, String id, int number) {
    public enum Kind {
        OPENING,
        CORNER,
        SEGMENT,
        UNDERLAY,
        PROBE,
        LABEL
    }

    public Element(Kind kind, String id) {
        this(kind, id, 0);
    }

    public boolean isProbe() {
        return kind == Kind.PROBE;
    }

    /** Whether it is a corner, segment or opening of the wall or slab that {@link #id} names. */
    public boolean isSubObject() {
        return kind == Kind.OPENING || kind == Kind.CORNER || kind == Kind.SEGMENT;
    }

    public Optional<Opening> openingIn(Scene scene) {
        return ownerIn(scene)
                .flatMap(Form::asWall)
                .map(WallSpec::openings)
                .filter(all -> kind == Kind.OPENING && number < all.size())
                .map(all -> all.get(number));
    }

    /** The path of the wall or slab that it is a part of. */
    public Optional<PlanPath> pathIn(Scene scene) {
        return ownerIn(scene).flatMap(Form::path);
    }

    private Optional<Form> ownerIn(Scene scene) {
        return Optional.ofNullable(scene.objects().find(id))
                .filter(owner -> isSubObject())
                .map(owner -> owner.form());
    }

    public static Element of(Probe probe) {
        return new Element(Kind.PROBE, probe.id());
    }

    public static Element of(TextLabel label) {
        return new Element(Kind.LABEL, label.id());
    }

    public Optional<TextLabel> labelIn(Scene scene) {
        return scene.labels().stream().filter(label -> equals(of(label))).findFirst();
    }

    public static Element of(Underlay underlay) {
        return new Element(Kind.UNDERLAY, underlay.id());
    }

    public Optional<Underlay> underlayIn(Scene scene) {
        return scene.underlays().stream()
                .filter(underlay -> equals(of(underlay)))
                .findFirst();
    }

    public Optional<Probe> probeIn(Scene scene) {
        return scene.probes().stream().filter(probe -> equals(of(probe))).findFirst();
    }

    public boolean isIn(Scene scene) {
        return switch (kind) {
            case UNDERLAY -> underlayIn(scene).isPresent();
            case OPENING -> openingIn(scene).isPresent();
            case CORNER ->
                pathIn(scene).filter(path -> number < path.corners().size()).isPresent();
            case SEGMENT ->
                pathIn(scene).filter(path -> number < path.segmentCount()).isPresent();

            case PROBE -> probeIn(scene).isPresent();
            case LABEL -> labelIn(scene).isPresent();
        };
    }

    /** The first camera that this probe asks about. */
    public Optional<NamedCamera> cameraConcerned(Scene scene) {
        return probeIn(scene)
                .flatMap(probe -> probe.question().cameras().stream().findFirst())
                .flatMap(scene::namedCamera);
    }

    /** What a view must hold to show an underlay, a label or a probe; empty if that cannot be said. */
    public Bounds boundsIn(Scene scene) {
        Hierarchy objects = scene.objects();
        Stream<Bounds> ofProbe = probeIn(scene).stream()
                .map(Probe::question)
                .flatMap(question -> Stream.concat(
                        question.references().stream()
                                .filter(objects::contains)
                                .map(objects::get)
                                .map(objects::boundsOf),
                        question.kind()
                                .schema()
                                .values(question, FieldType.POINT)
                                .map(point -> Bounds.around(point, Vec3.ONE))));
        return underlayIn(scene)
                .map(Underlay::bounds)
                .or(() -> labelIn(scene).map(label -> Bounds.around(label.at().inWorld(objects), Vec3.ONE.times(6))))
                .orElseGet(() -> ofProbe.reduce(Bounds.EMPTY, Bounds::union));
    }

    /** The lowest that a label or a probe is on. */
    public Optional<Storey> storeyIn(Scene scene) {
        return scene.storeys().all().stream()
                .filter(storey -> {
                    StoreyFilter filter = new StoreyFilter(scene.objects(), storey);
                    return labelIn(scene)
                                    .filter(label -> filter.holds(label.at()))
                                    .isPresent()
                            || probeIn(scene).filter(filter::holds).isPresent();
                })
                .findFirst();
    }
}
