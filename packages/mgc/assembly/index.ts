export { layOut, prepare } from "./edges";
export { oneWay, oneWayRoots, score, scoreRoots } from "./pair";
export { homeOf, search } from "./search";
export { rowAddress } from "./shortlist";
export { buildIndex, layOutIndex } from "./targets";
