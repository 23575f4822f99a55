// Joins the page's controls to the scene.
import { Vector3 } from 'three';
import { formatLength, showCard } from './card.js';
import { Marks } from './marks.js';
import { loadModel } from './model.js';
import { pick } from './picking.js';
import { Stage } from './stage.js';

// From the middle to the eye. The first looks over walls.
const FROM_ABOVE = new Vector3(0.3, 0.95, 0.55);
const FROM_OUTSIDE = new Vector3(0.5, 0.45, 0.8);
// How far a pointer may slip in a click, in pixels.
const SLIP = { mouse: 4, other: 10 };
// The value of the first entry of the lists of storeys and views.
const NONE = -1;

const byId = id => document.getElementById(id);

export async function start() {
  const stage = new Stage(byId('scene'));
  new Page(await loadModel(), stage).open();
}

class Page {
  #model;
  #stage;
  #marks;
  #option;
  #hit = null;

  constructor(model, stage) {
    [this.#model, this.#stage, this.#marks] = [model, stage, new Marks(stage)];
  }

  open() {
    const { options, opening } = this.#model;
    fill('option', options.map(option => option.name), 0);
    byId('option').value = opening;
    byId('option').parentNode.hidden = options.length < 2;
    document.body.className = 'live';
    this.#showOption();
    byId('storey').value = this.#option.level ?? NONE;
    this.#showStorey();

    byId('option').onchange = () => this.#showOption();
    byId('storey').onchange = () => this.#showStorey();
    byId('view').onchange = () => this.#showView();
    byId('cut').oninput = ({ target }) => this.#cutAt(target.value === target.max ? Infinity : target.valueAsNumber);
    byId('close').onclick = () => this.#select(null);
    addEventListener('keydown', event => event.key === 'Escape' && this.#select(null));
    onClick(byId('scene'), (x, y) => {
      const { ray, near } = this.#stage.rayAt(x, y);
      this.#select(pick(this.#option.things, ray, near, this.#stage.cut));
    });
    this.#stage.onDraw = () => this.#marks.draw();
    // With no entry chosen, choosing the same view again goes back to it.
    this.#stage.onMove = () => (byId('view').value = '');
  }

  get #level() {
    return this.#option.levels[byId('storey').value];
  }

  // The view stays, so that options can be compared.
  #showOption() {
    const earlier = this.#option && this.#level;
    const followsStorey = earlier && this.#stage.cut === (earlier.cut ?? Infinity);
    const option = (this.#option = this.#model.options[byId('option').value]);
    const storeyed = option.level !== undefined;
    fill('storey', ['Whole building', ...(storeyed ? option.levels.map(level => level.name) : [])], NONE);
    fill('view', ['Overview', ...option.views.map(view => view.name)], NONE);
    byId('view').append(Object.assign(new Option('Your own', ''), { hidden: true, disabled: true }));
    if (byId('view').selectedIndex < 0) byId('view').value = '';
    byId('storey').parentNode.hidden = !storeyed;
    byId('cut').min = Math.ceil(100 * option.bounds.min.y) / 100;
    byId('cut').max = Math.ceil(100 * option.bounds.max.y + 1) / 100;
    this.#stage.show(option.things, option.bounds);
    this.#cutAt(followsStorey ? (this.#level?.cut ?? Infinity) : this.#stage.cut);
  }

  #showStorey() {
    byId('view').value = NONE;
    this.#cutAt(this.#level?.cut ?? Infinity);
    this.#frame();
  }

  #showView() {
    const view = this.#option.views[byId('view').value];
    if (view) {
      byId('storey').value = NONE;
      this.#stage.take(view);
      this.#cutAt(Infinity);
    } else {
      this.#frame();
      this.#cutAt(this.#stage.cut);
    }
  }

  #frame() {
    const bounds = this.#option.bounds.clone();
    bounds.max.y = Math.max(bounds.min.y, Math.min(bounds.max.y, this.#stage.cut));
    if (this.#level) bounds.min.y = Math.min(bounds.max.y, Math.max(bounds.min.y, this.#level.floor));
    this.#stage.frame(bounds, this.#level ? FROM_ABOVE : FROM_OUTSIDE);
  }

  #cutAt(y) {
    this.#stage.cutAt(y);
    byId('cut').value = y === Infinity ? byId('cut').max : y;
    byId('height').textContent = y === Infinity ? 'off' : formatLength(y - (this.#level?.floor ?? 0), this.#model.lengths);
    // Labels show through walls, so a building has them only where it is open, and a saved view has none.
    const { labels, levels, level, views } = this.#option;
    const open = level === undefined || y < Infinity ? levels.findLastIndex((each, at) => at === 0 || each.floor < y) : Number(byId('storey').value);
    this.#marks.showLabels(views[byId('view').value] ? [] : labels.filter(label => label.level === open));
    this.#select(null);
  }

  #select(hit) {
    const earlier = hit && this.#hit;
    this.#hit = hit;
    if (hit) byId('hint').hidden = true;
    showCard(hit, earlier, this.#model.lengths);
    this.#marks.showHit(hit, earlier);
  }
}

// Numbers a list's entries from `first`, and keeps the one that is chosen if its name is still there.
function fill(id, names, first) {
  const list = byId(id);
  const chosen = list.selectedIndex < 0 ? names[0] : list.selectedOptions[0].textContent;
  const at = names[list.selectedIndex] === chosen ? list.selectedIndex : names.indexOf(chosen);
  list.replaceChildren(...names.map((name, number) => new Option(name, first + number)));
  list.selectedIndex = at < 0 && id === 'storey' ? 0 : at;
}

// A press and release of one pointer in one place.
function onClick(canvas, action) {
  let press = null;
  canvas.addEventListener('pointerdown', event => (press = event.isPrimary && event.button === 0 ? event : null));
  canvas.addEventListener('pointermove', event => {
    const slip = SLIP[event.pointerType] ?? SLIP.other;
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > slip) press = null;
  });
  canvas.addEventListener('pointerup', event => {
    const { left, top } = canvas.getBoundingClientRect();
    if (press) action(event.clientX - left, event.clientY - top);
    press = null;
  });
}
