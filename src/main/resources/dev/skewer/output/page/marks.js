// What lies over the canvas: labels, and the outline of what was clicked. So a click never redraws the scene.
import { Vector3 } from 'three';
import { edgesOf } from './drawing.js';
import { vector } from './model.js';
import { cornersOf } from './stage.js';

const MAX_OUTLINED_TRIANGLES = 3000;
const MAX_LABELS = 300;
const MAX_LIFT = 1.3;

export class Marks {
  #stage;
  #labels = [];
  #outline = [];
  #points = [];

  constructor(stage) {
    this.#stage = stage;
  }

  /** Under a cut they float halfway up, where they are seen to be in their rooms. */
  showLabels(labels) {
    const elements = labels.slice(0, MAX_LABELS).map(({ text, area }) => {
      const element = Object.assign(document.createElement('div'), { textContent: text, dir: 'auto' });
      element.append(Object.assign(document.createElement('small'), { textContent: area }));
      return element;
    });
    document.getElementById('labels').replaceChildren(...elements);
    this.#labels = elements.map((element, at) => ({ element, at: this.#lifted(vector(labels[at].at)), width: element.offsetWidth, height: element.offsetHeight }));
    this.draw();
  }

  #lifted(point) {
    const room = this.#stage.cut - point.y;
    return room > 0 && room < Infinity ? point.setY(point.y + Math.min(MAX_LIFT, room / 2)) : point;
  }

  /** Both may be null. */
  showHit(hit, earlier) {
    this.#points = [hit, earlier].filter(Boolean).map(each => each.point);
    this.#outline = hit ? [...new Set([hit.path[0], hit.path.at(-1)])].flatMap(outlineOf) : [];
    this.draw();
  }

  draw() {
    this.#trace('outline', this.#outline);
    this.#trace('span', this.#points.length === 2 ? [this.#points] : []);
    this.#trace('points', this.#points.map(point => [point, point]));
    const taken = [];
    for (const { element, at, width, height } of this.#labels) {
      const seen = this.#stage.seen(at);
      const box = { ...this.#stage.pixelOf(seen), width, height };
      const shown = -seen.z > this.#stage.camera.near && !taken.some(other => overlap(box, other));
      if (shown) taken.push(box);
      element.style.visibility = shown ? '' : 'hidden';
      element.style.transform = `translate(${Math.round(box.x - width / 2)}px, ${Math.round(box.y - height / 2)}px)`;
    }
  }

  #trace(id, segments) {
    const stage = this.#stage;
    const steps = segments
      .flatMap(ends => clipped(ends, point => stage.cut + 1e-6 - point.y))
      .flatMap(ends => clipped(ends.map(end => stage.seen(end)), point => -point.z - stage.camera.near))
      .map(ends => 'M' + ends.map(end => stage.pixelOf(end)).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L'));
    document.getElementById(id).setAttribute('d', steps.join(''));
  }
}

const overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

// The part of a segment where `margin` is not negative, in a list of one or none.
function clipped([a, b], margin) {
  const [atA, atB] = [margin(a), margin(b)];
  if (atA < 0 && atB < 0) return [];
  const crossing = () => a.clone().lerp(b, atA / (atA - atB));
  return [[atA < 0 ? crossing() : a, atB < 0 ? crossing() : b]];
}

// A shape's edges if it has a few, and otherwise those of its box.
function outlineOf({ thing: { content }, world }) {
  const segments = [];
  for (const edges of content.pieces && content.triangles <= MAX_OUTLINED_TRIANGLES ? edgesOf(content) : []) {
    for (let at = 0; at < edges.count; at += 2) segments.push([at, at + 1].map(end => new Vector3().fromBufferAttribute(edges, end)));
  }
  if (segments.length === 0) {
    cornersOf(content.bounds).forEach((corner, bits, corners) =>
      [1, 2, 4].filter(bit => !(bits & bit)).forEach(bit => segments.push([corner, corners[bits | bit]])));
  }
  return segments.map(ends => ends.map(end => end.clone().applyMatrix4(world)));
}
