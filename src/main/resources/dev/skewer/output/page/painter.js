// Draws the canvas, only when something has changed. A scene that takes this machine too long for one frame is drawn as a
// draft, and at rest in full, a little in each frame, so that the page always answers.
import { DirectionalLight, HemisphereLight, Plane, Scene, Vector3, WebGLRenderer } from 'three';
import { Drawing, draftOf, trianglesIn } from './drawing.js';

const CROWD_TRIANGLES = 250_000;
const FRAME_MILLISECONDS = 60;
const REST_MILLISECONDS = 200;

export class Painter {
  #renderer;
  #scene = new Scene();
  #plane = new Plane(new Vector3(0, -1, 0));
  // Keeps the draft on show while the full picture is drawn under it.
  #cover = document.getElementById('draft');
  #things;
  #origin;
  #crowd;
  #slow;
  #drawing;
  #draft = null;
  #resting;
  #frames = 0;

  constructor(canvas) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, preserveDrawingBuffer: true });
    this.#renderer.setClearColor(getComputedStyle(document.body).backgroundColor);
    this.#renderer.clippingPlanes = [this.#plane];
    this.#renderer.autoClear = false;
    const [sun, fill] = [new DirectionalLight(0xffffff, 1.15), new DirectionalLight(0xffffff, 0.35)];
    sun.position.set(-0.45, 1, 0.75);
    fill.position.set(1, 0, -0.4);
    this.#scene.add(new HemisphereLight(0xffffff, 0xb9b6b0, 2.1), sun, fill);
  }

  show(things, origin) {
    [this.#things, this.#origin] = [things, origin];
    this.#slow = this.#crowd = trianglesIn(things) > CROWD_TRIANGLES;
    this.#drawing?.dispose();
    this.#drawing = new Drawing(things, origin, { edges: true });
    this.dropDraft();
  }

  /** A draft suits the place from which it was made. */
  dropDraft() {
    this.#frames++;
    this.#draft?.dispose();
    this.#draft = null;
  }

  /** Leaves out all above `cut`, which counts from the origin. */
  draw(camera, cut) {
    const frame = ++this.#frames;
    clearTimeout(this.#resting);
    this.#fitPixels();
    this.#plane.constant = Math.min(1e15, cut);
    this.#cover.hidden = true;
    this.#renderer.clear();
    if (this.#slow) {
      this.#draft ??= new Drawing(draftOf(this.#things, camera.position.clone().add(this.#origin)), this.#origin, { edges: false });
      this.#render(this.#draft.meshesAt(cut), camera);
      this.#resting = setTimeout(() => this.#refine(camera, cut, frame), REST_MILLISECONDS);
    } else {
      this.#slow = this.#render(this.#drawing.meshesAt(cut), camera) > FRAME_MILLISECONDS;
    }
  }

  async #refine(camera, cut, frame) {
    if (frame !== this.#frames) return;
    const canvas = this.#renderer.domElement;
    Object.assign(this.#cover, { width: canvas.width, height: canvas.height, hidden: false }).getContext('2d').drawImage(canvas, 0, 0);
    this.#renderer.clear();
    const meshes = this.#drawing.meshesAt(cut);
    let [count, spent] = [1, 0];
    while (meshes.length) {
      const took = this.#render(meshes.splice(0, count), camera);
      spent += took;
      count = took < FRAME_MILLISECONDS / 2 ? Math.min(8, 2 * count) : Math.ceil(count / 2);
      await new Promise(requestAnimationFrame);
      if (frame !== this.#frames) return;
    }
    this.#cover.hidden = true;
    this.#slow = spent > FRAME_MILLISECONDS;
    this.dropDraft();
  }

  // Returns the milliseconds that it took, for a crowd. Reading a pixel waits for the picture.
  #render(meshes, camera) {
    const started = performance.now();
    const lights = this.#scene.children;
    this.#scene.children = lights.concat(meshes);
    this.#renderer.render(this.#scene, camera);
    this.#scene.children = lights;
    if (!this.#crowd) return 0;
    const gl = this.#renderer.getContext();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - started;
  }

  #fitPixels() {
    const canvas = this.#renderer.domElement;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(side => Math.round(side * Math.min(2, devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) this.#renderer.setSize(width, height, false);
  }
}
