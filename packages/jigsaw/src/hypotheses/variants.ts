import { Continuity } from "../measures/continuity.js";
import { smearOf } from "../measures/smear.js";
import { isList } from "../model/checks.js";
import { type Facts, gapOf, type Hypothesis, pieceCount } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import { sidesOfCut } from "./screen.js";

/** So few tiles are solved in no time. */
export const FEW_TILES = 36;

/** Other readings of the same tiles' edges: a smear a pixel wider or narrower, or gutters that hide part of the picture. */
export function edgeVariants(input: Input, hypothesis: Hypothesis, facts: Facts): Hypothesis[] {
  const { smear = 0, ...cut } = hypothesis.cut;
  const { tile, sheet, sources } = cut;
  const measured = smear > 0 ? smear : smearOf(sidesOfCut(input, hypothesis, 0));
  // A JPEG tints a tile's rim with its neighbour in the scramble. Few tiles show too little of that to be sure of it.
  const isFew = !isList(input) && pieceCount(cut) <= FEW_TILES;
  const widths = smear > 0 ? [smear + 1, smear - 1] : measured > 0 ? [measured] : sources || isFew ? [1, 2] : [];
  const variants: Hypothesis[] = widths
    .filter((width) => 8 * width <= Math.min(tile.width, tile.height))
    .map((width) => ({ ...hypothesis, cut: width > 0 ? { ...cut, smear: width } : cut }));
  const gutter = Math.max(sheet?.gutterX ?? 0, sheet?.gutterY ?? 0);
  if (gutter > 0 && facts.gap === undefined) variants.unshift({ ...hypothesis, gap: gutter });
  if (!hypothesis.grid) return variants;
  return variants.map((variant) => {
    const continuity = new Continuity(sidesOfCut(input, variant, variant.cut.smear ?? 0), gapOf(variant, facts));
    return { ...variant, unmoved: continuity.brokennessIn(variant.grid) };
  });
}
