import { defineEditor, textField, type Editing, type Editor } from 'boardlets/kit';
import source from '../dist/nim.min.js';
import { heapsAfter, PLAYERS, readHeaps } from './game.js';
import { describeMove } from './heaps.js';

interface State {
  heaps: string;
}

interface BoardState extends State {
  turn: 'first' | 'second';
  result: unknown;
}

const renderHeapsField = ({ item, t, changed }: Editing) =>
  textField(t('nim-heaps-field'), item.attributes.heaps ?? '', (heaps) => {
    item.attributes.heaps = heaps || undefined;
    changed('heaps');
  });

const shared: Editor<State, State> = {
  script: { file: 'nim.min.js', source },
  covers: ['heaps'],
  arranger: () => ({ render: renderHeapsField }),
  describeRules: (_state, t) => t('nim-rule'),
  describe: ({ heaps }, t) => t('nim-position', { heaps: readHeaps(heaps).join(', ') }),
};

defineEditor('nim-puzzle', {
  ...shared,
  playedOn: { tag: 'nim-board', reached: (start, { heaps }: State) => ({ ...start, heaps }) },
  describeTask: (_question, t) => t('nim-ask'),
  describeChoice: ({ attributes }, t) => describeMove(attributes.move ?? '', t),
  outcome: ({ heaps }, move, t) =>
    t('nim-position', { heaps: heapsAfter(readHeaps(heaps), move).join(', ') }),
});

defineEditor('nim-board', {
  ...shared,
  playedOn: { tag: 'nim-board' },
  describeRules({ turn, result }: BoardState, t) {
    const toMove = result ? '' : `${t('nim-to-move', { player: t(`nim-${turn}`) })} `;
    return toMove + t('nim-rule');
  },
  menus: { level: ['easy', 'medium'], turn: PLAYERS },
});
