package dev.skewer.model.sensor;

/** What a sensor is, apart from where it stands. It looks along its own −Z, with Y up. */
public sealed interface Device permits CameraSpec, Beams {}
