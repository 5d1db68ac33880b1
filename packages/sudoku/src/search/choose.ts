import { classicGeometry, type Geometry } from "../model/geometry.js";
import { searchGeneral } from "./general.js";
import { searchClassic } from "./kernel.js";
import type { Search, SearchResult } from "./search.js";

/** A hard killer takes a second to prove unique, and a player asks about the same one after every move. */
const lastAnswers = /* @__PURE__ */ new WeakMap<Geometry, { question: string; answer: SearchResult }>();

/** The fastest search that knows these rules. */
export function searchFor(geometry: Geometry): Search {
  if (geometry === classicGeometry()) return searchClassic;
  return (digits, limit, marks) => {
    const question = marks ? undefined : `${limit} ${Array.from(digits)}`;
    const last = lastAnswers.get(geometry);
    if (last && last.question === question) return last.answer;
    const answer = searchGeneral(geometry, digits, { limit, marks });
    if (question) lastAnswers.set(geometry, { question, answer });
    return answer;
  };
}
