// For a page that holds our iframes: fits each to its content, and refires its events on it.
import { RELAYED_EVENTS, type FrameMessage } from '../builder/embed/protocol.js';

const ourFrames = () => [
  ...document.querySelectorAll<HTMLIFrameElement>('iframe[src*="embed.html"]'),
];

addEventListener('message', ({ source, data }: MessageEvent<Partial<FrameMessage> | null>) => {
  const frame = ourFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || data?.source !== 'boardlets') return;
  const { type, detail } = data;
  if (type === 'resize') frame.height = String((detail as { height: number }).height);
  else if (type && RELAYED_EVENTS.includes(type)) {
    frame.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
});

// Frames that loaded before this script have already reported, so ask again.
for (const frame of ourFrames()) {
  frame.contentWindow?.postMessage({ source: 'boardlets', type: 'measure' }, '*');
}
