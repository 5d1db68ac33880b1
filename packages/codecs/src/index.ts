export { type FormatName, formatOf } from "./formats.js";
export { inNaturalOrder } from "./names.js";
