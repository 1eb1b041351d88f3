import {
  change,
  expect,
  field,
  mountToy,
  partText,
  raise,
  spoken,
  takeEvents,
  textOf,
  type,
} from './support.js';

const complaint = (toy, row) => {
  const id = field(toy, row).getAttribute('aria-describedby');
  return id && textOf(toy.shadowRoot.getElementById(id));
};

describe('typing a number', () => {
  for (const [base, typed, read] of [
    [10, '1 000', '1000'],
    [10, '007', '7'],
    [16, 'fF', 'FF'],
  ]) {
    it(`reads “${typed}” in base ${base}, and leaves it as typed`, async () => {
      const toy = await mountToy({ numbers: '1 2', base });
      await type(toy, 0, typed);
      expect([toy.state.numbers, field(toy, 0).value, complaint(toy, 0)]).to.eql([
        [read, '2'],
        typed,
        null,
      ]);
    });
  }

  for (const [base, typed, message] of [
    [10, '-5', '“-5” is negative; strength is for whole numbers from 0 up'],
    [10, '1.5', '“1.5” is a fraction; strength is for whole numbers'],
    [
      10,
      '1,5',
      '“1,5” can be read in more than one way; write the digits with nothing between them',
    ],
    [2, '12', '“2” is not a digit in base 2, which uses 0 to 1'],
    [16, 'g', '“G” is not a digit in base 16, which uses 0 to F'],
    [10, '', 'type a whole number'],
  ]) {
    it(`says what is wrong with “${typed}” in base ${base}, and keeps the last good number`, async () => {
      const toy = await mountToy({ numbers: '10 1', base });
      await type(toy, 1, typed);
      expect([complaint(toy, 1), await spoken(toy)]).to.eql(Array(2).fill(`Number 2: ${message}.`));
      expect([toy.state.numbers, toy.error, takeEvents(toy)]).to.eql([['10', '1'], null, []]);
    });
  }

  it('complains in Russian, until the number is put right', async () => {
    const toy = await mountToy({ numbers: '3 4', lang: 'ru' });
    await type(toy, 0, '-1');
    expect(complaint(toy, 0)).to.equal(
      'Число 1: «-1» — отрицательное, а сила есть у целых чисел от 0.',
    );
    await expect(toy).to.be.accessible();
    await raise(toy, 0, 1);
    expect([complaint(toy, 0), field(toy, 0).value]).to.eql([null, '4']);
  });

  it('survives a change of language, but not of the set-up', async () => {
    const toy = await mountToy({ numbers: '10 11' });
    await type(toy, 0, '8');
    await change(toy, { lang: 'ru' });
    expect(toy.state.numbers).to.eql(['8', '11']);
    await change(toy, { base: 2 });
    expect(toy.state).to.eql({ numbers: ['10', '11'], base: 2 });
  });
});

describe('an author’s mistake in <digit-strength>', () => {
  for (const [attributes, message] of [
    [{ base: 37 }, 'base: “37” is not a whole number from 2 to 36'],
    [{ base: 1 }, 'base: “1” is not a whole number from 2 to 36'],
    [{ view: 'pie' }, 'view: “pie” is not one of compare, line, chart'],
    [{ numbers: '5' }, 'numbers: from 2 to 12 numbers are needed, not 1'],
    [{ numbers: `1 ${'1'.repeat(101)}` }, 'numbers: a number can have at most 100 digits'],
  ]) {
    it(`is shown in its place: ${message}`, async () => {
      const toy = await mountToy(attributes);
      expect(partText(toy, 'error')).to.equal(`This digit-strength cannot be shown. ${message}`);
      expect([toy.state, takeEvents(toy)]).to.eql([null, [['widget-error', toy.error]]]);
    });
  }
});
