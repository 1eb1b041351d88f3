// A page of pieces and cards, and what its pixels must be in any browser and under any extension.
import assert from 'node:assert/strict';
import { distance, pixelsOf, shadesIn } from './pixels.js';

export const COLOURED = `<div style="display: grid; grid-template-columns: 1fr 1fr">
<l-game-board computer="none"></l-game-board>
<empires-board layout="KC 10S 7D KH / 4H KD 6C KS" computer="none"></empires-board></div>`;

/** Runs in the page, and gives the places to look at. */
export function findShapes(page = document) {
  const boxes = (tag, selector) =>
    [...page.querySelector(tag).shadowRoot.querySelectorAll(selector)].map((shape) =>
      shape.getBoundingClientRect().toJSON(),
    );
  return {
    cells: boxes('l-game-board', '[data-cell]'),
    faces: boxes('empires-board', '[part=board] .card .face'),
    banners: boxes('empires-board', '[part=board] .card .banner'),
  };
}

const inset = ({ left, top, width, height }, from, to) => ({
  left: left + width * 0.15,
  right: left + width * 0.85,
  top: top + height * from,
  bottom: top + height * to,
});

export function assertColours(png, { cells, faces, banners }) {
  const pixelAt = pixelsOf(png);
  const coloursIn = ({ x, y, width, height }) =>
    [0.3, 0.35, 0.4, 0.45, 0.5, 0.55].map((way) =>
      pixelAt({ x: x + width * way, y: y + height / 4 }),
    );
  const cellsMostly = (part) =>
    cells.filter((cell) =>
      coloursIn(cell).some((rgb) =>
        rgb.every((other, at) => at === part || rgb[part] > other + 70),
      ),
    ).length;
  assert.deepEqual({ red: cellsMostly(0), blue: cellsMostly(2) }, { red: 4, blue: 4 });

  assert.equal(faces.length, 8);
  faces.forEach((face, card) => {
    const { lightest, darkest } = shadesIn(pixelAt, inset(face, 0.1, 0.35));
    assert.ok(lightest - darkest > 110, `Card ${card} is ${darkest} on ${lightest}.`);
  });

  const players = banners.map(({ x, y, width, height }) =>
    pixelAt({ x: x + width * 0.15, y: y + height * 0.75 }),
  );
  assert.equal(players.length, 4);
  players.forEach((colour, player) => {
    for (const other of players.slice(0, player)) {
      assert.ok(distance(colour, other) > 80, `Two players are ${colour} and ${other}.`);
    }
  });
}
