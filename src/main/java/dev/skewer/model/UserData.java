package dev.skewer.model;

import dev.skewer.model.fields.Extras;
import java.util.Map;

/**
 * What an object carries for the user and for other programs, and Skewer only keeps.
 *
 * @param notes the user's own columns from a box list, in order
 */
public record UserData(Map<String, String> notes, Extras extras) {
    public static final UserData NONE = new UserData(Map.of(), Extras.NONE);

    public UserData {
        notes = Extras.orderedCopy(notes);
    }
}
