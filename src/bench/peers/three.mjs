// three-mesh-bvh at its default settings, over one merged geometry. Peer.java describes the input and the output.
import { readFileSync } from 'node:fs';
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

const { buffer } = readFileSync(process.argv[2]);
const [vertexCount, triangleCount, trianglesPerObject, rayCount] = new Uint32Array(buffer, 0, 4);
const vertices = new Float32Array(buffer, 16, 3 * vertexCount);
const indices = new Uint32Array(buffer, 16 + vertices.byteLength, 3 * triangleCount);
const numbers = new Float32Array(buffer, indices.byteOffset + indices.byteLength, 6 * rayCount);
const rays = Array.from({ length: rayCount }, (_, i) =>
    new Ray(new Vector3().fromArray(numbers, 6 * i), new Vector3().fromArray(numbers, 6 * i + 3)));
const verticesPerObject = vertexCount / (triangleCount / trianglesPerObject);

// In processor time.
function bestMillis(passes, work) {
    let best = Infinity;
    for (let pass = 0; pass < passes; pass++) {
        const start = process.cpuUsage();
        work();
        const { user, system } = process.cpuUsage(start);
        best = Math.min(best, (user + system) / 1000);
    }
    return best;
}

let tree;
const build = bestMillis(triangleCount > 2e6 ? 1 : 2, () => {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new BufferAttribute(vertices, 3));
    geometry.setIndex(new BufferAttribute(indices.slice(), 1));
    tree = new MeshBVH(geometry);
});

const distances = new Float64Array(rayCount);
const nearest = bestMillis(6, () => rays.forEach((ray, i) => {
    distances[i] = tree.raycastFirst(ray, DoubleSide)?.distance ?? -1;
}));

// Building reorders the triangles but not the vertices, so a vertex tells the object.
const counts = new Uint32Array(rayCount);
const all = bestMillis(2, () => rays.forEach((ray, i) => {
    counts[i] = new Set(tree.raycast(ray, DoubleSide).map(hit => Math.floor(hit.face.a / verticesPerObject))).size;
}));

console.log([nearest * 1000 / rayCount, all * 1000 / rayCount, build].join(' '));
console.log(rays.map((_, i) => `${distances[i]} ${counts[i]}`).join('\n'));
