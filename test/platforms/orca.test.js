// What the real Orca says, in Firefox, to a reader with a keyboard.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { DRAWING, LOSING, PUZZLE, WINNING } from '../support/l-game-samples.js';
import { scriptTag } from '../support/pages.js';
import { startOrca } from './support/orca.js';

const CARDS = '2C 10S 7D AH / 4H KD 6C KS';
const choices = (...moves) =>
  moves.map((move) => `<puzzle-choice move="${move}"></puzzle-choice>`).join('');

let orca;
before(async () => (orca = await startOrca()));
after(() => orca?.close());

const open = (markup) => orca.open(scriptTag() + scriptTag('how-to-play') + markup);

/** Presses keys, and checks that Orca then says each of these once, in this order. */
async function hears(keys, ...expected) {
  const escaped = expected.map((words) => words.replace(/[.+?()]/g, '\\$&'));
  const said = await orca.press(keys, new RegExp(escaped.join('.*')));
  for (const words of expected) assert.equal(said.split(words).length, 2, `“${words}” in: ${said}`);
  return said;
}

describe('Orca plays', () => {
  it('the L-game by cells, and hears the reply before its turn', async () => {
    await open('<l-game-board></l-game-board>');
    await hears('Tab', 'L-game board. Arrows move');
    const picked = await hears(
      'End Return',
      'Chosen: d1.',
      '3 more cells.',
      'Available: b1 c1 c2 d2 c3 d3.',
    );
    assert.doesNotMatch(picked, /Dots|red L/);
    await hears(
      'Down Return Down Return Left Return',
      'Your L is on d1 d2 c3 d3.',
      'Now tap a disc',
    );
    await hears('s', 'Red: L to d1 d2 c3 d3.', 'Blue: L to', 'Your move.');
  });

  it('the L-game by rotating, flipping and sliding, and hears the winning move before the win', async () => {
    await open('<l-game-board level="perfect"></l-game-board>');
    await hears('Tab r', 'Your L is on c2 a3 b3 c3.', 'Not allowed: b3 is covered by an L.');
    await hears('Escape f', 'Your L is on c1 d1 c2 c3.');
    await hears('Escape shift+Right', 'Your L is on c1 d1 d2 d3.');
    await hears('s', 'Red: L to c1 d1 d2 d3.', 'Blue: L to', 'Red cannot move. Blue wins!');
  });

  it('Kings, and hears what can be taken and what each rival took', async () => {
    await open('<empires-board seed="8" treaties="off"></empires-board>');
    assert.doesNotMatch(await hears('Tab', 'You can take b2 (8), a3 (7)'), /independent/);
    await hears('n', 'b2, 8 of diamonds, can be taken');
    await hears('Return', 'Chosen: b2.', 'Total 27');
    const chosen = await hears('Right Left', 'b2, 8 of diamonds, chosen');
    assert.doesNotMatch(chosen, /can be taken/);
    await hears('Tab Tab Tab Tab', 'Confirm');
    const rivals = ['Hearts took', 'Diamonds took', 'Spades took'];
    await hears(
      'Return',
      'Clubs took b2 and has 27.',
      ...rivals,
      'Clubs: choose the cards to take.',
    );
  });

  it('Kings, and hears its turn even when a treaty is offered at that moment', async () => {
    await open('<empires-board seed="8"></empires-board>');
    await hears('Tab n Return', 'Chosen: b2.');
    await hears('Tab Tab Tab Tab', 'Confirm');
    // The offer may cut the turn short, which is then told again.
    await orca.press('Return', /Spades took.*Clubs: choose the cards to take\..*Treaty: \d offer/);
  });

  it('on a map', async () => {
    await open('<empires-board size="13x3" order="a1 m3" seed="1"></empires-board>');
    await hears('Tab', 'Map of 13 by 3 cells.');
    await hears('Right', 'c1, 8');
    await hears('Return', 'Not allowed: c1 does not share a side');
    await hears('Tab', 'Zoom');
  });

  it('the first step of How to play', async () => {
    await open('<l-game-board></l-game-board>');
    await hears('Tab Tab Tab Tab Tab', 'How to play');
    await hears('Return', 'Step 1 of 3.', 'Marked: c1 c2 c3 d3.');
    await hears('Tab End Left Return Down Return Down Return Right Return s', 'Right!');
  });
});

