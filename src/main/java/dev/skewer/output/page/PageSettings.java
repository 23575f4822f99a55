package dev.skewer.output.page;

import dev.skewer.base.units.LengthUnit;
import java.util.Set;

/**
 * What a web page is to say.
 *
 * @param notes the titles of those that it holds
 * @param allOptions whether it holds the scene's other options as well as the current one
 */
public record PageSettings(String title, LengthUnit unit, Set<String> notes, boolean allOptions) {}
