import { groupInUse } from "./groups.js";

// Each group is a bundle of its own, which build.mjs makes of program.ts and the group's commands.
const bundle = `./${groupInUse() ?? "program"}.js`;
await import(bundle);
