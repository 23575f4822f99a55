// Turns things into few meshes: small shapes are merged within their component, and all that repeats is instanced.
import {
  BackSide, BoxGeometry, BufferGeometry, Color, DoubleSide, EdgesGeometry, Float32BufferAttribute, FrontSide,
  InstancedMesh, LineBasicMaterial, LineSegments, Matrix3, Matrix4, MeshBasicMaterial, MeshLambertMaterial, Vector3,
} from 'three';

// All in triangles. A shape's uses are merged up to these numbers, outside components and in one.
const MAX_MERGED_OUTSIDE = 120_000;
const MAX_MERGED = 5000;
// Tiny instances cost more than their triangles, so a component this small takes in those that it uses.
const MAX_FLATTENED = 2000;
// Of one mesh, so that a part of a crowd can be culled, or left for the next frame.
const MAX_BATCH = 50_000;
const MAX_EDGED = 200_000;
const DRAFT_DETAIL = 20_000;

const MAX_DRAFT_BOXES = 10_000;

const WHITE = new Color(0xffffff);
const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const EDGE = new LineBasicMaterial({ color: 0x2b333d, transparent: true, opacity: 0.4, depthWrite: false });
// Through a cut one sees the backs of a solid's faces. The offset lets them win against the floor that it stands on.
const CAP = new MeshBasicMaterial({
  color: 0x3a4048, side: BackSide, polygonOffset: true, polygonOffsetFactor: 0.75, polygonOffsetUnits: -4,
});
const PLAIN = { color: WHITE, opacity: 1 };
const BOX = { pieces: [{ geometry: new BoxGeometry(), material: PLAIN, closed: true }], triangles: 12 };

const materials = new Map();

export const trianglesIn = things => things.reduce((sum, thing) => sum + thing.content.triangles, 0);

const hasHoles = material => material.map && (material.alphaTest || material.transparent);

export function edgesOf(shape) {
  shape.edges ??= shape.pieces.filter(piece => !hasHoles(piece.material)).map(piece => new EdgesGeometry(piece.geometry, 25).attributes.position);
  return shape.edges;
}

/** Some things, drawn about `origin` so that floats hold them anywhere in the world. */
export class Drawing {
  #meshes = [];
  // The geometry that no other drawing shares.
  #own;

  constructor(things, origin, { edges }) {
    const shift = new Matrix4().makeTranslation(origin.clone().negate());
    const batches = new Map();
    const outside = usesIn(things, origin, MAX_MERGED_OUTSIDE);
    this.#own = outside.filter(use => use.piece.merged).map(use => use.piece.geometry);
    collect({ parts: things, uses: outside }, shift, batches);
    batches.forEach((uses, piece) => uses.forEach((list, opacity) => this.#addBatch(piece, opacity, list)));
    if (edges) {
      this.#meshes.push(edgeLines(things, shift));
      this.#own.push(this.#meshes.at(-1).geometry);
    }
    this.#meshes.sort((a, b) => a.material.transparent - b.material.transparent);
  }

  /** What is drawn with a cut at the height `y`, the opaque first. Only what reaches across it needs caps. */
  meshesAt(y) {
    return this.#meshes.filter(mesh => mesh.material !== CAP || (mesh.boundingBox.min.y < y && y < mesh.boundingBox.max.y));
  }

  dispose() {
    this.#meshes.forEach(mesh => mesh.dispose?.());
    this.#own.forEach(geometry => geometry.dispose());
  }

  // An instance cannot mirror its faces, but a whole mesh can.
  #addBatch(piece, opacity, uses) {
    const { index, attributes } = piece.geometry;
    const perMesh = Math.ceil((3 * MAX_BATCH) / (index ?? attributes.position).count);
    for (const mirrored of [false, true]) {
      const list = uses.filter(use => use.matrix.determinant() < 0 === mirrored);
      for (let at = 0; at < list.length; at += perMesh) this.#addMesh(piece, opacity, list.slice(at, at + perMesh), mirrored);
    }
  }

  #addMesh(piece, opacity, uses, mirrored) {
    const mesh = new InstancedMesh(piece.geometry, materialFor(piece, opacity), uses.length);
    uses.forEach(({ matrix, color }, at) => {
      mesh.setMatrixAt(at, mirrored ? MIRROR.clone().multiply(matrix) : matrix);
      mesh.setColorAt(at, color);
    });
    mesh.scale.x = mirrored ? -1 : 1;
    this.#meshes.push(mesh);
    if (piece.closed && !mesh.material.transparent) {
      mesh.computeBoundingBox();
      this.#meshes.push(Object.assign(mesh.clone(), { material: CAP, instanceColor: null }));
    }
  }
}

