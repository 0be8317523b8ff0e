import type { Controller, ControllerOptions, Level, Save } from "./index.mjs";

/** The controller "bayes-1". */
export const Bayes: {
  new <const D extends Level = number>(options?: ControllerOptions<D>): Controller<D>;
  restore<D extends Level = number>(save: Save | string): Controller<D>;
};
