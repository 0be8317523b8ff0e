// Prints the goal after each result of each case. test_generated.py describes the cases.
import { readFileSync } from "node:fs";
import { afterRound, goal, newcomer } from "../../../kits/web/wins.mjs";
import { refusing } from "./refusing.mjs";

function play({ aim, rout, results }) {
  let wins = newcomer();
  return results.map((result) =>
    refusing(() => {
      wins = afterRound(wins, result, aim);
      return { ...wins, ...goal(wins, rout) };
    }),
  );
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], "utf8")).map(play)));
