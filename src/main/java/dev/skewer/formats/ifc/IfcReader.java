package dev.skewer.formats.ifc;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.ifc.shapes.IfcUnits;
import dev.skewer.formats.ifc.shapes.Placements;
import dev.skewer.formats.ifc.shapes.Solids;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.step.BrokenFile;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** Reads a building. Each product is read and meshed by itself, on all cores. */
public final class IfcReader {
    /** The scene is in metres with Y up; {@code declared} is what the file was in. */
    public record Building(Scene scene, ModelSpace declared) {}

    /** The most numerous entities, none of which is a product. */
    private static final List<String> NO_PRODUCTS = List.of(
            "IFCREL",
            "IFCPROPERTY",
            "IFCQUANTITY",
            "IFCCARTESIAN",
            "IFCPOLY",
            "IFCFACE",
            "IFCINDEXED",
            "IFCAXIS",
            "IFCDIRECTION",
            "IFCSHAPE",
            "IFCLOCAL",
            "IFCSTYLED",
            "IFCELEMENTQUANTITY",
            "IFCPRODUCTDEFINITION");

    private final StepFile file;
    private final IfcUnits units;
    private final Structure structure;
    private final Placements placements;
    private final Descriptions descriptions;
    private final Styles styles;
    private final Bodies bodies;

    /** Sorted, so that they do not depend on which thread came first. */
    private final Set<String> passedOver = new ConcurrentSkipListSet<>();

    private IfcReader(StepFile file, Source source) {
        this.file = file;
        this.units = IfcUnits.of(file, source.warnings());
        this.structure = new Structure(file);
        this.placements = new Placements(file, units);
        this.descriptions = new Descriptions(file, units, this::passOver);
        this.styles = new Styles(file, this::passOver);
        this.bodies = new Bodies(placements, styles);
    }

    /** {@code path} is the source that its models are to have. */
    public static Building read(Source source, String path) throws IOException {
        Progress progress = source.progress();
        byte[] text = IfcText.of(
                new Source(source.file(), source.size(), share -> progress.report(0.05 * share), source.warnings()));
        StepFile file = StepFile.of(text, share -> progress.report(0.05 + 0.15 * share));
        if (!file.schema().startsWith("IFC") && !file.schema().isEmpty()) {
            throw new UserError(
                    "", "this is a STEP file of the schema " + Messages.quote(file.schema()) + ", and not IFC");
        }
        IfcReader reader = new IfcReader(file, source);
        List<Product> products = reader.products(share -> progress.report(0.2 + 0.7 * share));
        Scene scene = new BuildingTree(products, path, source.warnings())
                .scene(source.stem(), share -> progress.report(0.9 + 0.1 * share));
        reader.passedOver.forEach(
                fault -> source.warnings().add(fault + "; a property, colour or material is left out"));
        return new Building(scene, new ModelSpace(reader.units.metres(), Axis.Z));
    }

    private void passOver(UserError fault) {
        passedOver.add(String.valueOf(fault.getMessage()));
    }

    private List<Product> products(Progress progress) {
        List<Entity> entities = file.all(IfcClasses::isKnown);
        file.all(type -> IfcClasses.mayBeUnlisted(type) && NO_PRODUCTS.stream().noneMatch(type::startsWith)).stream()
                .filter(IfcClasses::hasShape)
                .forEach(entities::add);
        Limits.requireObjects(entities.size());
        Product[] products = new Product[entities.size()];
        Parallel.forEach(entities.size(), progress, number -> products[number] = product(entities.get(number)));
        return List.of(products);
    }

    private Product product(Entity entity) {
        List<Entity> holders = structure.holdersOf(entity);
        List<Entity> materials = descriptions.materialsOf(entity);
        boolean space = entity.is(IfcClasses.SPACE);
        Transform projectFromLocal = Transform.IDENTITY;
        Bodies.Body body = new Bodies.Body(List.of(), new ArrayList<>());
        List<Vec3[]> floor = List.of();
        try {
            projectFromLocal = placements.ofProduct(entity);
            if (space) {
                floor = floorOf(entity, projectFromLocal, body.faults());
            } else {
                body = bodies.of(entity, structure.openingsOf(entity, holders), styles.ofMaterials(materials));
            }
        } catch (BrokenFile refusal) {
            throw refusal;
        } catch (IllegalArgumentException fault) {
            body.faults().add(String.valueOf(UserError.at(entity.place(), fault).getMessage()));
        }
        List<Integer> numbers = new ArrayList<>();
        holders.forEach(holder -> numbers.add(holder.number()));
        return new Product(
                entity,
                nameOf(entity),
                numbers,
                Axes.yUp(projectFromLocal),
                body,
                floor,
                space ? Map.of() : descriptions.notesOf(entity, materials));
    }

    private List<Vec3[]> floorOf(Entity space, Transform projectFromSpace, List<String> faults) {
        List<Vec3[]> floor = Footprints.undersides(
                bodies.piecesOf(Representations.bodyOf(space), Style.NONE, faults), projectFromSpace);
        for (Entity item : floor.isEmpty() ? Representations.footprintOf(space) : List.<Entity>of()) {
            new Solids(placements)
                    .outlinesOf(item)
                    .forEach(ring ->
                            floor.add(ring.stream().map(projectFromSpace::point).toArray(Vec3[]::new)));
        }
        return floor;
    }

    private static String nameOf(Entity product) {
        String longName = IfcClasses.isPlace(product.type()) ? product.get(7).text() : "";
        String name = product.get(2).text();
        String chosen = name.isBlank() || (product.is(IfcClasses.SPACE) && !longName.isBlank()) ? longName : name;
        return chosen.isBlank() ? IfcClasses.nameOf(product.type()).substring(3) : chosen;
    }
}
