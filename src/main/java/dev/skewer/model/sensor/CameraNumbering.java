package dev.skewer.model.sensor;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks by which plans and the schedule call cameras: C1, C2 and so on. */
public final class CameraNumbering {
    private static final Pattern NUMBERED = Pattern.compile("(?i)c(?:amera)?[ -]?0*([1-9]\\d{0,3})");

    private final Map<String, Integer> numbers = new HashMap<>();

    /** Those with a datasheet get one. "Camera 7" is C7, so that its mark outlasts other cameras; the rest take the free numbers in order. */
    public CameraNumbering(List<NamedCamera> cameras) {
        List<NamedCamera> marked =
                cameras.stream().filter(NamedCamera::hasDatasheet).toList();
        BitSet taken = new BitSet();
        for (NamedCamera camera : marked) {
            Matcher name = NUMBERED.matcher(camera.name());
            int number = name.matches() ? Integer.parseInt(name.group(1)) : 0;
            if (number > 0 && !taken.get(number)) {
                taken.set(number);
                numbers.put(camera.object(), number);
            }
        }
        for (NamedCamera camera : marked) {
            taken.set(numbers.computeIfAbsent(camera.object(), unnumbered -> taken.nextClearBit(1)));
        }
    }

    /** Empty if it has none. */
    public String of(NamedCamera camera) {
        return numbers.containsKey(camera.object()) ? "C" + numbers.get(camera.object()) : "";
    }

    /** Its mark, and its name if that says more. */
    public String caption(NamedCamera camera) {
        return numbers.containsKey(camera.object())
                        && NUMBERED.matcher(camera.name()).matches()
                ? of(camera)
                : (of(camera) + " " + camera.name()).strip();
    }

    /** By number, and those with none last. */
    public Comparator<NamedCamera> order() {
        return Comparator.comparing(camera -> numbers.getOrDefault(camera.object(), Integer.MAX_VALUE));
    }
}