/** For a slow machine while the view moves: what looks largest from `eye` is kept, and the rest become boxes. */
export function draftOf(things, eye) {
  const size = new Vector3();
  const ranked = things.map(thing => ({ thing, looks: thing.bounds.getSize(size).length() / (thing.bounds.distanceToPoint(eye) + 1e-3) }));
  let left = DRAFT_DETAIL;
  return ranked.sort((a, b) => b.looks - a.looks).slice(0, MAX_DRAFT_BOXES).map(({ thing }) => {
    const { triangles, bounds } = thing.content;
    if (triangles <= BOX.triangles) return thing;
    if (triangles <= left) {
      left -= triangles;
      return thing;
    }
    const box = new Matrix4().makeTranslation(bounds.getCenter(new Vector3())).scale(bounds.getSize(size).addScalar(1e-6));
    return { content: BOX, place: box.premultiply(thing.place), paint: { color: meanColor(thing), opacity: thing.paint?.opacity ?? 1 } };
  });
}

// Each part counts by the surface of its box.
function meanColor({ content, paint }) {
  if (!content.parts) return paint?.color ?? content.pieces[0].material.color;
  if (!content.color) {
    const areas = content.parts.map(part => part.bounds.getSize(new Vector3())).map(({ x, y, z }) => x * y + y * z + z * x + 1e-12);
    const total = areas.reduce((sum, area) => sum + area);
    content.color = content.parts.reduce((sum, part, at) => sum.add(meanColor(part).clone().multiplyScalar(areas[at] / total)), new Color(0));
  }
  return content.color;
}

