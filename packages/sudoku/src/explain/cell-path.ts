import type { Candidate } from "../model/candidate.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "../techniques/board.js";
import { TECHNIQUES, type Technique } from "../techniques/table.js";
import { applyDeduction, deductionsOf, type Finding, makesMove, nextFinding, stepOf } from "./deduce.js";
import type { Step } from "./step.js";

/** From here on, finding a step again takes too long to try it for every step that might be spared. */
const isSlow = ({ technique }: Finding): boolean => TECHNIQUES.indexOf(technique) >= TECHNIQUES.indexOf("als-xz");

/** A step that fills the cell at once, by a technique that is as good as seen. */
function directFinding(board: Board, cell: number, techniques: readonly Technique[]): Finding | undefined {
  for (const technique of techniques) {
    if (TECHNIQUES.indexOf(technique) >= TECHNIQUES.indexOf("pointing")) continue;
    for (const deduction of deductionsOf(board, technique)) {
      if (deduction.place?.some((move) => move.cell === cell)) return { technique, deduction };
    }
  }
  return undefined;
}

/** The finding's technique, making the same moves on another board. */
function again(board: Board, { technique, deduction: { place = [], eliminate = [] } }: Finding): Finding | undefined {
  const covers = (made: readonly Candidate[] = [], wanted: readonly Candidate[]): boolean =>
    wanted.every(
      ({ cell, digit }) => !board.has(cell, digit) || made.some((move) => move.cell === cell && move.digit === digit),
    );
  for (const deduction of deductionsOf(board, technique)) {
    if (makesMove(deduction) && covers(deduction.place, place) && covers(deduction.eliminate, eliminate))
      return { technique, deduction };
  }
  return undefined;
}

/** Steps that end by filling a cell, without those of the usual path that it does not need. None if it is out of reach. */
export function pathToCell(start: Board, cell: number, techniques: readonly Technique[], words: Wording): Step[] {
  // Follow the usual path until the cell can be filled. Each finding keeps its own board, for its argument.
  const path: { board: Board; finding: Finding }[] = [];
  for (let board = start; !board.digits[cell]; ) {
    const finding = directFinding(board, cell, techniques) ?? nextFinding(board, techniques);
    if (!finding) return [];
    path.push({ board, finding });
    board = board.copy();
    applyDeduction(board, finding.deduction);
  }

  // From the end, leave out each step without which the later ones still hold.
  for (let index = path.length - 2; index >= 0 && !isSlow(path[index + 1].finding); index--) {
    let { board } = path[index];
    const shorter: typeof path = [];
    for (const later of path.slice(index + 1)) {
      const finding = again(board, later.finding);
      if (!finding) break;
      shorter.push({ board, finding });
      board = board.copy();
      applyDeduction(board, finding.deduction);
    }
    if (board.digits[cell]) path.splice(index, path.length, ...shorter);
  }
  return path.map(({ finding }) => stepOf(finding, words));
}
