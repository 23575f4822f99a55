package dev.skewer.formats.ifc;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.ifc.shapes.IfcUnits;
import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import dev.skewer.formats.step.Value;
import dev.skewer.model.IfcNotes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** What the file says of a product besides its shape, as notes. None of it can change an answer, so a fault in it is only a warning. */
final class Descriptions {
    private static final Set<String> FILLINGS =
            Set.of("IFCDOOR", "IFCDOORSTANDARDCASE", "IFCWINDOW", "IFCWINDOWSTANDARDCASE");

    private final IfcUnits units;
    private final Consumer<UserError> warn;
    private final Relations types;
    private final Relations sets;
    private final Relations materials;

    /** Thousands of elements have the same titles and values. */
    private final Map<String, String> texts = new ConcurrentHashMap<>();

    private final Map<Double, String> digitsOf = new ConcurrentHashMap<>();
    private final Map<Integer, Map<String, String>> notesOfTypes = new ConcurrentHashMap<>();

    Descriptions(StepFile file, IfcUnits units, Consumer<UserError> warn) {
        this.units = units;
        this.warn = warn;
        this.types = new Relations().add(file, "IFCRELDEFINESBYTYPE", 4, 5, warn);
        this.sets = new Relations().add(file, "IFCRELDEFINESBYPROPERTIES", 4, 5, warn);
        this.materials = new Relations().add(file, "IFCRELASSOCIATESMATERIAL", 4, 5, warn);
    }

    /** A property of its own overrules its type's. */
    Map<String, String> notesOf(Entity product, List<Entity> itsMaterials) {
        Map<String, String> notes = new LinkedHashMap<>();
        Optional<Entity> type = types.first(product);
        put(notes, IfcNotes.CLASS, IfcClasses.nameOf(product.type()));
        put(
                notes,
                IfcNotes.TYPE,
                type.map(known -> known.get(2).text())
                        .filter(name -> !name.isBlank())
                        .orElseGet(() -> product.get(4).text()));
        notes.put(IfcNotes.GLOBAL_ID, product.get(0).text());
        put(notes, "Description", product.get(3).text());
        put(
                notes,
                "Material",
                String.join(
                        ", ",
                        itsMaterials.stream()
                                .map(material -> material.get(0).text())
                                .distinct()
                                .toList()));
        if (FILLINGS.contains(product.type())) {
            putLength(notes, IfcNotes.WIDTH, product.get(9));
            putLength(notes, IfcNotes.HEIGHT, product.get(8));
        }
        type.ifPresent(
                known -> notes.putAll(notesOfTypes.computeIfAbsent(known.number(), unused -> notesOfType(known))));
        for (Entity set : sets.of(product)) {
            addSet(set, notes);
        }
        return notes;
    }

    private void putLength(Map<String, String> notes, String title, Value length) {
        try {
            if (length.isSet()) {
                put(notes, title, Decimals.upTo(units.length(length), 6) + " m");
            }
        } catch (UserError unreadable) {
            warn.accept(unreadable);
        }
    }

    private Map<String, String> notesOfType(Entity type) {
        Map<String, String> notes = new LinkedHashMap<>();
        try {
            type.get(5).entities().forEach(set -> addSet(set, notes));
        } catch (UserError fault) {
            warn.accept(fault);
        }
        return notes;
    }

    /** Each IfcMaterial of it or else of its type, through any layers, profiles and constituents. */
    List<Entity> materialsOf(Entity product) {
        List<Entity> found = new ArrayList<>();
        try {
            materials
                    .first(product)
                    .or(() -> types.first(product).flatMap(materials::first))
                    .ifPresent(use -> addMaterials(use, found));
        } catch (UserError fault) {
            warn.accept(fault);
        }
        return found;
    }

    private static void addMaterials(Entity use, List<Entity> found) {
        if (use.is("IFCMATERIAL")) {
            found.add(use);
        } else if (use.type().startsWith("IFCMATERIAL")) {
            boolean named = (use.type().contains("PROFILE") || use.type().contains("CONSTITUENT"))
                    && !use.type().contains("USAGE");
            for (Entity part : use.get(named ? 2 : 0).entities()) {
                addMaterials(part, found);
            }
        }
    }

    private void addSet(Entity set, Map<String, String> notes) {
        try {
            String name = set.get(2).text();
            if (set.is("IFCPROPERTYSET") || set.is("IFCELEMENTQUANTITY")) {
                addAll(
                        set.get(set.is("IFCPROPERTYSET") ? 4 : 5),
                        name.equals(IfcNotes.OWN_SET) ? "" : IfcNotes.prefixFor(name),
                        notes);
            }
        } catch (UserError fault) {
            warn.accept(fault);
        }
    }

    private void addAll(Value properties, String prefix, Map<String, String> notes) {
        for (Entity property : properties.entities()) {
            String title = prefix.concat(property.get(0).text());
            switch (property.type()) {
                case "IFCCOMPLEXPROPERTY" -> addAll(property.get(3), title + " / ", notes);
                case "IFCPHYSICALCOMPLEXQUANTITY" -> addAll(property.get(2), title + " / ", notes);
                default -> put(notes, title, valueOf(property));
            }
        }
    }

    private String valueOf(Entity property) {
        return switch (property.type()) {
            case "IFCPROPERTYSINGLEVALUE", "IFCPROPERTYLISTVALUE" -> spelled(property.get(2), property.get(3));
            case "IFCPROPERTYENUMERATEDVALUE" -> spelled(property.get(2), property.get(4));
            case "IFCPROPERTYBOUNDEDVALUE" ->
                (spelled(property.get(3), property.get(4)) + " … " + spelled(property.get(2), property.get(4))).strip();
            case "IFCPROPERTYTABLEVALUE" ->
                spelled(property.get(2), property.get(5)) + " → " + spelled(property.get(3), property.get(6));
            case "IFCPROPERTYREFERENCEVALUE" ->
                property.get(3).isSet() ? property.get(3).entity().get(0).text() : "";
            default ->
                property.type().startsWith("IFCQUANTITY")
                        ? measure(property.get(3), property.type(), property.get(2))
                        : "";
        };
    }

    private String spelled(Value value, Value unit) {
        Value bare = value.untyped();
        if (bare.isText() || !bare.isSet()) {
            return bare.text();
        }
        if (bare.isList()) {
            return String.join(
                    ", ",
                    bare.items().stream()
                            .map(item -> item.untyped().isList() ? item.spelling() : spelled(item, unit))
                            .toList());
        }
        return switch (bare.word()) {
            case "" -> measure(bare, value.typeName(), unit);
            case "T" -> "true";
            case "F" -> "false";
            case "U" -> "unknown";
            default -> bare.word().toLowerCase(Locale.ROOT);
        };
    }

    /** {@code type} is such as IFCPOSITIVELENGTHMEASURE or IFCQUANTITYAREA. */
    private String measure(Value number, String type, Value unit) {
        if (!number.isSet()) {
            return "";
        }
        String symbol = unit.isReference() ? IfcUnits.symbolOf(unit.entity()) : units.symbolFor(type);
        String digits =
                digitsOf.computeIfAbsent(number.number(), value -> Decimals.upTo(value, Math.abs(value) < 0.1 ? 9 : 4));
        return symbol.isEmpty() ? digits : digits + ' ' + symbol;
    }

    private void put(Map<String, String> notes, String title, String text) {
        if (!text.isBlank()) {
            notes.put(shared(title), shared(text));
        }
    }

    private String shared(String text) {
        String known = texts.get(text);
        if (known == null) {
            texts.put(text, text);
        }
        return known == null ? text : known;
    }
}
