import type { Picture } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import type { TileDetection } from "../input/detect/detect.js";
import { proposeHypotheses } from "../input/detectors/detectors.js";
import { evenTilesIn } from "../input/detectors/even-tiles.js";
import { filledBy } from "../input/detectors/filled-boards.js";
import { isMask, maskInGrey } from "../input/mask.js";
import { checkLargeEnough, isList, sizeText } from "../model/checks.js";
import { type Facts, type Hypothesis, pieceCount } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import type { Region } from "../model/layout.js";
import { checkTileCount } from "../model/limits.js";
import { warning } from "../model/notes.js";
import { CLEARLY_BROKEN, isPattern, likeliest, screened } from "./screen.js";
import { gridHypothesis, listHypothesis, regionOf, sizedHypothesis } from "./stated.js";

export interface Interpretation {
  /** The likeliest first. There are none if the picture looks whole. */
  hypotheses: Hypothesis[];
  /** Whether every detector has been asked. */
  isComplete: boolean;
}

/** Clear seams of more tiles than this are tried before any other detector is asked. */
const MANY_TILES = 25;
/** Those tiles must cover this share of the picture. */
const MOST_OF_IT = 0.8;

/** The ways in which the input may have been made. Unless `isThorough`, an obvious one is all that is looked for. */
export function interpret(given: Input, facts: Facts, isThorough: boolean): Interpretation {
  const only = (hypothesis: Hypothesis | undefined): Interpretation => ({
    hypotheses: hypothesis ? [hypothesis] : [],
    isComplete: true,
  });
  if (isList(given)) return only(listHypothesis(given, facts));
  const input = isMask(given.data) ? { ...given, data: maskInGrey(given.data) } : given;
  const region = regionOf(input, facts.region);
  if (facts.tile) return only(sizedHypothesis(input, region, facts.tile));
  checkLargeEnough(region);

  const { hypothesis: even, detection } = evenTilesIn(input, region);
  const count = pieceCount(even.cut);
  const grid = typeof facts.grid === "object" ? facts.grid : undefined;
  const suitsGrid = ({ cut }: Hypothesis): boolean => !grid || pieceCount(cut) === grid.cols * grid.rows;
  // A grid that merely has too few or too many cells for clear tiles is their frame. One that divides them sets the cut.
  const isFrame =
    grid && detection.sure && (grid.cols % detection.sheet.cols !== 0 || grid.rows % detection.sheet.rows !== 0);
  if (detection.sure) checkTileCount(count);
  if (!facts.mayGuess) {
    const implied = grid && !suitsGrid(even) && !isFrame ? gridHypothesis(input, region, grid) : undefined;
    checkTileCount(implied ? 0 : count);
    return only(implied ?? (count > 1 ? withDoubt(even, detection) : undefined));
  }

  const covered = (count * even.cut.tile.width * even.cut.tile.height) / (region.width * region.height);
  if (!isThorough && detection.sure && count > MANY_TILES && covered > MOST_OF_IT && suitsGrid(even)) {
    const obvious = screened(input, even, facts);
    if (obvious && (obvious.excess ?? 0) > CLEARLY_BROKEN && !isPattern(input, obvious))
      return { hypotheses: [obvious], isComplete: false };
  }
  const proposed = [...(count > 1 ? [even] : []), ...proposeHypotheses(input, region)].filter(suitsGrid);
  if (grid) proposed.push(...impliedBy(input, region, grid), ...(isFrame ? [even] : []));
  const hypotheses = likeliest(input, proposed, facts);
  if (hypotheses?.length) return { hypotheses, isComplete: true };
  // Seams too faint to be likely may still be those of the given grid, or of a few moved tiles.
  if (grid) return only(gridHypothesis(input, region, grid));
  const faint = hypotheses && count > 1 && detection.sure && !isPattern(input, even);
  return only(faint ? screened(input, even, facts) : undefined);
}

function impliedBy(picture: Picture, region: Region, grid: Grid): Hypothesis[] {
  const plain = gridHypothesis(picture, region, grid);
  if (!plain) return [];
  // A margin as wide as a tile would be tiles that the grid has no room for.
  const { width, height } = plain.cut.tile;
  const isShort = region.width >= (grid.cols + 1) * width || region.height >= (grid.rows + 1) * height;
  return [...(isShort ? [] : [plain]), filledBy(picture, region, grid)];
}

function withDoubt(hypothesis: Hypothesis, { sure, tile, candidates: [, rival] }: TileDetection): Hypothesis {
  if (sure) return hypothesis;
  const note = warning(
    "tile-unsure",
    `Unsure of the tile size; took ${sizeText(tile)} pixels.`,
    rival && { tile: rival },
  );
  return { ...hypothesis, notes: [note, ...hypothesis.notes.slice(1)] };
}
