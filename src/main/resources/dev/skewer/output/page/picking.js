// Finds what a ray meets first, in doubles, as the editor's picker does.
import { Matrix4, Ray, Triangle, Vector2, Vector3 } from 'three';

/**
 * The nearest hit from `near` on, with all above the height `cut` left out, or null. Its `path` runs from one of `things` down
 * to a shape, each step with its matrix in the world.
 */
export function pick(things, ray, near, cut) {
  const toCut = (cut - ray.origin.y) / ray.direction.y;
  const fromAbove = ray.origin.y + near * ray.direction.y > cut;
  if (fromAbove && ray.direction.y >= 0) return null;
  const start = fromAbove ? toCut : near;
  let distance = !fromAbove && ray.direction.y > 0 ? toCut : Infinity;
  let found = null;

  // Directions are not normalised, so that a distance is the world's in every space.
  function visit(list, outer, path) {
    for (const thing of list) {
      if (!meetsBox(outer, thing.bounds, start, distance)) continue;
      const local = into(thing.place, outer);
      if (thing.content.parts) {
        visit(thing.content.parts, local, [...path, thing]);
        continue;
      }
      const surface = firstSurface(thing.content, local, start);
      const capped = fromAbove && surface?.leaving && thing.content.closed;
      const at = capped ? start : surface?.distance;
      if (at < distance) [distance, found] = [at, [...path, thing]];
    }
  }
  visit(things, ray, []);
  if (!found) return null;
  const world = new Matrix4();
  const path = found.map(thing => ({ thing, world: world.multiply(thing.place).clone() }));
  return { distance, point: ray.at(distance, new Vector3()), path };
}

function into(place, ray) {
  const inverse = place.clone().setPosition(0, 0, 0).invert();
  const origin = ray.origin.clone().sub(new Vector3().setFromMatrixPosition(place));
  return new Ray(origin.applyMatrix4(inverse), ray.direction.clone().applyMatrix4(inverse));
}

function meetsBox({ origin, direction }, box, from, to) {
  for (const axis of 'xyz') {
    const low = (box.min[axis] - 1e-6 - origin[axis]) / direction[axis];
    const high = (box.max[axis] + 1e-6 - origin[axis]) / direction[axis];
    from = Math.max(from, Math.min(low, high));
    to = Math.min(to, Math.max(low, high));
  }
  return from <= to;
}

function firstSurface(shape, ray, start) {
  if (shape.solid !== 'sphere' && shape.solid !== 'cylinder') return firstTriangle(shape, ray, start);
  const [enter, exit] = shape.solid === 'sphere' ? throughBall(ray.origin, ray.direction) : throughCylinder(ray);
  if (!(enter <= exit && exit >= start)) return null;
  return enter >= start ? { distance: enter, leaving: false } : { distance: exit, leaving: true };
}

// Where a ray is within 0.5 of the origin; NaN if nowhere.
function throughBall(origin, direction) {
  const speed = direction.lengthSq();
  if (speed === 0) return origin.length() <= 0.5 ? [-Infinity, Infinity] : [NaN, NaN];
  const nearest = -origin.dot(direction) / speed;
  const half = Math.sqrt((0.25 - origin.clone().addScaledVector(direction, nearest).lengthSq()) / speed);
  return [nearest - half, nearest + half];
}

function throughCylinder({ origin, direction }) {
  const [enter, exit] = throughBall(origin.clone().setY(0), direction.clone().setY(0));
  const ends = [(-0.5 - origin.y) / direction.y, (0.5 - origin.y) / direction.y];
  return [Math.max(enter, Math.min(...ends)), Math.min(exit, Math.max(...ends))];
}

function firstTriangle(shape, ray, start) {
  const [triangle, point, normal] = [new Triangle(), new Vector3(), new Vector3()];
  // A ray in three.js has nothing behind its origin, and a parallel view may begin there.
  const ahead = new Ray(ray.at(start, new Vector3()), ray.direction);
  let first = null;
  for (const piece of shape.pieces) {
    const { array: index } = piece.geometry.index;
    for (let at = 0; at < index.length; at += 3) {
      triangle.setFromAttributeAndIndices(piece.geometry.attributes.position, index[at], index[at + 1], index[at + 2]);
      if (!ahead.intersectTriangle(triangle.a, triangle.b, triangle.c, false, point)) continue;
      const distance = start + point.distanceTo(ahead.origin) / ray.direction.length();
      if ((first && distance >= first.distance) || isHole(piece, triangle, index.subarray(at, at + 3), point)) continue;
      first = { distance, leaving: triangle.getNormal(normal).dot(ray.direction) > 0 };
    }
  }
  return first;
}

// Whether the material is wholly clear there, as between the wires of a fence.
function isHole({ geometry, material }, triangle, corners, point) {
  if (!material.transparent && !material.alphaTest) return false;
  let alpha = material.opacity;
  if (material.map) {
    const uvs = [...corners].map(corner => new Vector2().fromBufferAttribute(geometry.attributes.uv, corner));
    alpha *= alphaAt(material.map, triangle.getInterpolation(point, ...uvs, new Vector2()) ?? uvs[0]);
  }
  return alpha === 0 || alpha < material.alphaTest;
}

function alphaAt(texture, uv) {
  const { image } = texture;
  const texel = (share, count) => Math.min(count - 1, Math.floor(share * count));
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  texture.transformUv(uv);
  canvas.drawImage(image, -texel(uv.x, image.width), -texel(uv.y, image.height));
  return canvas.getImageData(0, 0, 1, 1).data[3] / 255;
}
