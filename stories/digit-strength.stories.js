import { afterRender, click, type, widgetStories } from './support/widget-stories.js';

export default { title: 'Digit strength/Explorer', ...widgetStories('digit-strength') };

export const Compare = { args: { numbers: '129 49' } };

export const AMissingDigitDecides = { args: { numbers: '99 199' } };

export const EqualNumbers = { args: { numbers: '7 007' } };

export const SeveralNumbers = { args: { numbers: '38 43 59 70' } };

export const Carry = {
  args: { numbers: '199 49' },
  play: afterRender((explorer) => click(explorer, '[role=group] button')),
};

export const Binary = { args: { base: '2', numbers: '1011 111' } };

export const BaseThirtySix = { args: { base: '36', numbers: 'king queen' } };

export const HundredDigits = { args: { numbers: `1${'9'.repeat(99)} ${'9'.repeat(99)}` } };

export const GroupedDigitsTyped = { play: afterRender((explorer) => type(explorer, 0, '1 000')) };

export const AmbiguousNumberTyped = { play: afterRender((explorer) => type(explorer, 0, '1,5')) };

export const Line = { args: { view: 'line', numbers: '38 43 59 70 99 108' } };

export const Chart = { args: { view: 'chart', numbers: '38' } };

export const ChartInBaseSixteen = { args: { view: 'chart', base: '16', numbers: '2B' } };

export const DigitOutsideTheBase = { args: { base: '8', numbers: '17 19' } };
