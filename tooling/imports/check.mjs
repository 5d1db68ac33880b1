// Part of `npm run lint`. Words after the command keep only the faults that mention one of them.
import { importFaults } from "./faults.mjs";

const words = process.argv.slice(2);
const faults = (await importFaults()).filter(
  (fault) => words.length === 0 || words.some((word) => fault.includes(word)),
);
for (const fault of faults) console.error(fault);
console.log(faults.length === 0 ? "Imports point one way." : `Imports that point the wrong way: ${faults.length}.`);
process.exitCode = faults.length === 0 ? 0 : 1;
