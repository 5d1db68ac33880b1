// A cheap look at a hypothesis before it is solved: is the input broken where it says?
import { median, type Picture, quantile } from "@puzzlewerk/imaging";
import { sideOf, UP } from "@puzzlewerk/placement";
import { cutTiles } from "../input/cut.js";
import { liesAcross, sourceOf } from "../input/pieces.js";
import { Continuity } from "../measures/continuity.js";
import { type Sides, sidesInPicture, sidesOfTiles } from "../measures/sides.js";
import { smearOf } from "../measures/smear.js";
import { inset, type Walk } from "../measures/walk.js";
import { isList } from "../model/checks.js";
import { lineStep } from "../model/colour.js";
import { type Facts, gapOf, type Hypothesis, pieceCount, promiseOf } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import { LIMITS } from "../model/limits.js";

/** A whole picture stays under this along any cut, but for a chance edge. */
const LEAST_EXCESS = 0.1;
export const CLEARLY_BROKEN = 0.3;
const MOST_HYPOTHESES = 5;
/** A rival needs this share of the best one's merit. */
const LEAST_MERIT = 0.3;
/** Tiles of a whole pitch are taken for smeared if their seams show this much better without the rims. */
const HIDDEN = 1.25;
/** So many tiles, if they are scrambled, have at least this share of the excess that strangers have. */
const MANY_TILES = 100;
const MOSTLY_WHOLE = 0.45;
const PATTERN_TILES = 64;

/** The hypotheses worth solving, best first. Those of pixel lines are too plain to be chance, and lead. A pattern has no list. */
export function likeliest(picture: Picture, proposed: readonly Hypothesis[], facts: Facts): Hypothesis[] | undefined {
  const distinct = new Map<string, Hypothesis>();
  for (const hypothesis of proposed) if (!distinct.has(keyOf(hypothesis))) distinct.set(keyOf(hypothesis), hypothesis);
  // Twice too many seams have half the brokenness, so its square tells the true pitch.
  const meritOf = (hypothesis: Hypothesis): number => promiseOf(hypothesis) * (hypothesis.excess ?? 0);
  const ranked = [...distinct.values()]
    .flatMap((hypothesis) => (hypothesis.lines ? [] : (screened(picture, hypothesis, facts) ?? [])))
    .filter((hypothesis) => (hypothesis.excess ?? 0) >= LEAST_EXCESS && !isJpegGrid(picture, hypothesis))
    .sort((a, b) => meritOf(b) - meritOf(a));
  const lines = proposed.filter((hypothesis) => hypothesis.lines);
  if (lines.length === 0 && ranked.length > 0 && isPattern(picture, ranked[0])) return undefined;
  // A cut that takes gutters for picture looks more broken than the true one, so it must not compete with that.
  const ruled = ranked.find(isRuled);
  const rivals = ranked.filter(
    (rival) => !ruled || isRuled(rival) || liesLooseIn(rival, ruled) || liesBeside(rival, ruled),
  );
  const likely = rivals.filter((hypothesis) => meritOf(hypothesis) >= LEAST_MERIT * meritOf(rivals[0]));
  return [...lines, ...likely.slice(0, MOST_HYPOTHESES)];
}

/** Whether gutters run both ways, too often for chance, between tiles that clearly do not fit. */
const isRuled = ({ grid, notes, excess = 0 }: Hypothesis): boolean =>
  grid !== undefined &&
  Math.min(grid.cols, grid.rows) > 2 &&
  excess > CLEARLY_BROKEN &&
  notes.some(({ code }) => code === "gutters");

/** Scattered tiles may lie in rows, with room to spare between what look like gutters. */
const liesLooseIn = ({ grid, cut }: Hypothesis, { cut: { tile } }: Hypothesis): boolean =>
  !grid && cut.tile.width + cut.tile.height < tile.width + tile.height - 2;

/** Lines of text or a row of buttons look ruled too, and say nothing of a board elsewhere on the page. */
function liesBeside(one: Hypothesis, other: Hypothesis): boolean {
  const isBefore = ({ cut }: Hypothesis, { cut: later }: Hypothesis): boolean => {
    const [last, first] = [sourceOf(cut, pieceCount(cut) - 1), sourceOf(later, 0)];
    return last.left + last.width <= first.left || last.top + last.height <= first.top;
  };
  return one.grid !== undefined && (isBefore(one, other) || isBefore(other, one));
}

