// Reads the page's data, which PageData.java describes, and its meshes. All places are doubles in the world's metres.
import { Box3, Color, CylinderGeometry, Matrix4, SphereGeometry, Vector3 } from 'three';
import { GLTFLoader } from './GLTFLoader.js';

// Smoother than the editor's triangles. A click meets the exact solid.
const ROUND = {
  sphere: () => new SphereGeometry(0.5, 40, 20),
  cylinder: () => new CylinderGeometry(0.5, 0.5, 1, 40),
};

export const vector = numbers => new Vector3(...numbers);

export async function loadModel() {
  const model = await unpacked('data').json();
  const { parser } = await new GLTFLoader().parseAsync(await unpacked('meshes').arrayBuffer(), '');
  await Promise.all(model.shapes.map(async shape => addPieces(shape, await parser.getDependency('mesh', shape.mesh))));
  const components = [];
  for (const parts of model.components) {
    parts.forEach(part => link(part, model, components));
    components.push({
      parts,
      bounds: parts.reduce((all, part) => all.union(part.bounds), new Box3()),
      triangles: parts.reduce((sum, part) => sum + part.content.triangles, 0),
    });
  }
  model.things.forEach(thing => link(thing, model, components));
  for (const option of model.options) {
    option.things = option.things.map(number => model.things[number]);
    option.bounds = new Box3(vector(option.low), vector(option.high));
  }
  return model;
}

function unpacked(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

// A piece is the triangles of one material.
function addPieces(shape, mesh) {
  shape.pieces = (mesh.isMesh ? [mesh] : mesh.children).map(({ geometry, material }) => ({
    geometry: ROUND[shape.solid]?.() ?? geometry,
    material,
    closed: shape.closed,
  }));
  shape.bounds = new Box3();
  shape.triangles = 0;
  for (const { geometry } of shape.pieces) {
    geometry.computeBoundingBox();
    shape.bounds.union(geometry.boundingBox);
    shape.triangles += geometry.index.count / 3;
  }
}

// A thing's content is a shape, which has pieces, or a component, which has parts.
function link(thing, model, components) {
  thing.content = model.shapes[thing.shape] ?? components[thing.component];
  thing.whole = model.wholes[thing.whole];
  thing.place = new Matrix4().fromArray(thing.place);
  thing.bounds = thing.content.bounds.clone().applyMatrix4(thing.place);
  if (thing.paint) thing.paint.color = new Color(thing.paint.rgb);
}
