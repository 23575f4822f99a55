package dev.skewer.output.page;

import dev.skewer.formats.TexturedPanels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Two storeys in a map's coordinates, with one of each kind of thing, two options, and text that looks like markup. */
public final class ClientScene {
    static final String MARKUP = "</script><img src=x onerror=alert(1)> {{data}} & Склад";

    private static final String SCENE = """
        {"format": "skewer-scene", "version": 3,
         "options": [{"id": "a", "name": "Red"}, {"id": "b", "name": "Green"}],
         "cameras": [
          {"id": "in", "name": "Indoors", "eye": [431205.2, 2.2, -5412800.6], "target": [431205, 0.7, -5412806], "fov": 60, "aspect": 1},
          {"id": "top", "name": "Above", "eye": [431208, 14, -5412797], "target": [431205, 0, -5412804], "orthoHeight": 11, "aspect": 1}],
         "labels": [{"id": "l", "text": "<b>Studio</b>", "at": [431205, 0, -5412803], "area": true},
          {"id": "u", "text": "Loft", "at": [431205, 3, -5412803]}],
         "components": [
          {"id": "leg", "objects": [{"id": "p", "name": "Post", "shape": "box", "size": [0.3, 1, 0.3], "position": [0, 0.5, 0]}]},
          {"id": "stand", "notes": {"Finish": "Oiled", "Cost": "SECRET"}, "objects": [
           {"id": "l", "name": "Leg", "shape": "instance", "of": "leg", "position": [0.2, 0, 0]},
           {"id": "t", "name": "Top", "shape": "box", "size": [0.8, 0.2, 0.6], "position": [0, 1.1, 0], "color": "#0000ff"}]}],
         "objects": [
          {"id": "ground", "name": "Ground", "shape": "storey", "children": [
           {"id": "wall", "name": "Shell", "shape": "wall", "closed": true, "height": 2.8, "thickness": 0.4,
            "path": [[431200, -5412800], [431210, -5412800], [431210, -5412808], [431200, -5412808]]},
           {"id": "things", "shape": "group", "position": [431205, 0, -5412806], "children": [
            {"id": "floor", "name": "Floor", "shape": "box", "size": [10, 0.2, 8], "position": [0, -0.1, 2]},
            {"id": "ball", "name": "MARKUP", "shape": "sphere", "size": [1.2, 0.8, 1], "position": [-3, 1.6, 0], "rotation": [10, 20, 30]},
            {"id": "drum", "name": "Drum", "shape": "cylinder", "size": [0.8, 1.2, 0.6], "position": [-2.6, 0.6, 1], "rotation": [20, 0, 10]},
            {"id": "ramp", "name": "Ramp", "shape": "ramp", "size": [1, 0.5, 1], "position": [-1, 0.25, 2]},
            {"id": "stand", "name": "Stand", "shape": "instance", "of": "stand", "position": [2, 0, 1], "scale": [-2, 1, 1]},
            {"id": "pane", "name": "Pane", "shape": "box", "role": "glass", "size": [0.6, 0.6, 0.02], "position": [0.8, 0.3, 2.4]},
            {"id": "fence", "name": "Fence", "shape": "model", "source": "fence.gltf", "position": [-0.5, 1.5, -1]},
            {"id": "red", "name": "Red crate", "option": "a", "shape": "box", "position": [0, 0.5, 0], "color": "#ff0000"},
            {"id": "green", "name": "Green crate", "option": "b", "shape": "box", "position": [0, 0.5, 0], "color": "#00ff00"},
            {"id": "hidden", "name": "SECRET", "shape": "box", "visible": false, "size": [9, 9, 9]}]}]},
          {"id": "first", "name": "First", "shape": "storey", "position": [0, 3, 0], "children": [
           {"id": "deck", "name": "Deck", "shape": "box", "size": [10.4, 0.2, 8.4], "position": [431205, -0.1, -5412804]}]}]}""";

    private ClientScene() {}

    public static Path writtenIn(Path folder) throws IOException {
        Files.writeString(
                folder.resolve("fence.gltf"),
                TexturedPanels.gltf(TexturedPanels.picture("png", 16, 1, 0xffff00ff, 0), "'alphaMode': 'MASK'", 1, ""));
        return Files.writeString(folder.resolve("client.json"), SCENE.replace("MARKUP", MARKUP));
    }
}
