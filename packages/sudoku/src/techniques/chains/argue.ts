import type { Phrase } from "../../model/phrase.js";
import type { Wording } from "../../model/wording.js";
import type { Board } from "../board.js";
import { type Argument, candidatesFor, highlight, linkOf } from "../strategy.js";
import type { ChainNode, StrongLink } from "./graph.js";
import type { Chain } from "./search.js";

const holds = ({ cells, digit }: ChainNode, w: Wording): string =>
  w.say({ en: `${w.anyCell(cells)} is ${w.digit(digit)}`, de: `${w.digit(digit)} in ${w.anyCell(cells)}` });

const fails = ({ cells, digit }: ChainNode, w: Wording): string =>
  w.say({
    en: `${w.cells(cells)} ${cells.length > 1 ? "are" : "is"} not ${w.digit(digit)}`,
    de: `keine ${w.digit(digit)} in ${w.cells(cells)}`,
  });

function ground({ house, set }: StrongLink, w: Wording): string {
  if (house !== undefined) {
    return w.say({ en: ` (nowhere else in ${w.house(house)})`, de: ` (sonst kein Platz in ${w.house(house)})` });
  }
  if (!set || set.cells.length === 1) return "";
  return w.say({
    en: ` (${w.cells(set.cells)} need all but one of ${w.digits(set.mask)})`,
    de: ` (${w.cells(set.cells)} brauchen von ${w.digits(set.mask)} alle bis auf eine)`,
  });
}

function ending({ links, loop, place }: Chain, w: Wording): Phrase {
  const [first, last] = [links[0].from, links[links.length - 1].to];
  if (place.length > 0) return { en: "That contradicts the assumption.", de: "Das widerspricht der Annahme." };
  if (loop) {
    const sets = links.some(({ set }) => set && set.cells.length > 1);
    return {
      en: `That leads back to the start: either all of this holds, or the opposite of every part does${sets ? ", and each set of cells keeps its other digits" : ""}. What is ruled out both ways is false.`,
      de: `Das führt zum Anfang zurück: Entweder gilt all das, oder von jedem Teil das Gegenteil${sets ? ", und jede Feldergruppe behält ihre übrigen Zahlen" : ""}. Was in beiden Fällen entfällt, ist falsch.`,
    };
  }
  return {
    en: `Either ${holds(first, w)}, or ${holds(last, w)}; what both rule out is false.`,
    de: `Es gilt also ${holds(first, w)} oder ${holds(last, w)}; was in beiden Fällen entfällt, ist falsch.`,
  };
}

export function argueChain(board: Board, chain: Chain, w: Wording): Argument {
  const { links, loop } = chain;
  const [first, ...rest] = links;
  const result = (link: StrongLink): string => holds(link.to, w) + ground(link, w);
  const sentences = rest.map((link) =>
    w.say({
      en: ` Then ${fails(link.from, w)}, so ${result(link)}.`,
      de: ` Dann steht ${fails(link.from, w)}, also ${result(link)}.`,
    }),
  );
  const end = ending(chain, w);
  const nodes = links.flatMap(({ from, to }) => [from, to]);
  const linked = (cell: number, digit: number): boolean =>
    nodes.some((node) => node.digit === digit && node.cells.includes(cell));
  const inSets = links.flatMap(({ set }) => (set ? board.candidatesIn(set.cells, set.mask) : []));
  return {
    because: {
      en: `If ${fails(first.from, w)}, ${result(first)}.${sentences.join("")} ${end.en}`,
      de: `Steht ${fails(first.from, w)}, dann ${result(first)}.${sentences.join("")} ${end.de}`,
    },
    candidates: [
      ...nodes.flatMap(({ cells, digit }, index) => highlight(candidatesFor(cells, digit), index % 2 ? "on" : "off")),
      ...highlight(inSets.filter(({ cell, digit }) => !linked(cell, digit))),
    ],
    links: nodes.slice(0, loop ? undefined : -1).map((from, index) => {
      const to = nodes[(index + 1) % nodes.length];
      return linkOf(from.cells, from.digit, to.cells, to.digit, index % 2 === 0);
    }),
  };
}
