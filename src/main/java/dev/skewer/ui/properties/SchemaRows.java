package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Route;
import dev.skewer.model.probes.Steepest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Adds a record's rows by its {@link Schema}. What it names or is comes before its numbers. */
final class SchemaRows {
    /** One field of a record that is being edited. */
    private record Slot<R, T>(Fields<R> rows, Schema<R> schema, Field<R, T> field) {
        String label() {
            return field.label();
        }

        T get(R record) {
            return Objects.requireNonNull(field.get().apply(record));
        }

        Optional<T> find(R record) {
            return Optional.ofNullable(field.get().apply(record));
        }

        R set(R record, T value) {
            return schema.with(record, field, value);
        }

        R put(R record, Optional<T> value) {
            return schema.with(record, field, value.orElse(null));
        }

        /** A row for one number of a value that has several. */
        void coordinate(String label, Function<T, Double> get, BiFunction<T, Double, T> with) {
            rows.length(
                    label, record -> get.apply(get(record)), (old, number) -> set(old, with.apply(get(old), number)));
        }
    }

    private interface Maker<T> {
        <R> void addRows(Slot<R, T> slot);
    }

    private static final Map<FieldType<?>, Maker<?>> MAKERS = Map.ofEntries(
            entry(FieldType.LENGTH, SchemaRows::length),
            entry(FieldType.SHARE, SchemaRows::share),
            entry(FieldType.DENSITY, SchemaRows::density),
            entry(Steepest.TYPE, SchemaRows::steepest),
            entry(FieldType.FLAG, SchemaRows::flag),
            entry(FieldType.TEXT, SchemaRows::text),
            entry(FieldType.POINT, SchemaRows::point),
            entry(FieldType.DIRECTION, SchemaRows::direction),
            entry(FieldType.OBJECT, SchemaRows::object),
            entry(FieldType.OBJECTS, SchemaRows::objects),
            entry(FieldType.CAMERA, SchemaRows::camera),
            entry(FieldType.CAMERAS, SchemaRows::cameras),
            entry(FieldType.COMPONENTS, SchemaRows::components),
            entry(FieldType.STOREY, SchemaRows::object),
            entry(RoofSpec.PITCHES, SchemaRows::pitches),
            entry(PlanPoint.TYPE, SchemaRows::planPoint),
            entry(Route.Heights.TYPE, SchemaRows::heights));

    private SchemaRows() {}

    private static <T> Map.Entry<FieldType<?>, Maker<?>> entry(FieldType<T> type, Maker<T> maker) {
        return Map.entry(type, maker);
    }

    static <R> Fields<R> addTo(Fields<R> rows, Schema<R> schema) {
        return addTo(rows, schema, Set.of());
    }

    /** Without the fields whose keys are {@code leftOut}. */
    static <R> Fields<R> addTo(Fields<R> rows, Schema<R> schema, Set<String> leftOut) {
        schema.fields().stream()
                .filter(field -> !field.label().isEmpty() && !leftOut.contains(field.key()))
                .sorted(Comparator.comparing(field -> field.type() instanceof FieldType.Plain))
                .forEach(field -> add(new Slot<>(rows, schema, field)));
        return rows;
    }

    @SuppressWarnings("unchecked") // Each maker is that of its own type.
    private static <R, T> void add(Slot<R, T> slot) {
        if (slot.field.type() instanceof FieldType.Choice<T> choice) {
            List<Optional<T>> choices =
                    new ArrayList<>(slot.field.none().isEmpty() ? List.of() : List.of(Optional.empty()));
            choice.choices().forEach(one -> choices.add(Optional.of(one)));
            slot.rows.choice(
                    slot.label(),
                    choices,
                    chosen -> chosen.map(choice.title()).orElse(slot.field.none()),
                    slot::find,
                    slot::put);
        } else {
            ((Maker<T>) Objects.requireNonNull(MAKERS.get(slot.field.type()))).addRows(slot);
        }
    }

