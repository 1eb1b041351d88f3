import { chooseMove, createGame } from 'boardlets/engine/empires';
import { takeAll, takeStrongest } from './probes/rivals.js';
import { median, report } from './report.js';

const GAMES = Number(process.env.GAMES ?? 400);
const LEVEL_GAMES = GAMES / 4;

const computer = (level) => (game) => chooseMove(game, { level });

/** Seats one player against three rivals, in each seat in turn, on fixed deals. */
async function tournament(player, rival, games) {
  const times = [];
  const unclaimed = [];
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = createGame({ seed });
    const seat = game.players[seed % 4];
    while (!game.result) {
      const timed = game.turn === seat && game.takeable().length > 1;
      const began = performance.now();
      const move = await (game.turn === seat ? player : rival)(game);
      if (timed) times.push(performance.now() - began);
      game.play(move);
    }
    const { winners, scores } = game.result;
    if (winners.length === 1 && winners[0] === seat) wins++;
    unclaimed.push(400 - Object.values(scores).reduce((a, b) => a + b));
  }
  return { share: (100 * wins) / games, ms: median(times), unclaimed: median(unclaimed) };
}

export default async function empiresComputer() {
  const percent = (share) => `${share.toFixed(1)}%`;
  for (const [name, rival] of [
    ['strongest total', takeStrongest],
    ['take everything', takeAll],
  ]) {
    const { share, ms } = await tournament(computer('hard'), rival, GAMES);
    report(`hard against three “${name}”`, percent(share), '≥ 55%', share >= 55);
    report(
      '  median thinking time, when there is a choice',
      `${ms.toFixed(0)} ms`,
      '≤ 100 ms',
      ms <= 100,
    );
  }
  for (const [upper, lower] of [
    ['hard', 'medium'],
    ['medium', 'easy'],
  ]) {
    const { share } = await tournament(computer(upper), computer(lower), LEVEL_GAMES);
    report(`${upper} against three ${lower}`, percent(share), '> 25%', share > 25);
  }
  const child = await tournament(takeAll, computer('easy'), LEVEL_GAMES);
  report('“take everything” against three easy', percent(child.share));
  const { unclaimed } = await tournament(computer('medium'), computer('medium'), GAMES);
  report('Points that medium leaves unclaimed', unclaimed, '< 20', unclaimed < 20);
}
