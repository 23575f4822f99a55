package dev.skewer.output.ifc;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.ifc.Coordinates.Place;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the project with its site, building and storeys, and says what each storey contains. */
final class SpatialStructure {
    /** A storey that has been written. */
    record Level(Root root, Place place, List<Ref> elements) {}

    private final Roots roots;
    private final Map<Storey, Level> levels = new LinkedHashMap<>();

    SpatialStructure(Scene scene, String name, Roots roots, Ref context) {
        this.roots = roots;
        Coordinates coordinates = new Coordinates(roots.step());
        GlobalIds ids = roots.ids();
        Object whole = StepWriter.constant("ELEMENT");
        Root project = roots.add(
                "IfcProject",
                ids.keeping("", "project"),
                scene.titled(name),
                null,
                null,
                null,
                List.of(context),
                units(roots.step()));
        // At map coordinates only the site's placement has large numbers.
        Transform ground =
                Transform.translation(Frames.originNear(scene.bounds()).with(Axis.Y, 0));
        Place sitePlace = coordinates.place(null, ground);
        Root site = roots.add(
                "IfcSite",
                ids.keeping("", "site"),
                "Site",
                null,
                sitePlace.ref(),
                null,
                null,
                whole,
                null,
                null,
                null,
                null,
                null);
        Place buildingPlace = coordinates.place(sitePlace, ground);
        Root building = roots.add(
                "IfcBuilding",
                ids.keeping("", "building"),
                name,
                null,
                buildingPlace.ref(),
                null,
                null,
                whole,
                null,
                null,
                null);
        PropertySets sets = new PropertySets(roots);
        for (Storey storey : scene.storeys().all()) {
            Optional<SceneObject> object = Optional.ofNullable(storey.id())
                    .map(id -> scene.objects().get(id).object());
            Place place = coordinates.place(
                    buildingPlace, ground.withOrigin(ground.origin().with(Axis.Y, storey.elevation())));
            Root root = roots.add(
                    "IfcBuildingStorey",
                    object.map(ids::of).orElseGet(() -> ids.keeping("", "storey")),
                    storey.name(),
                    null,
                    place.ref(),
                    null,
                    null,
                    whole,
                    Coordinates.length(storey.elevation()));
            object.ifPresent(stored -> sets.attach(root, stored.notes()));
            levels.put(storey, new Level(root, place, new ArrayList<>()));
        }
        roots.aggregate(project, List.of(site.ref()));
        roots.aggregate(site, List.of(building.ref()));
        roots.aggregate(
                building,
                levels.values().stream().map(level -> level.root.ref()).toList());
    }

    private static Ref units(StepWriter step) {
        List<Ref> units = Stream.of(
                        "LENGTHUNIT METRE", "AREAUNIT SQUARE_METRE", "VOLUMEUNIT CUBIC_METRE", "PLANEANGLEUNIT RADIAN")
                .map(unit -> unit.split(" ", 2))
                .map(unit -> step.add(
                        "IfcSIUnit",
                        StepWriter.DERIVED,
                        StepWriter.constant(unit[0]),
                        null,
                        StepWriter.constant(unit[1])))
                .toList();
        return step.add("IfcUnitAssignment", units);
    }

    Level levelOf(Storey storey) {
        return Objects.requireNonNull(levels.get(storey));
    }

    void contain(Storey storey, Ref element) {
        levelOf(storey).elements.add(element);
    }

    void writeContents() {
        levels.values().stream()
                .filter(level -> !level.elements.isEmpty())
                .forEach(level -> roots.relate(
                        "IfcRelContainedInSpatialStructure", level.root, level.elements, level.root.ref()));
    }
}
