// The messages that the L-game's readers can meet, which the builder offers to reword.
import type { Item, MessageKeys, Use } from '../../../kit/editor/editor.js';

const POSITION =
  'red blue at-start l-board-still l-red-l l-blue-l l-disc l-empty l-to l-disc-to l-position';
const MOVING = `l-board l-keys l-thinking l-place l-cells-left l-dots l-fits l-at l-keep-moving
  l-drop-disc l-move-l-first l-pick-disc-first l-no-fit l-rotate l-flip l-take-back l-over l-stuck
  available chosen chosen-cells not-allowed l-shape same-place cell-has-l cell-has-disc undo`;
const OUTCOMES = 'l-best-play l-drawn l-wins-now l-wins-in';

function moving({ attributes: { rules } }: Item): MessageKeys {
  return [
    MOVING,
    rules === 'forced-neutral' ? 'l-must-move-disc' : 'l-move-disc l-skip-disc',
    rules === 'both-neutrals' && 'l-second-disc done',
  ];
}

export function puzzleSays(item: Item, use: Use): MessageKeys {
  const { rules = 'classic', goal = 'best' } = item.attributes;
  const asked = use.hasChoices ? 'best' : goal;
  return [
    POSITION,
    // Any answer can be shown move by move, or played on.
    ...moving(item),
    'l-show-why l-play-on l-next-move l-step* back done l-you-are-* l-invite-*',
    'l-why-blocks l-why-holds l-why-only-draws l-why-loses* l-why-room l-why-wins',
    rules !== 'classic' && `l-rules-${rules}`,
    rules === 'misere' && 'l-why-misere',
    asked === 'best' ? 'l-ask-best' : `l-ask-${asked}* l-moves-left`,
    asked === 'win' && 'l-why-slow',
    asked === 'survive' && 'l-why-survived',
    use.hasHints && `l-hint-block l-hint-win l-hint-${rules === 'misere' ? rules : 'safe'}`,
    use.hasHints && !use.hasChoices && 'l-hint-cells',
    use.isInLesson && 'l-paper-marks',
    use.isInLesson && !use.hasChoices && 'l-write-* l-key-*',
  ];
}

export function boardSays(item: Item, { mode, hasTutorial }: Use): MessageKeys {
  const { rules = 'classic', analysis } = item.attributes;
  return [
    POSITION,
    `l-to-move l-over l-marks marked l-ghost-* l-rules-${rules}`,
    ...(mode === 'diagram' ? [] : [...moving(item), `${OUTCOMES} l-threw-* l-better`]),
    mode === 'play' && 'your-move l-you-played l-computer-played l-find-*',
    analysis !== undefined && `${OUTCOMES} l-move-count`,
    hasTutorial && 'l-how-*',
  ];
}
