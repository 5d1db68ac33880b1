// The plain twin of assembly/beliefs.ts and assembly/links.ts, without their caps for equal tiles.
const nextSide = (side) => (side & ~3) | ((side + 1) & 3);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The seams made, and each open side's best eight within 7 nats, as links: a seam seen from each of its sides. */
function plausibleLinks({ matches: { depth, candidates, costs }, openCosts }, partners) {
  const links = [];
  const add = (from, to, odds) => {
    if (links.some((link) => link.from === from && link.to === to)) return;
    const there = { from, to, odds, isMade: partners[from] === to, room: 1, support: 1, back: undefined };
    there.back = { ...there, from: to, to: from, back: there };
    links.push(there, there.back);
  };
  for (const [side, partner] of partners.entries()) {
    const row = Array.from({ length: depth }, (_, rank) => side * depth + rank);
    const open = row.filter((at) => partners[candidates[at]] === -1).slice(0, 8);
    if (partner !== -1) add(side, partner, 1);
    else {
      for (const at of open.filter((at) => costs[at] < costs[open[0]] + 7)) {
        const gain = openCosts[side] + openCosts[candidates[at]] - costs[at];
        add(side, candidates[at], Math.exp(Math.min(30, 0.7 * gain + 1)));
      }
    }
  }
  return links;
}

/** The other three links of each loop of four pieces that starts with a link. */
function loopsAfter(first, links) {
  const after = (link) => links.filter(({ from }) => from === nextSide(link.to));
  return after(first)
    .flatMap((second) => after(second).flatMap((third) => after(third).map((fourth) => [second, third, fourth])))
    .filter((rest) => nextSide(rest[2].to) === first.from)
    .filter((rest) => new Set([first, ...rest].map(({ from }) => from >> 2)).size === 4);
}

/** The chance of each open seam after some rounds, by "side other". */
export function plainChances(seams, partners, rounds) {
  const links = plausibleLinks(seams, partners);
  const loops = links.map((link) => loopsAfter(link, links));
  const oddsOf = ({ odds, room, support, back }) => odds * room * support * back.room * back.support;
  const chance = (odds) => odds / (1 + odds);

  const shareSides = () => {
    for (const side of seams.openCosts.keys()) {
      const own = links.filter(({ from }) => from === side);
      const claims = own.map((link) => oddsOf(link) / link.room);
      for (const [index, link] of own.entries()) link.room = 1 / (1 + sum(claims.toSpliced(index, 1)));
    }
  };
  const closeLoops = () => {
    const closed = (rest) =>
      rest.reduce((all, link) => all * (link.isMade ? 1 : chance(oddsOf(link) / link.support)), 1);
    const supports = loops.map((own) => 16 * Math.min(1, 0.025 + sum(own.map(closed))));
    for (const [index, link] of links.entries()) link.support = (link.support + supports[index]) / 2;
  };

  for (let round = 0; round < 3; round++) shareSides();
  for (let round = 0; round < rounds; round++) {
    closeLoops();
    shareSides();
  }
  return new Map(links.filter((link) => !link.isMade).map((link) => [`${link.from} ${link.to}`, chance(oddsOf(link))]));
}