    private static <R> void length(Slot<R, Double> slot) {
        if (slot.field.required() || slot.field.fallback() != null) {
            slot.rows.length(slot.label(), slot::get, slot::set);
        } else {
            slot.rows.limit(slot.label(), slot.rows::lengths, slot::find, slot::put);
        }
    }

    private static <R> void share(Slot<R, Double> slot) {
        slot.rows.limit(slot.label(), () -> Quantity.SHARE, slot::find, (old, share) -> {
            require(share.filter(value -> value < 0 || value > 1).isEmpty(), "A share lies between 0% and 100%");
            return slot.put(old, share);
        });
    }

    private static <R> void density(Slot<R, Double> slot) {
        slot.rows.limit(slot.label(), () -> Quantity.DENSITY, slot::find, slot::put);
    }

    private static <R> void steepest(Slot<R, Double> slot) {
        slot.rows.limit(slot.label(), () -> Quantity.ANGLE, slot::find, slot::put);
    }

    /** One number for all the edges that are no gables. */
    private static <R> void pitches(Slot<R, List<Double>> slot) {
        slot.rows.number(
                slot.label(),
                () -> Quantity.ANGLE,
                0.5,
                record -> Collections.min(slot.get(record)),
                (old, typed) -> slot.set(
                        old,
                        slot.get(old).stream()
                                .map(pitch -> pitch == RoofSpec.GABLE ? pitch : typed)
                                .toList()));
    }

    private static <R> void flag(Slot<R, Boolean> slot) {
        slot.rows.flag(slot.label(), slot::get, slot::set);
    }

    private static <R> void text(Slot<R, String> slot) {
        slot.rows.text(slot.label(), slot::get, slot::set);
    }

    private static <R> void point(Slot<R, Vec3> slot) {
        slot.rows.vector(slot.label(), slot.rows::lengths, slot::get, slot::set);
    }

    private static <R> void direction(Slot<R, Vec3> slot) {
        slot.rows.vector(slot.label(), () -> Quantity.NUMBER, slot::get, (old, direction) -> {
            require(direction.length() > 0, "A direction cannot be zero");
            return slot.set(old, direction);
        });
    }

    private static <R> void object(Slot<R, String> slot) {
        slot.rows.object(slot.label(), record -> slot.find(record).orElse(""), (old, id) -> {
            require(!id.isBlank() || !slot.field.required(), "It cannot be empty");
            return slot.put(old, id.isBlank() ? Optional.empty() : Optional.of(id));
        });
    }

    private static <R> void objects(Slot<R, List<String>> slot) {
        slot.rows.objects(slot.label(), slot.field.none(), slot::get, (old, ids) -> {
            require(!ids.isEmpty() || !slot.field.required(), "It cannot be empty");
            return slot.set(old, ids);
        });
    }

    private static <R> void camera(Slot<R, String> slot) {
        slot.rows.camera(slot.label(), slot::get, slot::set);
    }

    private static <R> void cameras(Slot<R, List<String>> slot) {
        slot.rows.cameras(slot.label(), slot.field.none(), slot::get, slot::set);
    }

    private static <R> void components(Slot<R, List<String>> slot) {
        slot.rows.components(slot.label(), slot.field.none(), slot::get, slot::set);
    }

    private static <R> void planPoint(Slot<R, PlanPoint> slot) {
        slot.coordinate(slot.label() + " X", PlanPoint::x, (old, x) -> new PlanPoint(x, old.z()));
        slot.coordinate(slot.label() + " Z", PlanPoint::z, (old, z) -> new PlanPoint(old.x(), z));
    }

    private static <R> void heights(Slot<R, Route.Heights> slot) {
        slot.coordinate("Bottom", Route.Heights::low, (old, low) -> new Route.Heights(low, old.high()));
        slot.coordinate("Top", Route.Heights::high, (old, high) -> new Route.Heights(old.low(), high));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UserError(otherwise);
        }
    }
}
