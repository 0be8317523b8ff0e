// Makes each case's calls, and prints what the handicap did. test_handicap_ports.py describes both.
import { readFileSync } from "node:fs";
import { Handicap } from "../../../kits/web/handicap.mjs";
import { refusing } from "./refusing.mjs";

// Each of the three forms of values in turn.
const FORMS = [(list) => list, (list) => new Map(list.entries()), (list) => ({ ...list })];

function play({ options, state, calls }) {
  const { player_wins: playerWins, ...others } = options ?? {};
  let rival = options ? new Handicap({ playerWins, ...others }) : Handicap.restore(JSON.parse(state));
  const seen = calls.map(([call, values, shallow, number], i) => refusing(() => {
    if (i % 7 === 6) rival = Handicap.restore(JSON.parse(JSON.stringify(rival.state())));
    const [deep, quick] = [values, shallow].map((list) => list && FORMS[i % 3](list));
    let move = null;
    if (call === "choose") move = Number(rival.choose(deep, quick));
    else if (call === "observe") rival.observe(deep, number, quick);
    else if (call === "finish") rival.finish(number);
    else rival.playerWins = number;
    return [move, rival.skill, rival.atLimit];
  }));
  return { seen, state: rival.state() };
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], "utf8")).map((one) => refusing(() => play(one)))));
