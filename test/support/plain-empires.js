// Empires written straight from the rules, slowly and with nothing shared with the engine.

export function isStronger(a, b, base = 10) {
  const width = (a > b ? a : b).toString(base).length;
  const [first, second] = [a, b].map((n) =>
    [...n.toString(base).padStart(width, '0')].reverse().join(''),
  );
  return first > second;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function valueOf(face, { game, joker }) {
  if (game === 'empires') return Number(face);
  if (face === 'JK') return joker;
  const [K, Q] = game === 'queens' ? [15, 19] : [19, 15];
  return { A: 1, J: 11, Q, K }[face.slice(0, -1)] ?? Number(face.slice(0, -1));
}

export class PlainEmpires {
  round = 1;
  passes = 0;
  treaties = [];
  idleRounds = 0;
  progressed = false;

  /** `rows` holds the faces, and `capitals` each player's starting cell, in turn order. */
  constructor(rows, capitals, rules) {
    this.rules = rules;
    this.columns = rows[0].length;
    this.faces = rows.flat();
    this.values = this.faces.map((face) => valueOf(face, rules));
    this.cells = [...this.faces.keys()];
    this.players = Object.keys(capitals);
    this.capitals = { ...capitals };
    this.owners = this.cells.map((cell) => this.players.find((p) => capitals[p] === cell));
    this.turn = this.players[0];
    this.peaks = this.totals;
    this.patience = Math.max(50, 2 * (this.columns + rows.length));
    this.roundStarts = [this.owners.join()];
    const ruler = { kings: /^K[DSCH]/, queens: /^Q/ }[rules.game];
    this.faceUp = this.faces.map(
      (face, cell) => rules.cards !== 'hidden' || Boolean(this.owners[cell] ?? ruler?.test(face)),
    );
    this.turnUp();
  }

  name = (cell) => 'abcdefghijkl'[cell % this.columns] + (Math.floor(cell / this.columns) + 1);
  land = (player) => this.cells.filter((cell) => this.owners[cell] === player);
  total = (player) => sum(this.land(player).map((cell) => this.values[cell]));

  get totals() {
    return Object.fromEntries(this.players.map((player) => [player, this.total(player)]));
  }

  get survivors() {
    return this.players.filter((player) => this.owners.includes(player));
  }

  get border() {
    const { columns } = this;
    const distance = (a, b) =>
      Math.abs((a % columns) - (b % columns)) +
      Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
    const land = this.land(this.turn);
    return this.cells.filter(
      (cell) => this.owners[cell] !== this.turn && land.some((own) => distance(own, cell) === 1),
    );
  }

  get takeable() {
    if (this.reason) return [];
    const { totals } = this;
    return this.border.filter((cell) =>
      isStronger(
        totals[this.turn],
        totals[this.owners[cell]] ?? this.values[cell],
        this.rules.base,
      ),
    );
  }

  get reason() {
    if (this.passes >= this.survivors.length) return 'stalled';
    const latest = this.roundStarts.at(-1);
    if (this.roundStarts.filter((start) => start === latest).length >= 3) return 'repetition';
    return this.idleRounds >= this.patience ? 'no-progress' : null;
  }

  turnUp() {
    if (!this.reason) for (const cell of this.border) this.faceUp[cell] = true;
  }

  take(cells) {
    const player = this.turn;
    for (const cell of cells) this.owners[cell] = player;
    for (const victim of this.players.filter((p) => cells.includes(this.capitals[p]))) {
      if (this.rules.capital === 'falls') {
        for (const cell of this.land(victim)) this.owners[cell] = undefined;
      }
      const land = this.land(victim);
      const beats = (a, b) => isStronger(this.values[a], this.values[b], this.rules.base);
      this.capitals[victim] = land.find((cell) => !land.some((other) => beats(other, cell)));
    }
    this.passes = cells.length > 0 ? 0 : this.passes + 1;
    if (this.total(player) > this.peaks[player]) {
      this.peaks[player] = this.total(player);
      this.progressed = true;
    }
    const { survivors } = this;
    this.turn = survivors[survivors.indexOf(player) + 1] ?? survivors[0];
    if (player === survivors.at(-1)) {
      this.round++;
      this.roundStarts.push(this.owners.join());
      this.idleRounds = this.progressed ? 0 : this.idleRounds + 1;
      this.progressed = false;
    }
    this.turnUp();
  }

  sideOf = (player) => Object.keys(this.treaties.find((each) => player in each) ?? { [player]: 1 });

  sign(shares) {
    const isReplaced = (old) => Object.keys(old).every((player) => player in shares);
    this.treaties = [...this.treaties.filter((old) => !isReplaced(old)), shares];
    this.passes = 0;
  }

  get result() {
    if (!this.reason) return null;
    const pool = (player) => sum(this.sideOf(player).map(this.total));
    const scores = this.totals;
    for (const shares of this.treaties) {
      const members = this.players.filter((player) => player in shares);
      const [points, parts] = [pool(members[0]), sum(Object.values(shares))];
      for (const p of members) scores[p] = Math.floor((points * shares[p]) / parts);
      const remainder = (p) => (points * shares[p]) % parts;
      const spare = points - sum(members.map((p) => scores[p]));
      members.sort((a, b) => remainder(b) - remainder(a));
      for (const p of members.slice(0, spare)) scores[p]++;
    }
    const inPlay = this.players.filter((p) => this.sideOf(p).some((q) => this.owners.includes(q)));
    const best = Math.max(...inPlay.map(pool));
    const isPaid = (p) => (best > 0 ? scores[p] > 0 : this.owners.includes(p));
    const winners = inPlay.filter((p) => pool(p) === best && isPaid(p));
    return { reason: this.reason, winners, scores };
  }

  /** Everything that the engine tells about a position, in its notation. */
  get view() {
    const table = (word) =>
      this.cells
        .map((cell) => (cell > 0 && cell % this.columns === 0 ? '/ ' : '') + word(cell))
        .join(' ');
    const { turn, round, totals, treaties, result, owners, capitals } = this;
    return {
      ...{ turn, round, totals, treaties, result },
      survivors: this.survivors.length,
      takeable: this.takeable.map(this.name),
      layout: table((cell) => (this.faceUp[cell] ? this.faces[cell] : '?')),
      owners: table((cell) => (owners[cell] ?? '.') + (capitals[owners[cell]] === cell ? '*' : '')),
    };
  }
}