/** A JPEG's blocks have seams too, but they lie beside their neighbours, and fit them far better than strangers. */
function isJpegGrid(picture: Picture, hypothesis: Hypothesis): boolean {
  const { cut, grid } = hypothesis;
  if (!grid || pieceCount(cut) < MANY_TILES) return false;
  const smear = cut.smear ?? 0;
  const strangers = new Continuity(sidesOfCut(picture, hypothesis, smear), 2 * smear).brokennessIn(undefined);
  return isMostlyWhole(hypothesis, strangers);
}

/** Whether tiles fit far better as they lie than with the given brokenness of strangers. */
export const isMostlyWhole = ({ brokenness = 0, excess = 0 }: Hypothesis, strangers: number): boolean =>
  excess < MOSTLY_WHOLE * (strangers - brokenness + excess);

/** Equal for hypotheses that cut alike. */
export function keyOf({ cut, lines }: Hypothesis): string {
  const count = pieceCount(cut);
  return JSON.stringify([
    lines,
    count,
    ...(count > 0 ? [0, count >> 1, count - 1].map((piece) => sourceOf(cut, piece)) : []),
  ]);
}

/** The hypothesis with its smear and its brokenness, unless it cannot be. */
export function screened(picture: Picture, hypothesis: Hypothesis, facts: Facts): Hypothesis | undefined {
  const { cut: uncut, grid } = hypothesis;
  if (pieceCount(uncut) > LIMITS.tiles) return undefined;
  const isAcross = !grid && uncut.sources?.some((source) => liesAcross(source, uncut.tile));
  if (isAcross && facts.rotate === false) return undefined;
  const poses = isAcross ? { rotate: true, mirror: false } : undefined;
  const seenWith = (smear: number, sides = sidesOfCut(picture, hypothesis, smear)): Hypothesis & { excess: number } => {
    const cut = smear > 0 ? { ...uncut, smear } : uncut;
    const continuity = new Continuity(sides, gapOf({ cut }, facts));
    const brokenness = continuity.brokennessIn(grid);
    return { ...hypothesis, cut, poses, brokenness, excess: brokenness - continuity.brokennessWithin(grid) };
  };
  const sides = sidesOfCut(picture, hypothesis, 0);
  const [sharp, smear] = [seenWith(0, sides), smearOf(sides)];
  if (smear === 0) return sharp;
  // A JPEG rings at sharp seams too, but its rims are still worth reading.
  const smeared = seenWith(smear);
  return uncut.sheet && smeared.excess < HIDDEN * sharp.excess ? sharp : smeared;
}

/** A grid's tiles are read where they lie. Others may be tilted, and are cut out first. */
export const sidesOfCut = (input: Input, { cut, grid }: Hypothesis, smear: number): Sides =>
  grid && !isList(input)
    ? sidesInPicture(input, pieceCount(cut), (piece) => sourceOf(cut, piece), smear)
    : sidesOfTiles(cutTiles(input, { ...cut, smear }).tiles);

/** In a scramble, tiles two apart differ as much as neighbours do. In a checkerboard or in stripes they are alike. */
export function isPattern(picture: Picture, hypothesis: Hypothesis): boolean {
  if (!hypothesis.grid) return false;
  const [{ data, count, walkOf }, { cols, rows }] = [sidesOfCut(picture, hypothesis, 0), hypothesis.grid];
  const middleOf = (piece: number): Walk => inset(walkOf(sideOf(piece, UP)), walkOf(0).depth >> 1);
  const stepBetween = (a: Walk, b: Walk): number =>
    lineStep(data, a.corner, a.along, b.corner, b.along, Math.min(a.length, b.length));
  const stepsAt = (reach: number): number[] =>
    Array.from({ length: Math.min(count, PATTERN_TILES) }, (_, piece) =>
      [
        ...((piece % cols) + reach < cols ? [piece + reach] : []),
        ...(Math.floor(piece / cols) + reach < rows ? [piece + reach * cols] : []),
      ].map((other) => stepBetween(middleOf(piece), middleOf(other))),
    ).flat();
  const twoApart = stepsAt(2);
  return twoApart.length >= 4 && quantile(twoApart, 0.7) < 0.2 * median(stepsAt(1));
}