function valueIn(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

// Adds each piece that `holder` shows at any depth to `batches`, by piece and then by opacity.
function collect(holder, matrix, batches) {
  const flat = holder.triangles <= MAX_FLATTENED;
  holder.uses ??= usesIn(flat ? shapesIn(holder.parts) : holder.parts, holder.bounds.getCenter(new Vector3()), MAX_MERGED);
  for (const { piece, place, color, opacity } of holder.uses) {
    const batch = valueIn(valueIn(batches, piece, () => new Map()), opacity, () => []);
    batch.push({ matrix: matrix.clone().multiply(place), color });
  }
  for (const part of flat ? [] : holder.parts) {
    if (part.content.parts) collect(part.content, matrix.clone().multiply(part.place), batches);
  }
}

// The things with a shape among `things`, at any depth, placed in their space.
function shapesIn(things) {
  return things.flatMap(thing =>
    thing.content.parts ? shapesIn(thing.content.parts).map(part => ({ ...part, place: thing.place.clone().multiply(part.place) })) : thing);
}

// The pieces of the shapes among `things`, with the small and plain ones merged about `middle`.
function usesIn(things, middle, maxMerged) {
  const byPiece = new Map();
  for (const { content, place, paint } of things) {
    for (const piece of content.pieces ?? []) {
      valueIn(byPiece, piece, () => []).push({ piece, place, ...(paint ?? { color: WHITE, opacity: 1 }) });
    }
  }
  const apart = [];
  const alike = new Map();
  byPiece.forEach((uses, { geometry, material, closed }) => {
    const plain = !material.map && !material.alphaTest && !geometry.attributes.color;
    const merge = plain && (uses.length * geometry.index.count) / 3 <= maxMerged;
    for (const use of uses) {
      (merge ? valueIn(alike, `${closed} ${use.opacity * material.opacity}`, () => []) : apart).push(use);
    }
  });
  const place = new Matrix4().makeTranslation(middle);
  return apart.concat([...alike.values()].map(uses => ({
    piece: { geometry: merged(uses, middle), material: PLAIN, closed: uses[0].piece.closed, merged: true },
    place,
    color: WHITE,
    opacity: uses[0].opacity * uses[0].piece.material.opacity,
  })));
}

function merged(uses, middle) {
  const count = uses.reduce((sum, use) => sum + use.piece.geometry.index.count, 0);
  const [positions, normals, colors] = [0, 1, 2].map(() => new Float32Array(3 * count));
  const [corners, smooth, flat, side] = [[new Vector3(), new Vector3(), new Vector3()], new Vector3(), new Vector3(), new Vector3()];
  let filled = 0;
  for (const use of uses) {
    const { index, attributes: { position, normal } } = use.piece.geometry;
    const turn = new Matrix3().getNormalMatrix(use.place);
    const order = use.place.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
    const color = use.piece.material.color.clone().multiply(use.color);
    for (let at = 0; at < index.count; at += 3) {
      corners.forEach((corner, k) => corner.fromBufferAttribute(position, index.getX(at + order[k])).applyMatrix4(use.place).sub(middle));
      flat.subVectors(corners[1], corners[0]).cross(side.subVectors(corners[2], corners[0])).normalize();
      corners.forEach((corner, k) => {
        corner.toArray(positions, filled);
        (normal ? smooth.fromBufferAttribute(normal, index.getX(at + order[k])).applyNormalMatrix(turn) : flat).toArray(normals, filled);
        color.toArray(colors, filled);
        filled += 3;
      });
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}

// Matt, as in the editor's view. The offset keeps edges in front of their faces.
function materialFor({ geometry, material, closed }, opacity) {
  const { color, normal } = geometry.attributes;
  const key = [material.uuid, opacity, closed, !color, !normal].join();
  return valueIn(materials, key, () => {
    const transparent = Boolean(material.transparent) || opacity < 1;
    return new MeshLambertMaterial({
      color: material.color,
      map: material.map ?? null,
      alphaTest: material.alphaTest ?? 0,
      opacity: material.opacity * opacity,
      transparent,
      depthWrite: !transparent,
      side: closed ? FrontSide : DoubleSide,
      vertexColors: Boolean(color),
      flatShading: !normal,
      polygonOffset: true,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 1,
    });
  });
}

// Of everything, or else of the largest shapes outside components, which are the building.
function edgeLines(things, shift) {
  const points = [];
  const point = new Vector3();
  const add = (thing, outer) => {
    const matrix = outer.clone().multiply(thing.place);
    if (thing.content.parts) return thing.content.parts.forEach(part => add(part, matrix));
    for (const edges of edgesOf(thing.content)) {
      for (let at = 0; at < edges.count; at++) points.push(...point.fromBufferAttribute(edges, at).applyMatrix4(matrix));
    }
  };
  const crowded = trianglesIn(things) > MAX_EDGED;
  const size = thing => thing.bounds.getSize(point).lengthSq();
  let left = crowded ? MAX_EDGED / 10 : MAX_EDGED;
  for (const thing of crowded ? things.filter(each => each.content.pieces).sort((a, b) => size(b) - size(a)) : things) {
    if (thing.content.triangles > left) continue;
    left -= thing.content.triangles;
    add(thing, shift);
  }
  return new LineSegments(new BufferGeometry().setAttribute('position', new Float32BufferAttribute(points, 3)), EDGE);
}
