// The view: its camera and its cut.
import { MathUtils, OrthographicCamera, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import { OrbitControls } from './OrbitControls.js';
import { vector } from './model.js';
import { Painter } from './painter.js';

const OVERVIEW_FOV = 35;
const WIDEST_FOV = 110;

export class Stage {
  /** The world's point that the scene has at its origin, since WebGL draws in floats. */
  origin;
  /** The world's height above which all is left out. */
  cut = Infinity;
  camera = new PerspectiveCamera();
  /** Called after each frame, and when the user has moved the view. */
  onDraw = () => {};
  onMove = () => {};

  #canvas;
  #painter;
  #controls;
  #bounds;
  #pending = false;
  // Sets the camera for the canvas's shape, until the user moves it.
  #aim = null;
  #leastNear = -Infinity;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#painter = new Painter(canvas);
    this.#controls = new OrbitControls(this.camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener('change', () => this.#moved());
    new ResizeObserver(() => this.#fitCanvas()).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.#redraw());
  }

  show(things, bounds) {
    this.origin ??= bounds.getCenter(new Vector3());
    this.#bounds = bounds;
    this.#painter.show(things, this.origin);
    this.#fitDepth();
    this.#redraw();
  }

  cutAt(y) {
    this.cut = y;
    this.#redraw();
  }

  /** Looks at all of `bounds`, from the direction `back`. */
  frame(bounds, back) {
    const middle = bounds.getCenter(new Vector3());
    this.#look(new PerspectiveCamera(OVERVIEW_FOV), -Infinity, aspect => {
      this.#place(middle.clone().add(back), middle, new Vector3(0, 1, 0));
      const [slope, turn] = [Math.tan(MathUtils.degToRad(OVERVIEW_FOV / 2)), this.camera.quaternion.clone().invert()];
      const distances = cornersOf(bounds).map(corner => {
        const { x, y, z } = corner.sub(middle).applyQuaternion(turn);
        return z + (1.08 * Math.max(Math.abs(x) / aspect, Math.abs(y))) / slope;
      });
      this.#place(back.clone().setLength(Math.max(1e-3, ...distances)).add(middle), middle, new Vector3(0, 1, 0));
    });
  }

  /** Takes a saved view. A canvas narrower than its picture still shows that picture's width. */
  take(view) {
    this.#look(view.fov ? new PerspectiveCamera() : new OrthographicCamera(), view.near, aspect => {
      const taller = Math.max(1, view.aspect / aspect);
      if (view.fov) {
        const widened = 2 * MathUtils.radToDeg(Math.atan(taller * Math.tan(MathUtils.degToRad(view.fov / 2))));
        this.camera.fov = Math.max(view.fov, Math.min(WIDEST_FOV, widened));
      } else {
        this.camera.top = (taller * view.height) / 2;
      }
      this.#place(vector(view.eye), vector(view.target), vector(view.up));
    });
  }

  /** The world's ray through a point of the canvas, and how far along it the picture begins. */
  rayAt(x, y) {
    const { clientWidth, clientHeight } = this.#canvas;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.camera);
    const { ray } = caster;
    ray.origin.add(this.origin);
    return { ray, near: this.camera.near / ray.direction.dot(this.camera.getWorldDirection(new Vector3())) };
  }

  /** A point of the world in the camera's space, which looks along −Z. */
  seen(point) {
    return point.clone().sub(this.origin).applyMatrix4(this.camera.matrixWorldInverse);
  }

  /** Where a point of the camera's space is on the canvas. */
  pixelOf(seen) {
    const { x, y } = seen.clone().applyMatrix4(this.camera.projectionMatrix);
    return { x: ((1 + x) * this.#canvas.clientWidth) / 2, y: ((1 - y) * this.#canvas.clientHeight) / 2 };
  }

  #look(camera, leastNear, aim) {
    [this.camera, this.#controls.object, this.#leastNear, this.#aim] = [camera, camera, leastNear, aim];
    this.#painter.dropDraft();
    this.#fitCanvas();
  }

  // The view keeps its roll until it is moved. From then on Y is up.
  #place(eye, target, up) {
    this.camera.position.subVectors(eye, this.origin);
    this.#controls.target.subVectors(target, this.origin);
    this.camera.up.copy(up);
    this.camera.lookAt(this.#controls.target);
    this.camera.up.set(0, 1, 0);
  }

  #fitCanvas() {
    const { clientWidth, clientHeight } = this.#canvas;
    if (!this.origin || clientWidth * clientHeight === 0) return;
    const aspect = clientWidth / clientHeight;
    this.#aim?.(aspect);
    const { top } = this.camera;
    Object.assign(this.camera, this.camera.isPerspectiveCamera ? { aspect } : { bottom: -top, left: -top * aspect, right: top * aspect });
    this.#fitDepth();
    this.#redraw();
  }

  // As little depth as holds the scene, so that faces close together stay apart.
  #fitDepth() {
    const { camera } = this;
    camera.updateMatrixWorld();
    const depths = cornersOf(this.#bounds).map(corner => -this.seen(corner).z);
    const margin = this.#bounds.getSize(new Vector3()).length() / 100 + 1e-6;
    const closest = camera.isPerspectiveCamera ? Math.min(0.05, margin) : -Infinity;
    camera.near = Math.max(closest, this.#leastNear, Math.min(...depths) - margin);
    camera.far = Math.max(camera.near, ...depths) + margin;
    camera.updateProjectionMatrix();
  }

  #moved() {
    [this.#aim, this.#leastNear] = [null, -Infinity];
    this.#fitDepth();
    this.#redraw();
    this.onMove();
  }

  #redraw() {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => {
      this.#pending = false;
      this.#painter.draw(this.camera, this.cut - this.origin.y);
      this.onDraw();
    });
  }
}

export function cornersOf({ min, max }) {
  return [0, 1, 2, 3, 4, 5, 6, 7].map(bits => new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z));
}
