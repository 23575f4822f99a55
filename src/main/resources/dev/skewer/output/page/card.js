// Says what was clicked. Names and notes only ever go in as text.
import { Vector3 } from 'three';

const INCH = 0.0254;

/** To about a millimetre, as the editor writes it. */
export function formatLength(metres, unit) {
  if (unit.symbol !== 'ft') return `${(metres / unit.metres).toFixed(Math.round(Math.log10(1000 * unit.metres)))}\u00a0${unit.symbol}`;
  const hundredths = Math.round((100 * Math.abs(metres)) / INCH);
  return `${metres < 0 ? '-' : ''}${Math.floor(hundredths / 1200)}'\u00a0${((hundredths % 1200) / 100).toFixed(2)}"`;
}

/** Both hits may be null. */
export function showCard(hit, earlier, unit) {
  document.getElementById('card').hidden = !hit;
  if (!hit) return;
  const { whole } = hit.path[0].thing;
  const [outer, ...inner] = [...(whole ? [whole] : []), ...hit.path.map(asStretched)];
  const rows = [
    ['Size', sizeOf(outer, unit)],
    ...Object.entries(outer.notes),
    ...(inner.length ? [['Part', inner.map(part => part.name).join(' › ')], ['Its size', sizeOf(inner.at(-1), unit)]] : []),
    ...inner.flatMap(part => Object.entries(part.notes)),
    ['Distance', `${formatLength(hit.distance, unit)} from the eye`],
    ...(earlier ? [['Last point', `${formatLength(hit.point.distanceTo(earlier.point), unit)} from this one`]] : []),
  ];
  document.getElementById('name').textContent = outer.name;
  document.getElementById('facts').replaceChildren(...rows.flatMap(([title, text]) => [element('dt', title), element('dd', text)]));
}

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

// A part's size is stored as it is in its component, which an instance may stretch.
function asStretched({ thing, world }) {
  const scale = (matrix, axis) => new Vector3().setFromMatrixColumn(matrix, axis).length();
  return { ...thing.facts, size: thing.facts.size.map((side, axis) => (side * scale(world, axis)) / scale(thing.place, axis)) };
}

function sizeOf({ size, wall }, unit) {
  const [x, y, z] = size.map(side => formatLength(side, unit));
  return wall ? `${x}\u00a0long, ${z}\u00a0thick, ${y}\u00a0high` : `${x}\u00a0wide, ${z}\u00a0deep, ${y}\u00a0high`;
}
