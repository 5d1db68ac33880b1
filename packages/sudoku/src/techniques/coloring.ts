import type { Link } from "../model/candidate.js";
import { countBits, digitsOf } from "../model/masks.js";
import type { Phrase } from "../model/phrase.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
import { type Argument, candidatesFor, type Deduction, highlight, linkOf, type Strategy, without } from "./strategy.js";

/** Connected cells in two colours, so that each edge joins one of each. */
interface Cluster {
  readonly colors: readonly [number[], number[]];
  readonly edges: readonly (readonly [number, number])[];
}

function clustersOf(cells: readonly number[], neighborsOf: (cell: number) => number[]): Cluster[] {
  const colorOf = new Map<number, number>();
  const clusters: Cluster[] = [];
  for (const start of cells) {
    if (colorOf.has(start)) continue;
    colorOf.set(start, 0);
    const members = [start];
    const edges: [number, number][] = [];
    for (const cell of members) {
      for (const next of neighborsOf(cell)) {
        if (colorOf.has(next)) continue;
        colorOf.set(next, colorOf.get(cell) ? 0 : 1);
        members.push(next);
        edges.push([cell, next]);
      }
    }
    const second = members.filter((cell) => colorOf.get(cell));
    if (edges.length > 0) clusters.push({ colors: [without(members, second), second], edges });
  }
  return clusters;
}

const seesAny = (board: Board, cell: number, cells: readonly number[]): boolean =>
  cells.some((other) => board.geometry.sees(cell, other));

const seeingBoth = (board: Board, digit: number, a: readonly number[], b: readonly number[]): number[] =>
  board.geometry.cells.filter((cell) => board.has(cell, digit) && seesAny(board, cell, a) && seesAny(board, cell, b));

const linksOf = ({ edges }: Cluster, digit: number): Link[] =>
  edges.map(([from, to]) => linkOf([from], digit, [to], digit, true));

function argueColors(digit: number, clusters: readonly Cluster[], id: string, ending: Phrase, w: Wording): Argument {
  const options = clusters.map(({ colors: [a, b] }) =>
    w.say({
      en: `either in ${w.cells(a)}, or else in ${w.cells(b)}`,
      de: `entweder in ${w.cells(a)} oder aber in ${w.cells(b)}`,
    }),
  );
  const title =
    clusters.length > 1 ? { en: "Multi-colouring", de: "Mehrfaches Färben" } : { en: "Colouring", de: "Färben" };
  return {
    variant: { id, title },
    because: {
      en: `Following the houses where it has only two places, the ${w.digit(digit)} is ${options.join("; likewise ")}. ${ending.en}`,
      de: `Folgt man den Zeilen, Spalten und Boxen, in denen sie nur zwei Plätze hat, steht die ${w.digit(digit)} ${options.join("; ebenso ")}. ${ending.de}`,
    },
    candidates: clusters.flatMap(({ colors: [a, b] }) => [
      ...highlight(candidatesFor(a, digit), "on"),
      ...highlight(candidatesFor(b, digit), "off"),
    ]),
    links: clusters.flatMap((cluster) => linksOf(cluster, digit)),
  };
}

function* simpleColors(board: Board, digit: number, cluster: Cluster): Iterable<Deduction> {
  for (const color of cluster.colors) {
    const clash = color.filter((cell) => seesAny(board, cell, color));
    if (clash.length === 0) continue;
    const pair = [clash[0], clash.filter((cell) => board.geometry.sees(cell, clash[0]))[0]];
    const ending = (w: Wording): Phrase => ({
      en: `But ${w.cells(pair)} see each other, which rules out their whole group.`,
      de: `Aber ${w.cells(pair)} sehen einander; das schließt ihre ganze Gruppe aus.`,
    });
    yield { eliminate: candidatesFor(color, digit), argue: (w) => argueColors(digit, [cluster], "wrap", ending(w), w) };
  }
  const ending = {
    en: "A cell that sees one of each group cannot hold it.",
    de: "Ein Feld, das aus jeder Gruppe eines sieht, kann sie nicht enthalten.",
  };
  yield {
    eliminate: candidatesFor(seeingBoth(board, digit, ...cluster.colors), digit),
    argue: (w) => argueColors(digit, [cluster], "trap", ending, w),
  };
}

