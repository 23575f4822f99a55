package dev.skewer.scene;

/** A question that stays with the scene. A probe that was given no name has its id as its name. */
public record Probe(String id, String name, Question question, Extras extras) {}
