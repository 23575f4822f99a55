package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Component;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Parameters;
import dev.skewer.model.UserData;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and writes a component's own fields. */
final class ComponentFormat {
    private static final List<String> FIELDS =
            List.of("id", "name", "notes", "parameters", "joined", "cameras", "scanners", "objects");
    /** The name of a note that the file gives as bare text. */
    private static final String SOLE_NOTE = "notes";

    private ComponentFormat() {}

    /** Reads a list of objects. */
    interface ObjectList {
        Hierarchy read() throws IOException;
    }

    static Component read(JsonInput in, ObjectList list, SensorLists sensors, Warnings warnings) throws IOException {
        in.expectObject();
        UnknownFields unknown = new UnknownFields(in, FIELDS, warnings);
        String id = "";
        String name = null;
        Map<String, String> notes = Map.of();
        Parameters parameters = null;
        boolean joined = false;
        Hierarchy objects = Hierarchy.EMPTY;
        for (String field = unknown.nextKnown(); field != null; field = unknown.nextKnown()) {
            switch (field) {
                case "id" -> id = in.text();
                case "name" -> name = in.text();
                case "notes" ->
                    notes = in.is(JsonToken.VALUE_STRING) ? Map.of(SOLE_NOTE, in.text()) : Notes.read(in, unknown);
                case "cameras", "scanners" -> sensors.read(field, in, warnings);
                case "parameters" -> parameters = parameters(in);
                case "joined" -> joined = in.flag();
                default -> objects = list.read();
            }
        }
        if (id.isEmpty()) {
            throw new UserError("a component needs an \"id\", by which its instances name it");
        }
        return new Component(
                id, name == null ? id : name, objects, new UserData(notes, unknown.extras()), parameters, joined);
    }

    private static Parameters parameters(JsonInput in) throws IOException {
        in.expectObject();
        String kind = "";
        Map<String, Double> numbers = new LinkedHashMap<>();
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            if (field.equals("kind")) {
                kind = in.text();
            } else {
                numbers.put(field, in.number());
            }
        }
        return new Parameters(kind, numbers);
    }

    /** All but its objects and sensors. */
    static JsonLine write(Component component) {
        JsonLine line = SceneWriter.named(component.id(), component.name());
        Map<String, String> notes = component.userData().notes();
        if (notes.keySet().equals(Set.of(SOLE_NOTE))) {
            line.text("notes", notes.get(SOLE_NOTE));
        } else {
            Notes.write(notes, line);
        }
        Parameters parameters = component.parameters();
        if (parameters != null) {
            JsonLine numbers = JsonLine.spaced().text("kind", parameters.kind());
            parameters.numbers().forEach(numbers::number);
            line.object("parameters", numbers);
        }
        if (component.joined()) {
            line.flag("joined", true);
        }
        component.userData().extras().fields().forEach((field, json) -> {
            if (notes.isEmpty() || !field.equals("notes")) {
                line.raw(field, json);
            }
        });
        return line;
    }
}