describe('Orca solves', () => {
  it('an L-game puzzle with choices, and hears why a mistake loses', async () => {
    await open(
      `<l-game-puzzle position="${PUZZLE}">${choices(LOSING, WINNING, DRAWING)}</l-game-puzzle>`,
    );
    assert.doesNotMatch(await hears('Tab', 'L-game board'), /Enter|rotates/);
    await hears('Tab', 'Which move is best?', 'A: L to d2 d3 c4 d4.');
    await hears('Return', 'Red: L to d2 d3 c4 d4.', 'Not this one.', 'This loses at once');
    await hears('Tab Tab Tab Tab Tab', 'Show why');
    await hears('Return', 'Blue: L to', 'does not fit anywhere.', 'Red cannot move.');
    await hears('Return', 'L-game board', 'This loses at once');
    await hears('Tab Tab', 'B: L to');
    await hears('Return', 'Right!', 'Blue has only one place');
  });

  it('an L-game puzzle on the board, after a hint', async () => {
    await open('<l-game-puzzle></l-game-puzzle>');
    await hears('Tab Tab Tab Tab Return', 'Think about defence');
    await hears(
      'shift+Tab shift+Tab shift+Tab r r s',
      'Red: L to c1 c2 c3 d3.',
      'Right!',
      'This move is safe',
    );
  });

  it('an Empires puzzle with choices', async () => {
    await open(`<empires-puzzle layout="${CARDS}">${choices('b1', 'b1 a2 c2')}</empires-puzzle>`);
    assert.doesNotMatch(await hears('Tab', 'Empires table'), /Enter/);
    await hears('Tab', 'Which cards make your total strongest?', 'A: b1, 10');
    await hears('Return', 'Not this one.', '19 + 10 = 29.');
    await hears('Tab Return', 'Right!', '19 + 10 + 4 + 6 = 39.');
  });

  it('an Empires puzzle on the table', async () => {
    await open(`<empires-puzzle layout="${CARDS}"></empires-puzzle>`);
    await hears('Tab', 'You can take b1 (10), a2 (4) and c2 (6).');
    await hears('n Return n Return n Return', '19 + 10 + 4 + 6 = ?');
    await hears('Tab Tab Tab Return', 'Right!', 'Total 39');
  });

  it('which number is stronger', async () => {
    await open('<digit-strength-puzzle numbers="43 38"></digit-strength-puzzle>');
    await hears('Tab', 'Which is stronger?', 'A: 43');
    await hears('Return', 'Not this one.', 'strength starts from the last digit');
    await hears('Tab Return', 'Right!', '8 beats 3');
  });

  it('an order of strength', async () => {
    await open('<digit-strength-puzzle task="order" numbers="59 38 43"></digit-strength-puzzle>');
    await hears('Tab', 'strongest first', '59');
    await hears('Return Tab Return Tab Return', 'Your answer: 59, 38, 43');
    await hears('Tab Tab Return', 'Right!');
  });

  it('the strongest total', async () => {
    await open('<digit-strength-puzzle task="build" numbers="4 5 7"></digit-strength-puzzle>');
    await hears('Tab Return Tab Return', 'Your answer: 4 + 5');
    await hears('Tab Tab Tab Return', 'Right!');
  });

  it('a lesson of quiz questions, to its end', async () => {
    const question = (attributes, prompt, ...options) =>
      `<quiz-question hints="off" ${attributes}><puzzle-prompt>${prompt}</puzzle-prompt>${options.join('')}</quiz-question>`;
    const option = (words, mark = '') => `<puzzle-choice ${mark}>${words}</puzzle-choice>`;
    await open(`<puzzle-set view="list">
      ${question('', 'Which is even?', option('Seven'), option('Twelve', 'correct feedback="It is two sixes."'))}
      ${question('', 'Which are prime?', option('Two', 'correct'), option('Three', 'correct'), option('Four'))}
      ${question('solution="4"', 'What is two and two?')}
    </puzzle-set>`);
    await hears('Tab', 'Which is even?', 'Seven');
    await hears('Tab Return', 'Right!', 'It is two sixes.');
    await hears('Tab', 'Which are prime?', 'Two');
    await hears('space Tab space Tab Tab Return', 'Right!');
    await hears('Tab Tab Tab', 'What is two and two?');
    orca.type('4');
    await hears('Return', 'Right!', 'All solved!');
  });
});