function* multiColors(board: Board, digit: number, first: Cluster, second: Cluster): Iterable<Deduction> {
  for (const [a, notA] of [first.colors, first.colors.toReversed()]) {
    const touched = second.colors.map((color) => a.some((cell) => seesAny(board, cell, color)));
    if (!touched.includes(true)) continue;
    const notB = second.colors[touched[0] ? 1 : 0];
    const both = !touched.includes(false);
    const ending = (w: Wording): Phrase =>
      both
        ? {
            en: `The group of ${w.cell(a[0])} sees both groups of the second choice, which rules it out.`,
            de: `Die Gruppe von ${w.cell(a[0])} sieht beide Gruppen der zweiten Wahl und scheidet deshalb aus.`,
          }
        : {
            en: `The group of ${w.cell(notA[0])} or that of ${w.cell(notB[0])} must hold it, because the other two see each other. A cell that sees one of each cannot.`,
            de: `Sie steht in der Gruppe von ${w.cell(notA[0])} oder der von ${w.cell(notB[0])}, denn die anderen beiden sehen einander. Ein Feld, das aus jeder eines sieht, kann sie nicht enthalten.`,
          };
    yield {
      eliminate: candidatesFor(both ? a : seeingBoth(board, digit, notA, notB), digit),
      argue: (w) => argueColors(digit, [first, second], "multi", ending(w), w),
    };
  }
}

export const coloring: Strategy = {
  title: { en: "Colouring", de: "Färben" },
  idea: {
    en: "Give the two places of a digit in a house opposite colours, and carry on from house to house.",
    de: "Färbe die zwei Plätze einer Zahl in einer Zeile, Spalte oder Box verschieden, und setze das von dort aus fort.",
  },
  *find(board) {
    const byDigit = board.geometry.digits.map((digit) =>
      clustersOf(
        board.geometry.cells.filter((cell) => board.has(cell, digit)),
        (cell) =>
          board.geometry.housesOf[cell]
            .filter((house) => countBits(board.placesOf(house, digit)) === 2)
            .flatMap((house) => board.cellsWith(house, digit)),
      ),
    );
    for (const digit of board.geometry.digits)
      for (const cluster of byDigit[digit - 1]) yield* simpleColors(board, digit, cluster);
    for (const digit of board.geometry.digits) {
      for (const first of byDigit[digit - 1]) {
        for (const second of without(byDigit[digit - 1], [first])) yield* multiColors(board, digit, first, second);
      }
    }
  },
};

export const remotePair: Strategy = {
  title: { en: "Remote pair", de: "Entferntes Paar" },
  idea: {
    en: "Cells with the same two candidates form a chain, along which the digits alternate.",
    de: "Felder mit denselben zwei Kandidaten bilden eine Kette, in der sich die Zahlen abwechseln.",
  },
  *find(board) {
    const { masks } = board;
    const pairs = board.geometry.cells.filter((cell) => countBits(masks[cell]) === 2);
    for (const cluster of clustersOf(pairs, (cell) =>
      board.geometry.peers[cell].filter((peer) => masks[peer] === masks[cell]),
    )) {
      const [a, b] = cluster.colors;
      if (a.length + b.length < 4) continue;
      const mask = masks[a[0]];
      const [x, y] = digitsOf(mask);
      yield {
        eliminate: [x, y].flatMap((digit) => candidatesFor(seeingBoth(board, digit, a, b), digit)),
        argue: (w) => ({
          because: {
            en: `Each cell of a chain can hold only ${w.anyDigit(mask)}, so the two alternate: one digit is in ${w.cells(a)}, the other in ${w.cells(b)}. A cell that sees one of each group can hold neither.`,
            de: `In einer Kette von Feldern passt jeweils nur ${w.anyDigit(mask)}, also wechseln sich beide ab: Die eine Zahl steht in ${w.cells(a)}, die andere in ${w.cells(b)}. Ein Feld, das aus jeder Gruppe eines sieht, kann keine davon enthalten.`,
          },
          candidates: [
            ...highlight([...candidatesFor(a, x), ...candidatesFor(b, y)], "on"),
            ...highlight([...candidatesFor(a, y), ...candidatesFor(b, x)], "off"),
          ],
          links: linksOf(cluster, x),
        }),
      };
    }
  },
};
