import {
  all,
  digit,
  expect,
  field,
  focused,
  labelOf,
  lower,
  mountToy,
  parts,
  partText,
  press,
  raise,
  spoken,
  textOf,
} from './support.js';

const walk = (toy) => textOf(parts(toy, 'verdict')[0].nextElementSibling);
const mirrors = (toy) =>
  all(toy, '.mirror').map((each) => textOf(each).replace(/ (?=[\dA-F])/g, ''));
const left = (element) => Math.round(element.getBoundingClientRect().left);

describe('comparing numbers', () => {
  it('sets the larger beside the stronger, and walks to the deciding digit', async () => {
    const toy = await mountToy({ numbers: '129 49' });
    expect(partText(toy, 'verdict')).to.equal('Larger 129 Stronger 49');
    expect(walk(toy)).to.equal(
      'The last digit is the same. The next digit decides: 4 beats 2, so 49 is stronger than 129.',
    );
    expect(mirrors(toy)).to.eql(['129 has strength0.921', '49 has strength0.94']);
    expect(all(toy, 'mark').map(textOf)).to.eql(['2', '4']);
    await expect(toy).to.be.accessible();
  });

  it('says over the columns where to start, which are the same and which decides', async () => {
    const toy = await mountToy({ numbers: '1399 99 70' });
    const wordOver = (place) =>
      textOf(
        all(toy, '.walk .place').find(
          (each) => left(each) === left(digit(toy, 0, place).parentElement),
        ),
      );
    expect([1, 2, 3, 4].map(wordOver)).to.eql(['same', 'same', 'decides', '']);
    expect(partText(toy, 'board')).to.match(/^Start here/);
    // 70 has lost at its last digit, which is not the same as the others'.
    const shade = (row) => getComputedStyle(digit(toy, row, 1).parentElement).backgroundColor;
    expect([shade(1) === shade(0), shade(2) === shade(0)]).to.eql([true, false]);
  });

  it('aligns digits by place, with the last on the right', async () => {
    const toy = await mountToy({ numbers: '129 49' });
    const [top, bottom] = [0, 1].map((row) => [3, 2, 1].map((place) => digit(toy, row, place)));
    expect([top.map(textOf).join(''), bottom.map(textOf).join('')]).to.eql(['129', '049']);
    expect(top.map(left)).to.eql(bottom.map(left).sort((a, b) => a - b));
  });

  for (const [numbers, verdict, words] of [
    [
      '4 33',
      'Larger 33 Stronger 4',
      'The last digit decides: 4 beats 3, so 4 is stronger than 33.',
    ],
    [
      '99 199',
      'Larger 199 Stronger 199',
      'The last 2 digits are the same. 99 has run out of digits, and a missing digit is 0. The next digit decides: 1 beats 0, so 199 is stronger than 99.',
    ],
    ['7 007', 'Larger = Stronger =', 'Every digit is the same, so they tie.'],
    [
      '70 8 15',
      'Largest 70 Strongest 8',
      'The last digit decides: 8 beats 5, so 8 is stronger than 15.',
    ],
  ]) {
    it(`explains ${numbers}`, async () => {
      const toy = await mountToy({ numbers });
      expect([partText(toy, 'verdict'), walk(toy)]).to.eql([verdict, words]);
    });
  }

  it('is exact at 100 digits, stays inside its box, and steps no further', async () => {
    const [nines, weaker] = ['9'.repeat(100), `8${'9'.repeat(99)}`];
    const toy = await mountToy({ numbers: `${weaker} ${nines}`, style: 'width:280px' });
    expect(walk(toy)).to.equal(
      `The last 99 digits are the same. The next digit decides: 9 beats 8, so ${nines} is stronger than ${weaker}.`,
    );
    expect(toy.scrollWidth).to.equal(280);
    await raise(toy, 1, 1);
    await raise(toy, 0, 1);
    expect(toy.state.numbers).to.eql([`9${'0'.repeat(99)}`, nines]);
  });

  it('speaks Russian, with a decimal comma', async () => {
    const toy = await mountToy({ numbers: '199 299', lang: 'ru' });
    expect(partText(toy, 'verdict')).to.equal('Больше 299 Сильнее 299');
    expect(walk(toy)).to.equal(
      'С конца совпадают 2 цифры. Решает следующая цифра: 2 больше 1, поэтому 299 сильнее, чем 199.',
    );
    expect(mirrors(toy)[0]).to.equal('199 имеет силу0,991');
  });
});

