import '/dist/boardlets.min.js';
import {
  all,
  buttonLabels,
  change,
  choice,
  click,
  expect,
  isEnabled,
  markup,
  mount,
} from '../support/index.js';
import {
  parts,
  partText,
  press,
  push,
  settled,
  spoken,
  takeEvents,
  textOf,
  type,
} from '../support/index.js';

const option = (words, attributes) => markup('puzzle-choice', attributes, words);
const RIGHT = { correct: '' };
const quiz = (attributes, prompt, ...choices) =>
  markup('quiz-question', attributes, markup('puzzle-prompt', {}, prompt) + choices.join(''));

const SINGLE = quiz(
  {},
  'Which is even?',
  option('<b>Seven</b>', { feedback: 'It leaves <one> over.' }),
  option('Twelve', { ...RIGHT, feedback: 'Six pairs.' }),
  option('Fifteen'),
);
const MULTIPLE = quiz(
  {},
  'Which are even?',
  option('2', RIGHT),
  option('3', { feedback: 'Odd.' }),
  option('4', RIGHT),
);
const NUMBER = quiz({ solution: '0.5', hint: 'Halve it.', feedback: 'One half.' }, 'Half of 1?');
const WORDS = quiz({ type: 'text' }, 'Why?');

const field = (question) => parts(question, 'field')[0];
const tick = (question, index) => click(parts(question, 'choice')[index]);
const types = (widget) => takeEvents(widget).map(([name]) => name);

afterEach(() => localStorage.clear());

describe('a question with one right choice', () => {
  it('shows each choice’s own markup, and only the feedback on the one that is picked', async () => {
    const question = await mount(SINGLE);
    expect(parts(question, 'choice').map(textOf)).to.eql(['A Seven', 'B Twelve', 'C Fifteen']);
    await click(choice(question, 'A'));
    expect(partText(question, 'feedback')).to.equal('Not this one. It leaves <one> over.');
    await expect(question).to.be.accessible();
    await click(choice(question, 'B'));
    expect(partText(question, 'feedback')).to.equal('Right! Six pairs.');
    expect(takeEvents(question).slice(1)).to.eql([
      ['puzzle-answer', { correct: true, move: 'B', choice: 'B', attempts: 2 }],
      ['puzzle-complete', { score: 50, maxScore: 100 }],
    ]);
  });

  it('has the hints of any puzzle with choices', async () => {
    const question = await mount(SINGLE);
    await push(question, 'Hint', 'Another hint');
    expect(partText(question, 'hint')).to.equal('It is not A. Choose B.');
    question.answer('b');
    expect(question.state.score).to.equal(40);
  });

  it('offers no hint that would only be the answer', async () => {
    const question = await mount(quiz({}, 'True?', option('Yes', RIGHT), option('No')));
    expect(buttonLabels(question)).to.eql([]);
  });

  it('takes any marked choice when its type says so', async () => {
    const question = await mount(MULTIPLE.replace('<quiz-question', '$& type="single"'));
    await click(choice(question, 'C'));
    expect(question.state).to.include({ type: 'single', score: 100 });
  });

  it('keeps the answer when a translator rewrites its words', async () => {
    const question = await mount(SINGLE);
    await click(choice(question, 'A'));
    question.querySelector('puzzle-prompt').textContent = 'Welche ist gerade?';
    question.querySelector('b').textContent = 'Sieben';
    await settled();
    expect([question.state.attempts, textOf(choice(question, 'A'))]).to.eql([1, 'A Sieben']);
  });
});

