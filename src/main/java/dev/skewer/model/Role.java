package dev.skewer.model;

import java.util.Locale;

/** What an object does to rays and checks. Every role is drawn, and listed among the hits. */
public enum Role {
    SOLID("Solid"),
    /** Is in the way of things and scanners, but not of sight. */
    GLASS("Glass"),
    /** A space to keep clear, which is in the way of nothing and is not exported. */
    ZONE("Zone"),
    /** A closed leaf: as a solid, but a route may open it. */
    DOOR("Door"),
    /** The glazing of a leaf: as glass, but a route may open it. */
    GLASS_DOOR("Glass door");

    private final String title;

    Role(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether it hides what is behind it from sight lines and cameras. */
    public boolean blocksSight() {
        return this == SOLID || this == DOOR;
    }

    /** Whether it takes up room: it counts for clearance and overlaps, things rest on it, and it is exported. */
    public boolean isObstacle() {
        return this != ZONE;
    }

    public boolean isGlazed() {
        return this == GLASS || this == GLASS_DOOR;
    }

    /** Whether it is part of a door's leaf. */
    public boolean opens() {
        return this == DOOR || this == GLASS_DOOR;
    }

    public boolean blocksRoutes() {
        return this == SOLID || this == GLASS;
    }

    /** The name in files. */
    public String word() {
        return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
}
