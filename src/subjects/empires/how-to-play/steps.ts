import type { Setup } from '../../../core/game.js';
import type { Steps } from '../../../kit/how-to-play/step.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';
import type { EmpiresState } from '../board/empires-board.js';

/** One table serves every step. Diamonds grows along its middle row: 19, 26, 36 and 39. */
const LAYOUT = '9C 8H AH 8S KS / KD 7D 10C 4H 6C / 8C 9H 2C 5H 3C';

const LESSONS = [
  { name: 'grow', owners: '. . . s s / d . . . . / . . . . .', total: 26 },
  { name: 'digit', owners: '. . . s s / d d . . . / . . . . .', total: 36 },
  { name: 'choose', owners: '. . . s s / d d d . . / . . . . .', total: 39 },
] as const;

const BORDERING = '. . d s s / d d d . . / . . d . .';
const RIVAL_TOTAL = 27;

/** The practice is of the usual game. This says how the reader's own differs. */
const differences = ({ game, base, cards, capital, treaties }: Setup, t: Translate) =>
  sentences(
    treaties === true && t('e-how-treaties'),
    game === 'empires' && t('e-how-numbers'),
    base !== 10 && t('e-how-base', { base: Number(base) }),
    cards === 'hidden' && t('e-how-hidden'),
    capital === 'falls' && t('e-how-falls'),
  );

export const steps: Steps<EmpiresState> = (setup, t) => {
  const isQueens = setup.game === 'queens';
  const table = {
    game: isQueens ? 'queens' : 'kings',
    layout: isQueens ? LAYOUT.replaceAll('K', 'Q') : LAYOUT,
    order: 'diamonds spades',
    treaties: 'off',
  };
  return [
    ...LESSONS.map(({ name, owners, total }) => ({
      title: t(`e-how-${name}-title`),
      task: t(`e-how-${name}`),
      board: { ...table, owners },
      judge({ totals }: EmpiresState) {
        const isRight = totals.diamonds === total;
        const words = t(`e-how-${name}-${isRight ? 'right' : 'wrong'}`, { total: totals.diamonds });
        return { isRight, words };
      },
    })),
    {
      title: t('e-how-attack-title'),
      task: t('e-how-attack'),
      board: { ...table, owners: BORDERING },
      judge: ({ totals }) =>
        totals.spades < RIVAL_TOTAL
          ? { isRight: true, words: sentences(t('e-how-end'), differences(setup, t)) }
          : { isRight: false, words: t('e-how-attack-wrong') },
    },
  ];
};
