// Prints the seconds that each of a director's frames takes in the web kit, for director.py.

import { director } from "../kits/web/index.mjs";

const pace = director({ scale: [150, 400] });
const times = Array.from({ length: 216_000 }, (_, frame) => {
  const start = performance.now();
  pace.tell(1 / 60, frame % 1800 === 0);
  return (performance.now() - start) / 1000;
});
console.log(JSON.stringify(times));
