import { correction, generate } from 'lean-qr';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translate } from '../../kit/language/translator.js';
import { saveFile } from '../../kit/save-file.js';
import { toolbar } from '../../kit/views.js';
import { drawQr } from '../../lessons/hand-in/qr.js';
import { caption } from '../editors/desk.js';
import { DOWNLOAD } from '../icons.js';

/** The most bytes that any QR code holds, and the most that suit a phone's camera at a distance. */
const [MOST, COMFORTABLE] = [2953, 900];
const PIXELS_PER_SQUARE = 12;

function draw(link: string, stem: string, t: Translate): unknown {
  if (link.length > MOST) return caption(t('b-no-qr'));
  const squares = generate(link, { minCorrectionLevel: correction.L });
  const save = () => {
    const [small, large] = [document.createElement('canvas'), document.createElement('canvas')];
    squares.toCanvas(small, { off: [255, 255, 255] });
    large.width = large.height = small.width * PIXELS_PER_SQUARE;
    const context = large.getContext('2d');
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(small, 0, 0, large.width, large.height);
    large.toBlob((png) => png && saveFile(`${stem} QR.png`, png, 'image/png'));
  };
  const isDense = link.length > COMFORTABLE;
  return html`<div class="square-code ${isDense ? 'dense' : ''}">${drawQr(squares, t('b-qr'))}</div>
    ${isDense ? caption(t('b-dense-qr')) : nothing}
    ${toolbar({ label: t('b-download-qr'), icon: DOWNLOAD, once: true, action: save })}`;
}

export const renderLinkQr = (link: string, stem: string, t: Translate): unknown =>
  guard([link, stem, t('b-qr')], () => draw(link, stem, t));
