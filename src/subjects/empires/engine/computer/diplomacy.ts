import { pick, seededRandom } from '../../../../core/random.js';
import { highest, ranked } from '../../../../core/ranking.js';
import type { Work } from '../../../../core/work.js';
import type { EmpiresGame } from '../game.js';
import { TABLE_SEATS } from '../rounds.js';
import { pooled, scoresOf, sidesOf, treatyOf, withTreaty, type Treaty } from '../treaties.js';
import { TEMPERS } from './appraisal.js';
import { turnSeed } from './choose.js';
import { guessValues, Rollout } from './rollout.js';

const FORECAST = { trials: 48, rounds: 8, effort: 90_000 };
/** An alliance must promise this much more than its members expect apart, or it is only noise. */
const WORTHWHILE = 1.02;
/** Offers are made in twentieths. */
const SHARE_PARTS = 20;
/** A side that leads in this much of the imagined games needs no further ally. */
const SURE_TO_WIN = 0.75;

/** Computers wait to see how the first round falls before they make offers. */
export const isTimeForTalks = ({ match, round, survivors }: EmpiresGame): boolean =>
  match.rules.treaties && round > 1 && survivors > 2 && survivors <= TABLE_SEATS;

/** A treaty, with what each player may expect to score under it. */
export interface Offer {
  readonly treaty: Treaty;
  readonly expected: readonly number[];
}

/** A computer expects too little from a treaty. */
interface TooLittle {
  readonly reason: 'too-little';
  readonly player: number;
  readonly offered: number;
  /** What the player expects without this treaty. */
  readonly wanted: number;
  /** The treaty that the player would rather sign, if that is the reason. */
  readonly rival?: Treaty;
}

/** A computer will not have these newcomers in a treaty. */
interface Unwelcome {
  readonly reason: 'not-needed' | 'adds-nothing' | 'token-share';
  readonly player: number;
  readonly side: readonly number[];
}

export type Refusal = TooLittle | Unwelcome;

interface Forecast {
  /** Each player's mean total. */
  readonly totals: readonly number[];
  /** In how much of the games each player's side came first alone. */
  readonly leads: readonly number[];
}

/** How the game goes when it is played on. A crowd is taken to stay as it is, with no sure winner. */
function* forecast(game: EmpiresGame, treaties: readonly Treaty[]): Work<Forecast> {
  const { match } = game;
  const { totals, order } = match.territory;
  const [sums, leads] = [0, 0].map((zero) => Array<number>(totals.length).fill(zero));
  if (order.count > TABLE_SEATS) return { totals: [...totals], leads };
  const actors = order.from(match.player);
  const sides = sidesOf(actors, treaties);
  let trials = 0;
  for (let effort = 0; trials < FORECAST.trials && effort < FORECAST.effort; trials++) {
    const random = seededRandom(`${turnSeed(game)}/treaty/${trials}`);
    const values = guessValues(match, random);
    // If everyone always played alike, each trial would go the same way and promise too much.
    const tempers = actors.map(() => pick(TEMPERS, random));
    const rollout = new Rollout(match, { actors, treaties, values, tempers }, random);
    const outcome = rollout.totalsAfter(FORECAST.rounds);
    for (const player of actors) sums[player] += outcome[player];
    const first = highest(sides, (side) => pooled(side, outcome));
    if (first.length === 1) for (const player of first[0]) leads[player]++;
    effort += rollout.effort;
    yield;
  }
  return {
    totals: sums.map((sum) => Math.round(sum / trials)),
    leads: leads.map((count) => count / trials),
  };
}

const evenTreaty = (members: readonly number[]) => treatyOf(members.map((player) => [player, 1]));

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** Small whole shares, in about these proportions. */
function sharesFor(members: readonly number[], claims: readonly number[]): Treaty {
  const sum = claims.reduce((a, b) => a + b);
  const shares = claims.map((claim) => Math.max(1, Math.round((SHARE_PARTS * claim) / sum)));
  const common = shares.reduce(divisor);
  return treatyOf(members.map((player, index) => [player, shares[index] / common]));
}

/** What the computers want at this turn of this game. It is stale after any move. */
export class Diplomacy {
  #game: EmpiresGame;
  #isComputer: (player: number) => boolean;
  /** Each alliance of two sides that would leave all its members better off. */
  #deals: Offer[] = [];
  /** What each player may expect to score as things are. */
  baseline: readonly number[] = [];
  #asThingsAre: Forecast = { totals: [], leads: [] };

  private constructor(game: EmpiresGame, isComputer: (player: number) => boolean) {
    this.#game = game;
    this.#isComputer = isComputer;
  }

