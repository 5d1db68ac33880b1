import { aic, alsAic, alsChain, alsXyWing, alsXz, xChain, xyChain } from "./chains/chains.js";
import { cageCombinations, clueExclusion, clueRule, inniesOuties } from "./clues.js";
import { coloring, remotePair } from "./coloring.js";
import { complexFish } from "./complex-fish.js";
import { deathBlossom } from "./death-blossom.js";
import { alignedPairExclusion, alignedTripleExclusion } from "./exclusion.js";
import { finnedFish, jellyfish, swordfish, xWing } from "./fish.js";
import { dynamicForcingChain, dynamicForcingChainPlus, forcingChain, nishio } from "./forcing/forcing.js";
import { nestedForcingChain } from "./forcing/nested.js";
import { claiming, directClaiming, directPointing, pointing } from "./intersections.js";
import { fullHouse, hiddenSingle, nakedSingle } from "./singles.js";
import type { Strategy } from "./strategy.js";
import {
  directHiddenPair,
  directHiddenTriple,
  hiddenPair,
  hiddenQuad,
  hiddenTriple,
  nakedPair,
  nakedQuad,
  nakedTriple,
} from "./subsets.js";
import { sueDeCoq } from "./sue-de-coq.js";
import { template } from "./templates.js";
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from "./turbots.js";
import { bug } from "./uniqueness/bug.js";
import { uniqueLoop } from "./uniqueness/loops.js";
import { uniqueRectangle } from "./uniqueness/rectangles.js";
import { wWing, xyWing, xyzWing } from "./wings.js";

/** Every technique, in the order in which an explanation tries them. */
export const STRATEGIES = {
  "full-house": fullHouse,
  "hidden-single": hiddenSingle,
  "direct-pointing": directPointing,
  "direct-claiming": directClaiming,
  "direct-hidden-pair": directHiddenPair,
  "naked-single": nakedSingle,
  "cage-combinations": cageCombinations,
  "clue-rule": clueRule,
  "innies-outies": inniesOuties,
  "direct-hidden-triple": directHiddenTriple,
  pointing,
  claiming,
  "naked-pair": nakedPair,
  "clue-exclusion": clueExclusion,
  "x-wing": xWing,
  "hidden-pair": hiddenPair,
  "naked-triple": nakedTriple,
  swordfish,
  "hidden-triple": hiddenTriple,
  "xy-wing": xyWing,
  "xyz-wing": xyzWing,
  "remote-pair": remotePair,
  skyscraper,
  "two-string-kite": twoStringKite,
  "turbot-fish": turbotFish,
  "empty-rectangle": emptyRectangle,
  "w-wing": wWing,
  "unique-rectangle": uniqueRectangle,
  "unique-loop": uniqueLoop,
  "naked-quad": nakedQuad,
  jellyfish,
  "hidden-quad": hiddenQuad,
  bug,
  "finned-fish": finnedFish,
  coloring,
  "x-chain": xChain,
  "aligned-pair-exclusion": alignedPairExclusion,
  "xy-chain": xyChain,
  "sue-de-coq": sueDeCoq,
  "als-xz": alsXz,
  aic,
  "als-xy-wing": alsXyWing,
  "als-chain": alsChain,
  "aligned-triple-exclusion": alignedTripleExclusion,
  "als-aic": alsAic,
  "death-blossom": deathBlossom,
  "complex-fish": complexFish,
  nishio,
  "forcing-chain": forcingChain,
  "dynamic-forcing-chain": dynamicForcingChain,
  "dynamic-forcing-chain-plus": dynamicForcingChainPlus,
  "nested-forcing-chain": nestedForcingChain,
  template,
} satisfies Record<string, Strategy>;

/** Its result's type spells the names out, which keeps the strategies' own types out of the public API. */
const namesOf = <Name extends string>(table: Record<Name, unknown>): readonly Name[] => Object.keys(table) as Name[];

/** The names of all techniques, easiest first: the order in which `explain` and `hint` try them by default. */
export const TECHNIQUES = /* @__PURE__ */ namesOf(STRATEGIES);

/** The stable name of a technique. Later releases may add more. */
export type Technique = (typeof TECHNIQUES)[number];
