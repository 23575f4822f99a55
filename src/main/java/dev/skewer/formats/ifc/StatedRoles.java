package dev.skewer.formats.ifc;

import dev.skewer.model.Role;
import java.util.Optional;
import java.util.stream.Stream;

/** IFC has no place for an item's role, so an export puts it in its style's name, and reading that needs no guess. */
public final class StatedRoles {
    private StatedRoles() {}

    /** A material that came from such a style has a role in its name already, which this replaces. */
    public static String styleName(String material, Role role) {
        return roleIn(material).map(old -> material.replace(suffixOf(old), "")).orElse(material) + suffixOf(role);
    }

    static Optional<Role> roleIn(String styleName) {
        return styleName.endsWith(")")
                ? Stream.of(Role.values())
                        .filter(role -> styleName.endsWith(suffixOf(role)))
                        .findFirst()
                : Optional.empty();
    }

    private static String suffixOf(Role role) {
        return " (role: " + role.word() + ")";
    }
}
