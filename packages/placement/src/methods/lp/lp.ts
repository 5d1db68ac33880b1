// Yu, Russell and Agapito, "Solving jigsaw puzzles with linear programming", arXiv:1511.04472, 2015.
import type { Matches } from "../../model/matches.js";
import type { Effort, LpRound } from "../../model/options.js";
import { pieceOf, sideCount } from "../../model/pose.js";
import type { Segment } from "../../model/segment.js";
import { SegmentSet } from "../../model/segment-set.js";
import type { AssemblyContext } from "../assembler.js";
import { byRatio, type Match, Ratios } from "../ratios.js";
import { findBridges } from "./bridges.js";
import { contract, residualsOf, weightOf } from "./residuals.js";
import { Universe } from "./universe.js";

type Variant = LpRound["variant"];

const MOST_ROUNDS: Record<Effort, number> = { fast: 3, normal: 10, thorough: 30 };
const EPSILON = 1e-5;
/** The program meets any match that lies on no loop, right or wrong. Such a match binds only below this ratio. */
const CLEAR_RATIO = 0.7;
/** Smaller components are left to the filling, which weighs all of a cell's neighbours. */
const SMALLEST_MERGED = 4;

/** Finds all positions at once by linear programming, rejects the matches that they miss, and repeats. */
export function assembleLp(matches: Matches, context: AssemblyContext): Segment[] {
  const { variant = "hybrid" } = context.lp;
  const variants: Variant[] = variant === "hybrid" ? ["free", "constrained"] : [variant];
  const mostRounds = MOST_ROUNDS[context.effort];
  const results = variants.map((variant, finished) => {
    const run = new Run(matches, context, variant);
    for (let index = 0; index < mostRounds && !run.settled; index++) {
      const round = run.round(index);
      context.report({
        done: finished * mostRounds + index + 1,
        total: variants.length * mostRounds,
        segments: () => run.components.segments(),
        round,
      });
    }
    run.mergeComponents();
    return run.components;
  });
  return cheapest(matches, results).segments();
}

/** The rounds of one variant. */
class Run {
  readonly components: SegmentSet;
  /** Whether another round would change nothing. */
  settled = false;
  private readonly matches: Matches;
  private readonly context: AssemblyContext;
  private readonly variant: Variant;
  private readonly universe: Universe;
  /** The matches that hold the components together, as far as the next round may undo them. */
  private binding: Match[] = [];

  constructor(matches: Matches, context: AssemblyContext, variant: Variant) {
    this.matches = matches;
    this.context = context;
    this.variant = variant;
    this.universe = new Universe(matches);
    this.components = new SegmentSet(matches.pieces, matches.orientations, context.grid);
  }

  round(index: number): LpRound {
    const { components, universe, variant } = this;
    const { solveAxis, lp } = this.context;
    if (!solveAxis) throw new Error("The lp method was started without its solver");
    const { selection = "mutual", epsilon = EPSILON, solver } = lp;
    const countBefore = components.count;

    // Select the active matches, and place all components at once.
    const selected = universe.bestMatches(components).filter(({ ratio }) => selection === "all" || ratio < 1);
    // Earlier matches come first, so that the solver starts from the last round's positions.
    const active = [...this.binding, ...selected];
    if (variant === "free") components.reset();
    const contraction = contract(components, active);
    const { residuals, iterations } = residualsOf(contraction, this.matches.orientations, (axis) =>
      solveAxis(axis, solver),
    );
    const rejected = active.filter((_, k) => residuals[k] > epsilon);
    const met = active.filter((_, k) => residuals[k] <= epsilon);
    const bridges = findBridges(
      contraction.bodies,
      contraction.ties.filter((_, k) => residuals[k] <= epsilon),
    );

    // Keep the matches that were met and are trusted, and reject those that were missed.
    const looped = met.filter((_, k) => !bridges[k]).sort(byRatio);
    const clear = met.filter(({ ratio }, k) => bridges[k] && ratio < CLEAR_RATIO).sort(byRatio);
    const kept: Match[] = [];
    for (const match of [...looped, ...clear]) {
      // The program knows nothing of overlap or the frame.
      const holds = components.join(match.side, match.other) || components.partnerOf(match.side) === match.other;
      (holds ? kept : rejected).push(match);
    }
    for (const match of rejected) universe.reject(match);
    if (variant === "free") this.binding = kept;
    this.settled = components.count === 1 || (components.count === countBefore && rejected.length === 0);
    return { variant, index, kept: piecePairs(kept), rejected: piecePairs(rejected), iterations };
  }

  /** Joins the components that still float, by the mutual best matches among their open sides. */
  mergeComponents(): void {
    const { components } = this;
    const isSizeable = (side: number): boolean =>
      components.sizes[components.segmentOf[pieceOf(side)]] >= SMALLEST_MERGED;
    for (const { side, other, ratio } of this.universe.bestMatches(components)) {
      if (ratio < 1 && isSizeable(side) && isSizeable(other)) components.join(side, other);
    }
  }
}

/** The result with the least weighted L0 cost, which is the one whose seams have the most weight. */
function cheapest(matches: Matches, results: SegmentSet[]): SegmentSet {
  if (results.length === 1) return results[0];
  const ratios = new Ratios(matches);
  const weights = results.map((components) => {
    let total = 0;
    for (let side = 0; side < sideCount(matches.pieces); side++) {
      const other = components.partnerOf(side);
      if (other > side) total += weightOf(ratios.match(side, other, matches.cost(side, other)));
    }
    return total;
  });
  return results[weights.indexOf(Math.max(...weights))];
}

function piecePairs(list: readonly Match[]): Int32Array {
  return new Int32Array(list.length * 2).map((_, k) => pieceOf(k & 1 ? list[k >> 1].other : list[k >> 1].side));
}