describe('a question with several right choices', () => {
  it('wants all of them and no other, and says which way an answer is wrong', async () => {
    const question = await mount(MULTIPLE);
    expect(isEnabled(question, 'Check')).to.equal(false);
    await tick(question, 0);
    await push(question, 'Check');
    expect(partText(question, 'feedback')).to.contain('at least one right answer is missing');
    await tick(question, 1);
    await push(question, 'Check');
    expect(partText(question, 'feedback')).to.contain('you ticked is wrong. B: Odd.');
    await expect(question).to.be.accessible();
    await push(question, 'Try again');
    await tick(question, 1);
    await tick(question, 2);
    await push(question, 'Check');
    expect(question.state).to.include({ type: 'multiple', solved: true, score: 25 });
  });

  it('does not show which tick is wrong on a first mistake', async () => {
    const question = await mount(MULTIPLE);
    for (const index of [0, 1, 2]) await tick(question, index);
    await push(question, 'Check');
    expect(await spoken(question)).to.equal(
      'Not this one. At least one of the answers that you ticked is wrong.',
    );
  });

  it('is answered by keyboard', async () => {
    const question = await mount(MULTIPLE);
    all(question, 'input')[0].focus();
    await press('Space Tab Tab Space Tab Enter');
    expect(question.state.score).to.equal(100);
  });
});

describe('a question that asks for a number', () => {
  it('takes it as the reader writes it, and leaves it so', async () => {
    const question = await mount(NUMBER);
    await type(field(question), '0,50');
    await press('Enter Enter');
    expect([partText(question, 'feedback'), field(question).value]).to.eql([
      'Right! One half.',
      '0,50',
    ]);
    expect(types(question)).to.eql(['puzzle-answer', 'puzzle-complete']);
    await expect(question).to.be.accessible();
  });

  it('charges nothing for what it cannot read', async () => {
    const question = await mount(NUMBER);
    await type(field(question), 'half');
    await push(question, 'Check');
    expect(textOf(question)).to.contain('“half” is not a number such as 12, -0.5 or 3/4');
    expect([question.state.attempts, field(question).value]).to.eql([0, 'half']);
  });

  it('gives the author’s hint first, and the answer last', async () => {
    const question = await mount(NUMBER);
    await push(question, 'Hint', 'Another hint', 'Another hint');
    expect(partText(question, 'hint')).to.equal(
      'Halve it. The answer is between 0 and 1. The answer is 0.5.',
    );
  });

  it('is ready for another number after Try again', async () => {
    const question = await mount(NUMBER);
    await type(field(question), '4');
    await press('Enter Tab Enter . 5 Enter');
    expect(question.state).to.include({ solved: true, attempts: 2, hints: 0 });
  });
});

describe('a question that asks for words', () => {
  const lesson = (children = WORDS + NUMBER) =>
    mount(markup('puzzle-set', { persist: 'quiz', view: 'list' }, children));
  async function revisit(set, children) {
    set.remove();
    const next = await lesson(children);
    await Promise.all([...next.children].map(({ updateComplete }) => updateComplete));
    return next;
  }

  it('has no hint and no score, and counts toward finishing its set', async () => {
    const set = await lesson();
    const [question, other] = set.children;
    other.answer('1/2');
    expect(buttonLabels(question)).to.eql(['Give this answer']);
    await type(field(question), 'Because');
    await push(question, 'Give this answer');
    expect(partText(question, 'feedback')).to.equal('Your answer is noted.');
    expect(takeEvents(set)).to.eql([['set-complete', { score: 100, maxScore: 100 }]]);
    expect(partText(set, 'results')).to.contain('Your answer: Because');
    await expect(set).to.be.accessible();
  });

  it('keeps the words through a reload, even before they are given', async () => {
    let set = await lesson();
    await type(field(set.children[0]), 'Half');
    set = await revisit(set);
    expect([field(set.children[0]).value, set.state.solved]).to.eql(['Half', 0]);
    set.children[0].answer('<b>Ёж</b>\n  and more');
    set = await revisit(set);
    expect([field(set.children[0]).value, set.state.solved]).to.eql(['<b>Ёж</b>\n  and more', 1]);
    await type(field(set.children[0]), 'Changed');
    set = await revisit(set);
    expect([field(set.children[0]).value, buttonLabels(set.children[0])]).to.eql([
      'Changed',
      ['Give this answer'],
    ]);
  });

  it('can be rewritten, and completes once', async () => {
    const question = await mount(WORDS);
    for (const words of ['One', 'Two']) {
      await type(field(question), words);
      await push(question, 'Give this answer');
    }
    expect(takeEvents(question).map(([name, { move }]) => move ?? name)).to.eql([
      'One',
      'puzzle-complete',
      'Two',
    ]);
    expect(question.state).to.include({ attempts: 1, maxScore: 0 });
  });

  it('is another question when reworded, unless it has a name', async () => {
    const both = (prompt) =>
      quiz({ type: 'text' }, prompt) + quiz({ type: 'text', name: 'why' }, prompt);
    let set = await lesson(both('Why?'));
    for (const question of set.children) question.answer('Because');
    set = await revisit(set, both('But why?'));
    expect([...set.children].map(({ state }) => state.solved)).to.eql([false, true]);
  });
});

