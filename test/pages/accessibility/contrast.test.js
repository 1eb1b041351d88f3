// axe gives up on text in SVG, over gradients and on a canvas, so this reads the pixels behind it.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { each, settle } from '../hosts/specimens.js';
import { useBrowser } from '../hosts/support.js';
import { showStates, STATES } from './states.js';

const browser = useBrowser();

function luminance(rgb) {
  const [red, green, blue] = rgb
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf({ ink, opacity, paper, face = paper }) {
  const seen = paper.map((part, at) => part + (ink[at] - face[at]) * opacity);
  const [dark, light] = [luminance(seen), luminance(paper)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const faintOnes = (texts) =>
  texts
    .filter((text) => contrastOf(text) < (text.isLarge ? 3 : 4.5))
    .map((text) => `${text.words}: ${contrastOf(text).toFixed(2)}`);

/** In the page: lists every piece of text with its ink, and then makes all text invisible. */
function liftText() {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const rgba = (colour) => {
    context.reset();
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  };
  const widgets = [...document.querySelectorAll('*')].filter(({ shadowRoot }) => shadowRoot);
  const texts = [];
  for (const widget of widgets) {
    const walker = document.createTreeWalker(widget.shadowRoot, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      const isExempt = !parent || parent.closest('.unseen, option, [aria-disabled=true]');
      if (!data.trim() || isExempt || !parent.checkVisibility()) continue;
      const style = getComputedStyle(parent);
      const isDrawn = parent instanceof SVGElement;
      const ink = rgba(isDrawn ? style.fill : style.color);
      let opacity = ink.pop() / 255;
      for (let node = parent; node; node = node.parentElement)
        opacity *= getComputedStyle(node).opacity;
      const size = parseFloat(style.fontSize) * (isDrawn ? parent.getScreenCTM().a : 1);
      const range = new Range();
      range.selectNode(walker.currentNode);
      const { x, y, width, height } = range.getClientRects()[0];
      // Off the centre, through which a beaten number is struck.
      const point = [x + width * 0.8, y + height * 0.3 + scrollY].map(Math.round);
      const clip = parent.closest('.options, .hundred, .moves')?.getBoundingClientRect();
      if (clip && (x + width > clip.right || y + height > clip.bottom)) continue;
      // A card fades as a whole, face and text together.
      const card = parent.closest('.beyond:not(.owned)')?.querySelector('.face');
      const face = card ? rgba(getComputedStyle(card).fill) : undefined;
      const isLarge = size >= (style.fontWeight >= 700 ? 18.67 : 24);
      texts.push({
        id: widget.closest('[id]').id,
        words: data.trim(),
        ink,
        opacity,
        face,
        isLarge,
        point,
      });
    }
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { -webkit-text-fill-color: #0000 } text, tspan { fill: #0000 !important }');
  for (const { shadowRoot } of widgets) shadowRoot.adoptedStyleSheets.push(sheet);
  return texts;
}

/** In the page. */
async function withPaper([texts, screenshot]) {
  const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0);
  return texts.map((text) => ({
    ...text,
    paper: [...context.getImageData(...text.point, 1, 1).data].slice(0, 3),
  }));
}

for (const colorScheme of ['light', 'dark']) {
  describe(`on a ${colorScheme} page`, () => {
    let texts;
    before(async () => {
      // In columns, since a screenshot cannot be taller than 16,384 px.
      const css = `html { color-scheme: light dark }
        body { display: grid; grid-template-columns: repeat(3, 360px); gap: 0 20px }`;
      const page = await showStates(browser, {
        css,
        colorScheme,
        viewport: { width: 1200, height: 800 },
      });
      const lifted = await page.evaluate(liftText);
      const screenshot = await page.screenshot({ fullPage: true, timeout: 60_000 });
      texts = await page.evaluate(withPaper, [lifted, screenshot.toString('base64')]);
      await page.close();
    });

    each(
      'has no faint text',
      ({ id }) => {
        const own = texts.filter((text) => text.id === id);
        assert.notEqual(own.length, 0);
        assert.deepEqual(faintOnes(own), []);
      },
      STATES,
    );
  });
}

it('the map’s numbers stand out from the colours of 600 empires', async () => {
  const page = await browser.show('');
  await page.evaluate(() => {
    window.texts = new Map();
    CanvasRenderingContext2D.prototype.fillText = function (words, x, y) {
      const ink = this.fillStyle.match(/\w\w/g).map((pair) => parseInt(pair, 16));
      const paper = [...this.getImageData(x, y, 1, 1).data].slice(0, 3);
      window.texts.set(`${x} ${y}`, { words, ink, opacity: 1, paper });
    };
    document.body.innerHTML = '<empires-board size="30x20" seed="1"></empires-board>';
  });
  await settle(page);
  const texts = await page.evaluate(() => [...window.texts.values()]);
  assert.equal(texts.length, 600);
  assert.deepEqual(faintOnes(texts), []);
});
