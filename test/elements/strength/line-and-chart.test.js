import {
  all,
  cell,
  cellsWith,
  change,
  expect,
  field,
  mountToy,
  parts,
  partText,
  press,
  selectedCells,
  tap,
  type,
} from './support.js';

/** The numbers from the top of the size line (0) or of the strength line (1). */
const down = (toy, line) =>
  all(toy, '.thread')
    .map((thread) => ({
      name: thread.querySelector('text').textContent,
      y: thread.querySelectorAll('circle')[line].getBoundingClientRect().top,
    }))
    .sort((a, b) => a.y - b.y)
    .map(({ name }) => name)
    .join(' ');

describe('the size and strength lines', () => {
  it('join the same numbers in two orders, which are also given in words', async () => {
    const toy = await mountToy({ view: 'line', numbers: '4 129 70 49' });
    expect([down(toy, 0), down(toy, 1)]).to.eql(['129 70 49 4', '49 129 4 70']);
    expect(partText(toy, 'verdict')).to.equal(
      'Largest first 129, 70, 49, 4 Strongest first 49, 129, 4, 70',
    );
    await expect(toy).to.be.accessible();
  });

  it('follow what is typed, and draw equal numbers once', async () => {
    const toy = await mountToy({ view: 'line', numbers: '1 F 0', base: 16, lang: 'ru' });
    await type(toy, 0, 'f');
    expect(down(toy, 1)).to.equal('F 0');
    expect(partText(toy, 'verdict')).to.equal(
      'От большего к меньшему F, 0 От сильного к слабому F, 0',
    );
  });

  it('place a number of 100 digits, with its label cut short', async () => {
    const toy = await mountToy({ view: 'line', numbers: `5 ${'Z'.repeat(99)}1`, base: 36 });
    expect([down(toy, 0), down(toy, 1)]).to.eql(['ZZZ…ZZ1 5', '5 ZZZ…ZZ1']);
  });
});

describe('the hundred chart', () => {
  it('shades stronger numbers more deeply', async () => {
    const toy = await mountToy({ view: 'chart', numbers: '1' });
    const depth = (name) =>
      Number(
        /([\d.]+)\)$/.exec(getComputedStyle(cell(toy, name).firstElementChild).backgroundColor)[1],
      );
    expect(['99', '0', '9', '70', '33', '4'].sort((a, b) => depth(a) - depth(b))).to.eql([
      '0',
      '70',
      '33',
      '4',
      '9',
      '99',
    ]);
  });

  it('shows all that a picked number beats', async () => {
    const toy = await mountToy({ view: 'chart' });
    await tap(toy, '21');
    expect(cellsWith(toy, 'beaten')).to.equal('0 1 10 11 20 30 40 50 60 70 80 90');
    expect(partText(toy, 'verdict')).to.equal(
      '21 has strength 0.12. It beats 12 of these 100 numbers.',
    );
    expect([selectedCells(toy), field(toy, 0).value]).to.eql(['21', '21']);
    await expect(toy).to.be.accessible();
  });

  it('is picked from by keyboard', async () => {
    const toy = await mountToy({ view: 'chart' });
    field(toy, 0).focus();
    await press('Tab ArrowDown ArrowRight ArrowRight Enter');
    expect(toy.state.numbers).to.eql(['12']);
  });

  it('takes a typed number from beyond the chart', async () => {
    const toy = await mountToy({ view: 'chart', lang: 'ru' });
    await type(toy, 0, '199');
    expect(partText(toy, 'verdict')).to.equal(
      'Сила числа 199 — 0,991. Слабее него здесь 100 из 100.',
    );
    expect(selectedCells(toy)).to.equal('');
  });

  it('fits a phone in every base, with whole labels that can be read and pressed', async () => {
    const toy = await mountToy({ view: 'chart', style: 'width:328px' });
    for (let base = 2; base <= 36; base++) {
      await change(toy, { base });
      const label = parts(toy, 'cell').at(-1).firstElementChild;
      const words = document.createRange();
      words.selectNodeContents(label);
      const { width, right } = label.getBoundingClientRect();
      expect(right, `base ${base}`).to.be.at.most(toy.getBoundingClientRect().right);
      expect(width, `base ${base}`).to.be.at.least(
        Math.max(24, words.getBoundingClientRect().width),
      );
      expect(words.getClientRects(), `base ${base}`).to.have.length(1);
      expect(parseFloat(getComputedStyle(label).fontSize), `base ${base}`).to.be.at.least(11);
    }
  });

  it('keeps each last digit in a column of its own where there is room', async () => {
    const toy = await mountToy({ view: 'chart', base: 16, style: 'width:700px' });
    expect(all(toy, '[role=row]')[0].children).to.have.length(16);
  });

  for (const [base, count, beaten] of [
    [2, 64, 32],
    [3, 108, 36],
    [16, 112, 7],
    [36, 108, 3],
  ]) {
    it(`has whole rows in base ${base}, where 1 beats only what ends in 0`, async () => {
      const toy = await mountToy({ view: 'chart', numbers: '1', base, style: 'width:280px' });
      const endings = cellsWith(toy, 'beaten')
        .split(' ')
        .map((name) => name.at(-1));
      expect([parts(toy, 'cell').length, endings.join(''), toy.scrollWidth]).to.eql([
        count,
        '0'.repeat(beaten),
        280,
      ]);
    });
  }
});