describe('the controls that answer', () => {
  for (const [written, name] of [
    [MULTIPLE, 'Which are even? Tick every right answer.'],
    [NUMBER, 'Half of 1? Your answer, as a number'],
    [WORDS, 'Why? Your answer, in your own words. It is not scored.'],
  ]) {
    it(`are named “${name}”`, async () => {
      const question = await mount(written);
      const ids = all(question, 'input,textarea')[0]
        .closest('[aria-labelledby]')
        .getAttribute('aria-labelledby')
        .split(' ');
      expect(ids.map((id) => textOf(question.shadowRoot.getElementById(id))).join(' ')).to.equal(
        name,
      );
    });
  }
});

describe('a saved lesson of quiz questions', () => {
  it('opens from its frozen fixture', async () => {
    const { markup: lesson, stored } = await (
      await fetch('/test/fixtures/quiz-save-2.json')
    ).json();
    const set = await mount(lesson);
    set.load(stored);
    expect([...set.children].map(({ state }) => [state.solved, state.score])).to.eql([
      [true, 50],
      [true, 100],
      [true, 50],
      [true, 0],
      [false, 0],
    ]);
    const written = [...set.children].slice(3);
    await Promise.all(written.map(({ updateComplete }) => updateComplete));
    expect(written.map((question) => field(question).value)).to.eql(['Because', 'Like so']);
  });
});

describe('a question that cannot be asked', () => {
  for (const [written, message] of [
    [markup('quiz-question'), 'write the question in a <puzzle-prompt>'],
    [quiz({}, '?', option('a'), option('b')), 'puzzle-choice: mark at least one choice as correct'],
    [quiz({}, '?', option('a', RIGHT)), 'puzzle-choice: a puzzle needs at least two choices'],
    [quiz({}, '?', option('a', RIGHT), option('')), 'puzzle-choice B: write the answer as'],
    [
      quiz({ solution: '3' }, '?', option('a', RIGHT), option('b')),
      'solution: this cannot be used in',
    ],
    [quiz({ solution: 'Paris' }, '?'), 'solution: “Paris” is not a number'],
    [quiz({ answer: '4' }, '?'), 'give it choices, or a number as its solution'],
    [quiz({}, '?', option('a', RIGHT), option('a')), 'B: this has the same words as choice A'],
    [quiz({}, '?', option(`a${option('b')}`, RIGHT)), 'one choice is inside another'],
    [quiz({ type: 'number' }, '?'), 'solution: a question of the type “number” needs'],
    [quiz({ solution: '3', tolerance: '-1' }, '?'), 'tolerance: this cannot be below 0'],
  ]) {
    it(`says “${message}”`, async () => {
      const question = await mount(written);
      expect(partText(question, 'error')).to.contain(message);
      expect(question.state).to.equal(null);
    });
  }

  it('speaks the page’s language', async () => {
    const question = await mount(NUMBER);
    await change(question, { lang: 'ru', solution: 'x' });
    expect(question.error.message).to.equal('solution: «x» — не число вроде 12, -0,5 или 3/4');
  });
});

describe('the feedback attribute', () => {
  it('serves a game’s puzzle too', async () => {
    const choices =
      option('', { move: '38', feedback: 'Eight <beats> three.' }) + option('', { move: '43' });
    const puzzle = await mount(markup('digit-strength-puzzle', {}, choices));
    await click(choice(puzzle, 'A'));
    expect(partText(puzzle, 'feedback')).to.match(/^Right!.* Eight <beats> three\.$/);
  });
});
