/** What an embedded page posts to its parent: `resize`, or one of the relayed events. */
export interface FrameMessage {
  source: 'boardlets';
  type: string;
  detail: unknown;
}

export const RELAYED_EVENTS = [
  'move',
  'position-change',
  'game-over',
  'puzzle-answer',
  'puzzle-complete',
  'set-complete',
  'widget-error',
];
