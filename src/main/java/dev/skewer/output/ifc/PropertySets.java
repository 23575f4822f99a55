package dev.skewer.output.ifc;

import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes notes as property sets. The note "A.B" is the property B of the set A. */
record PropertySets(Roots roots) {
    /** IFC has attributes for these. */
    private static final Set<String> NO_PROPERTIES = Set.of(IfcNotes.CLASS, IfcNotes.TYPE, IfcNotes.GLOBAL_ID);

    /** A stop before a space, as in "Art. no", ends no set's name. */
    private static final Pattern IN_A_SET = Pattern.compile("(?s)(?!" + IfcNotes.OWN_SET + "\\.)([^.]+)\\.(\\S.*)");

    private static final int MAX_LABEL_LENGTH = 255;

    /** {@code own}, and what the notes of parts that are merged into one body add, under each part's name. */
    static Map<String, String> withParts(Map<String, String> own, List<Placed> parts) {
        Map<String, String> all = new LinkedHashMap<>(own);
        for (Placed part : parts) {
            part.object().notes().forEach((title, text) -> {
                if (!text.equals(own.get(title)) && !NO_PROPERTIES.contains(title)) {
                    String earlier = all.putIfAbsent(part.name() + "." + title, text);
                    if (earlier != null && !earlier.equals(text)) {
                        all.put(part.name() + " (" + part.id() + ")." + title, text);
                    }
                }
            });
        }
        return all;
    }

    void attach(Root object, Map<String, String> notes) {
        setsOf(object.globalId(), notes).forEach(set -> define(object, set));
    }

    List<Root> setsOf(String ownerId, Map<String, String> notes) {
        Map<String, List<Ref>> sets = new LinkedHashMap<>();
        notes.forEach((title, text) -> {
            Matcher split = IN_A_SET.matcher(title);
            boolean inSet = split.matches();
            if (!NO_PROPERTIES.contains(title)) {
                Object value = valueOf(text);
                sets.computeIfAbsent(inSet ? split.group(1) : IfcNotes.OWN_SET, name -> new ArrayList<>())
                        .add(roots.step()
                                .share("IfcPropertySingleValue", inSet ? split.group(2) : title, null, value, null));
            }
        });
        return sets.entrySet().stream()
                .map(set -> roots.add(
                        "IfcPropertySet",
                        roots.ids().derived("set", ownerId, set.getKey()),
                        set.getKey(),
                        set.getValue()))
                .toList();
    }

    /** Other programs filter by such flags as IsExternal, which were read as these words. */
    private static Object valueOf(String text) {
        return text.equals("true") || text.equals("false")
                ? StepWriter.typed("IfcBoolean", StepWriter.constant(text.equals("true") ? "T" : "F"))
                : StepWriter.typed(text.length() > MAX_LABEL_LENGTH ? "IfcText" : "IfcLabel", text);
    }

    /** One measure, in a set of its own. */
    void attachQuantity(Root object, String set, String type, String name, double value) {
        Ref quantity = roots.step().add(type, name, null, null, Coordinates.length(value), null);
        define(
                object,
                roots.add(
                        "IfcElementQuantity",
                        roots.ids().derived("quantities", object.globalId(), set),
                        set,
                        null,
                        List.of(quantity)));
    }

    private void define(Root object, Root set) {
        roots.relate("IfcRelDefinesByProperties", set, List.of(object.ref()), set.ref());
    }
}
