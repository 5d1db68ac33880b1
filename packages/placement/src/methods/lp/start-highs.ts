// This file brings in HiGHS's loader, so only code that is itself loaded on demand may import it.
import type { Highs } from "highs";
import { loader } from "../../generated/highs-loader.js";
import type { AxisSolver } from "../axis-problem.js";
import { dualSolver } from "./dual.js";

type Loader = (options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}) => Promise<Highs>;

/** Starts an instance of HiGHS. Its memory never shrinks, so it is made for one solve and then dropped. */
export function instantiateHighs(module: WebAssembly.Module): Promise<Highs> {
  return new Promise((resolve, reject) => {
    (loader() as Loader)({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
      },
    }).then(resolve, reject);
  });
}

export const startHighs = (module: WebAssembly.Module): Promise<AxisSolver> =>
  instantiateHighs(module).then(dualSolver);