  static *survey(game: EmpiresGame, isComputer: (name: string) => boolean): Work<Diplomacy> {
    const { treaties, territory, player } = game.match;
    const diplomacy = new Diplomacy(game, (other) => isComputer(game.players[other]));
    diplomacy.#asThingsAre = yield* forecast(game, treaties);
    diplomacy.baseline = scoresOf(diplomacy.#asThingsAre.totals, treaties);
    if (!isTimeForTalks(game)) return diplomacy;
    const sides = sidesOf(territory.order.from(player), treaties);
    for (const side of sides) {
      for (const other of sides.slice(sides.indexOf(side) + 1))
        yield* diplomacy.#bargain([...side, ...other]);
    }
    return diplomacy;
  }

  /** The treaties that computers would sign with the player to move, the best for that player first. */
  get offers(): Offer[] {
    const { player } = this.#game.match;
    const open = this.#deals.filter(
      (deal) =>
        deal.treaty.has(player) &&
        [...deal.treaty.keys()].some((other) => other !== player && this.#isComputer(other)) &&
        !this.#refusalOf(deal),
    );
    return ranked(open, ({ expected }) => expected[player]);
  }

  /** The best offer that needs no person's consent. */
  get computersTreaty(): Treaty | undefined {
    return this.offers.find(({ treaty }) => this.#allComputers(treaty))?.treaty;
  }

  /** The first computer that would refuse a treaty, and why; null if all would sign. */
  *judge(treaty: Treaty): Work<Refusal | null> {
    const treaties = withTreaty(this.#game.match.treaties, treaty);
    const { totals } = yield* forecast(this.#game, treaties);
    const offer = { treaty, expected: scoresOf(totals, treaties) };
    return this.#refusalOf(offer) ?? (yield* this.#objectionTo(offer));
  }

  #allComputers(treaty: Treaty): boolean {
    return [...treaty.keys()].every(this.#isComputer);
  }

  /** Members keep what they expect apart, and split what the alliance adds equally. */
  *#bargain(members: readonly number[]): Work<void> {
    const { treaties } = this.#game.match;
    const { totals } = yield* forecast(this.#game, withTreaty(treaties, evenTreaty(members)));
    const [together, apart] = [pooled(members, totals), pooled(members, this.baseline)];
    if (together <= apart * WORTHWHILE + members.length) return;
    const bonus = (together - apart) / members.length;
    const treaty = sharesFor(
      members,
      members.map((player) => this.baseline[player] + bonus),
    );
    const expected = scoresOf(totals, withTreaty(treaties, treaty));
    const deal = { treaty, expected };
    const isGain = members.every((player) => expected[player] > this.baseline[player]);
    if (isGain && !(yield* this.#objectionTo(deal))) this.#deals.push(deal);
  }

  /** Every member who is paid shares the win, so each side that joins must earn its place. */
  *#objectionTo({ treaty, expected }: Offer): Work<Unwelcome | null> {
    const { treaties } = this.#game.match;
    const members = [...treaty.keys()];
    const pool = pooled(members, expected);
    const sides = sidesOf(members, treaties);
    for (const side of sides) {
      const rest = members.filter((member) => !side.includes(member));
      const player = rest.find(this.#isComputer);
      if (player === undefined) continue;
      const { totals, leads } =
        sides.length === 2
          ? this.#asThingsAre
          : yield* forecast(this.#game, withTreaty(treaties, evenTreaty(rest)));
      if (leads[player] >= SURE_TO_WIN) return { reason: 'not-needed', player, side };
      if (pool <= pooled(rest, totals) * WORTHWHILE)
        return { reason: 'adds-nothing', player, side };
      // The forecast has everyone try hard, which is not to be expected of those who ask so little.
      const pay = pooled(side, expected);
      if (pay * SHARE_PARTS < pool && pay * 2 <= pooled(side, this.baseline)) {
        return { reason: 'token-share', player, side };
      }
    }
    return null;
  }

  #refusalOf({ treaty, expected }: Offer): TooLittle | null {
    for (const player of treaty.keys()) {
      if (!this.#isComputer(player)) continue;
      const offered = expected[player];
      const better = this.#deals.filter(
        (deal) =>
          deal.treaty.has(player) &&
          this.#allComputers(deal.treaty) &&
          deal.expected[player] > offered,
      );
      const rival = ranked(better, (deal) => deal.expected[player]).at(0);
      const wanted = rival?.expected[player] ?? this.baseline[player];
      if (offered < wanted) {
        return { reason: 'too-little', player, offered, wanted, rival: rival?.treaty };
      }
    }
    return null;
  }
}
