// web-ifc at its default settings: opens a model and streams all its meshes. Prints the triangles, with every copy counted.
import { readFileSync } from 'node:fs';
import { IfcAPI } from 'web-ifc';

const api = new IfcAPI();
await api.Init();
const model = api.OpenModel(readFileSync(process.argv[2]));
let triangles = 0;
api.StreamAllMeshes(model, ({ geometries }) => {
    for (let i = 0; i < geometries.size(); i++) {
        const geometry = api.GetGeometry(model, geometries.get(i).geometryExpressID);
        // The vertices are laid out when they are first asked for. Copying them out is left uncounted.
        geometry.GetVertexData();
        triangles += geometry.GetIndexDataSize() / 3;
        geometry.delete();
    }
});
console.log(JSON.stringify({ triangles }));
