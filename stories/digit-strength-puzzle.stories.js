import { afterRender, answering, click, hinting, widgetStories } from './support/widget-stories.js';

export default { title: 'Digit strength/Puzzle', ...widgetStories('digit-strength-puzzle') };

const pair = { numbers: '38 43' };
const order = { task: 'order', numbers: '38 43 59 70' };
const build = { task: 'build', numbers: '4 5 7 10' };

export const WhichIsStronger = { args: pair };

export const RightAnswer = { args: pair, play: answering('38') };

// One story for each misconception

export const LargerIsStronger = { args: pair, play: answering('43') };

export const ReversedAsWholeNumbers = { args: { numbers: '38 123 201' }, play: answering('123') };

export const MissingDigit = { args: { numbers: '99 199' }, play: answering('99') };

export const TrailingZeros = { args: { numbers: '70 43' }, play: answering('70') };

// The other tasks

export const Order = { args: order };

export const OrderHalfMade = {
  args: order,
  play: afterRender((puzzle) => click(puzzle, '[part=tile]:nth-child(3)', '[part=tile]')),
};

export const OrderedBySize = { args: order, play: answering('70 59 43 38') };

export const OrderSolved = { args: order, play: answering('59 38 43 70') };

export const Build = { args: build };

export const BuildHints = { args: build, play: hinting(2) };

export const BuildSolved = { args: build, play: answering('4 5 10') };

export const OwnWords = {
  args: {
    children: `<puzzle-prompt>Which total would you rather have?</puzzle-prompt>
<puzzle-choice hidden move="99"></puzzle-choice>
<puzzle-choice hidden move="108">Nine more points, but a weaker last digit.</puzzle-choice>`,
  },
};

export const Generated = { args: { seed: '4', edition: '2', difficulty: 'hard' } };

export const GeneratedInBinary = { args: { task: 'order', base: '2', seed: '4', edition: '2' } };

export const RepeatedNumber = { args: { numbers: '7 007' } };