describe('stepping a digit', () => {
  it('changes its number and field, but not the author’s option', async () => {
    const toy = await mountToy({ numbers: '129 49' });
    await raise(toy, 0, 2);
    await lower(toy, 1, 1);
    expect(toy.state).to.eql({ numbers: ['139', '48'], base: 10 });
    expect([field(toy, 0).value, toy.numbers]).to.eql(['139', '129 49']);
    expect(walk(toy)).to.equal('The last digit decides: 9 beats 8, so 139 is stronger than 48.');
    toy.reset();
    expect(toy.state.numbers).to.eql(['129', '49']);
  });

  for (const [base, from, to] of [
    [10, '99', '100'],
    [2, '111', '1000'],
    [16, '1FF', '200'],
    [36, 'Z', '10'],
  ]) {
    it(`carries ${from} into ${to} in base ${base}, and borrows it back`, async () => {
      const toy = await mountToy({ numbers: `${from} 0`, base });
      await raise(toy, 0, 1);
      expect(walk(toy).split('.')[0]).to.equal(`A carry turns ${from} into ${to}`);
      await lower(toy, 0, 1);
      expect(walk(toy).split('.')[0]).to.equal(`A borrow turns ${to} into ${from}`);
    });
  }

  it('never goes below zero', async () => {
    const toy = await mountToy({ numbers: '0 5' });
    await lower(toy, 0, 1);
    await lower(toy, 1, 2);
    expect(toy.state.numbers).to.eql(['0', '5']);
  });

  it('works from the keyboard, and keeps the focus through a carry', async () => {
    const toy = await mountToy({ numbers: '99 5' });
    field(toy, 1).focus();
    await press('Tab ArrowUp');
    expect([toy.state.numbers[0], focused(toy)]).to.eql(['100', 'digit 1 from the end']);
    await press('ArrowLeft ArrowLeft ArrowRight ArrowUp');
    await press('ArrowRight ArrowRight ArrowRight ArrowRight ArrowUp ArrowUp ArrowDown');
    expect(toy.state.numbers).to.eql(['110', '15']);
  });

  it('goes round from the first number’s first digit to the last number’s last', async () => {
    const toy = await mountToy({ numbers: '1 5' });
    field(toy, 1).focus();
    await press('Tab ArrowLeft ArrowLeft ArrowUp ArrowRight ArrowUp');
    expect(toy.state.numbers).to.eql(['11', '6']);
  });

  it('has one tab stop for all the digits, which names its keys and its number', async () => {
    const toy = await mountToy({ numbers: '129 49 7' });
    toy.insertAdjacentHTML('afterend', '<button>After</button>');

    field(toy, 2).focus();
    await press('Tab');
    const keys = parts(toy, 'board')[0].getAttribute('aria-labelledby');
    expect(toy.shadowRoot.getElementById(keys).textContent).to.contain(
      'The arrow keys pick a digit',
    );
    const { activeElement } = toy.shadowRoot;
    expect([labelOf(activeElement.closest('[role=group]')), activeElement.ariaValueText]).to.eql([
      'Number 1: 129',
      '9',
    ]);
    await press('Tab');
    expect(document.activeElement.textContent).to.equal('After');
  });

  it('is announced once, with its outcome', async () => {
    const toy = await mountToy({ numbers: '129 49' });
    await lower(toy, 1, 1);
    expect(await spoken(toy)).to.equal(
      'Larger 129 Stronger 129 The last digit decides: 9 beats 8, so 129 is stronger than 48.',
    );
  });

  it('keeps its arrow keys from the page, but leaves the browser its shortcuts', async () => {
    const toy = await mountToy({ numbers: '99 5' });
    const heard = [];
    toy.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    field(toy, 1).focus();
    await press('ArrowLeft Tab ArrowDown Control+ArrowDown');
    expect([heard, toy.state.numbers[0]]).to.eql([['Tab', 'Control', 'ArrowDown'], '98']);
  });
});