describe('Orca explores digit strength', () => {
  it('in three stops, with the value of each digit', async () => {
    await open('<digit-strength numbers="138 58"></digit-strength>');
    await hears('Tab Tab Tab', 'Number 1: 138', 'digit 1 from the end 8');
    await hears('Up', '139 is stronger than 58.');
    await hears('Tab', 'After');
  });
});

describe('Orca reads an article:', () => {
  const study = `<l-game-board id="it" mode="replay" moves="d1 d2 c3 d3 a1-c1? (d1 d2 c3 d3)">
    <move-note hidden at="1" highlights="a1">The corner is open.</move-note>
    <move-note hidden at="1a">This is safe.</move-note></l-game-board>`;
  const openArticle = (markup) => orca.open(scriptTag() + scriptTag('articles') + markup);

  it('a replay’s keys, marks, drawings and variations', async () => {
    await openArticle(study);
    await hears('Tab', 'L-game board', 'Left and Right step through the game.');
    await hears(
      'Right',
      'Red: L to d1 d2 c3 d3.',
      'The corner is open.',
      'Mistake.',
      'Green cells: a1.',
    );
    await hears('shift+Right', 'b1');
    await hears('Tab Tab Tab Tab Tab Tab', 'See 1a instead');
    await hears('Return', 'This is safe.', 'Variation a, in place of move 1.');
  });

  it('a reference to a board that is off the screen', async () => {
    const words = '<p><move-ref for="it" at="1a">the safe way</move-ref></p>';
    await openArticle(`${words}<div style="height: 3000px"></div>${study}`);
    await hears('Tab', 'the safe way', 'Shows this position.');
    await hears('Return', 'Move 1. Red: L to d1 d2 c3 d3.');
  });

  it('the link to send, after a move', async () => {
    await openArticle('<l-game-board by-link></l-game-board>');
    await hears('Tab shift+Right', 'Your L is on c1 d1 d2 d3.');
    await hears('s', 'Red: L to c1 d1 d2 d3.', 'Send this link to whoever plays Blue.');
  });

  it('what Review asks, and its verdict', async () => {
    await openArticle(
      '<l-game-board computer="blue" moves="c1 d1 d2 d3, b1 b2 b3 c3 a1-a3"></l-game-board>',
    );
    await hears('Tab Tab', 'Review');
    await hears('Return', 'Review 1 of 1: move 1.', 'Find a move that does not lose.');
    await hears('f s', 'Red: L to c1 d1 c2 c3.', 'Right!');
  });

  it('in Kings, the engine’s facts and a variation', async () => {
    await openArticle(
      `<empires-board mode="replay" annotate layout="${CARDS}" moves="c2? (b1)"></empires-board>`,
    );
    await hears('Tab', 'Left and Right step through the game.');
    await hears(
      'Right',
      'Diamonds took c2 and has 25.',
      'Mistake.',
      'empire could be attacked by Spades (19).',
    );
    await hears('Tab Tab Tab Tab Tab Tab', 'See 1a instead');
    await hears('Return', 'Diamonds took b1 and has 29.', 'Variation a, in place of move 1.');
  });

  it('in Kings, the link after a capture', async () => {
    await openArticle(`<empires-board by-link layout="${CARDS}"></empires-board>`);
    await hears('Tab n Return', 'Chosen: b1.');
    await hears('Tab Tab Tab Tab', 'Confirm');
    await hears(
      'Return',
      'Diamonds took b1 and has 29.',
      'Send this link to whoever plays Spades.',
    );
  });
});

describe('Orca in the classroom:', () => {
  const openLesson = (attributes) =>
    orca.open(
      `${scriptTag()}${scriptTag('classroom')}<puzzle-set ${attributes}><digit-strength-puzzle numbers="83 47"></digit-strength-puzzle></puzzle-set>`,
    );

  it('a pupil gives a name, and hands in', async () => {
    await openLesson('hand-in');
    await hears('Tab', 'Who is doing this lesson?', 'Your name entry');
    orca.type('Ann');
    await hears('Return', 'Step 1 of 1');
    await hears('shift+Tab shift+Tab', 'Hand in');
    await hears('Return', 'The work of Ann', 'Nothing has been sent yet.');
  });

  it('a teacher reveals an answer on a slide', async () => {
    await openLesson('present');
    await hears('Tab', 'Present');
    await orca.press('Return');
    await hears('Page_Down', 'The answer:', 'so 47 is stronger than 83.');
  });
});
