// evenmatch's controller of a player's share of wins, with no dependencies. MIT licence.
// Generated from evenmatch/runtime/wins.py, which explains it, by tools/generate_engines.py: do not edit it.

/** What is known of a player who has not played. Keep it with their save. */
export function newcomer() {
  return { offset: 0.0, surplus: 0.0, reversals: 0.0, last_error: 0.0, stuck: 0.0 };
}

/** What is known after a round. The player's result is 1, 0.5 or 0, and the aim is their share of wins. */
export function afterRound(wins, result, aim) {
  if (!(typeof result === "number" && result >= 0 && result <= 1))
    throw new RangeError("the result must be in 0..1");
  if (!(typeof aim === "number" && aim >= 0 && aim <= 1))
    throw new RangeError("the aim must be in 0..1");
  const v0 = 0.04 * wins.surplus;
  const v1 = wins.offset - v0;
  const v2 = 0.5 - v1;
  const v3 = Math.max(v2, 0.0);
  const v4 = Math.min(v3, 1.0);
  const v5 = 2.0 * v4;
  const v6 = v5 - 1.0;
  const v7 = v6 > 0.999999999;
  const v8 = v6 < -0.999999999;
  const v9 = v8 ? -1.0 : 0.0;
  const v10 = v7 ? 1.0 : v9;
  const v11 = result - aim;
  const v12 = v10 * v11;
  const v13 = v12 > 0.0;
  const v14 = v11 * wins.last_error;
  const v15 = v14 < 0.0;
  const v16 = v15 ? 1.0 : 0.0;
  const v17 = v13 ? 0.0 : v16;
  const v18 = wins.reversals + v17;
  const v19 = Math.min(v18, 8.0);
  const v20 = 4.0 * v19;
  const v21 = 1.6666666666666667 + v20;
  const v22 = v11 / v21;
  const v23 = v13 ? 0.0 : v22;
  const v24 = wins.offset - v23;
  const v25 = Math.max(v24, -0.5);
  const v26 = Math.min(v25, 0.5);
  const v27 = wins.surplus + v11;
  const v28 = Math.max(v27, -5.0);
  const v29 = Math.min(v28, 5.0);
  const v30 = v11 * v11;
  const v31 = v30 > 0.0;
  const v32 = v31 ? v11 : wins.last_error;
  const v33 = v13 ? v10 : 0.0;
  const v34 = wins.stuck * v33;
  const v35 = v34 > 0.0;
  const v36 = v35 ? wins.stuck : 0.0;
  const v37 = v36 + v33;
  const v38 = Math.max(v37, -3.0);
  const v39 = Math.min(v38, 3.0);
  return { offset: v26, surplus: v29, reversals: v19, last_error: v32, stuck: v39 };
}

/** The band and the strength to give an exported model in the next round. The rout is in its metadata. */
export function goal(wins, rout) {
  if (!(typeof rout === "number" && rout >= 0 && rout <= 1e+30))
    throw new RangeError("the rout must be in 0..1e+30");
  const v0 = 0.04 * wins.surplus;
  const v1 = wins.offset - v0;
  const v2 = 0.5 - v1;
  const v3 = Math.max(v2, 0.0);
  const v4 = Math.min(v3, 1.0);
  const v5 = 10.0 * v4;
  const v6 = -0.5 + v5;
  const v7 = -rout;
  const v8 = Math.min(v6, 1.0);
  const v9 = rout * v8;
  return { low: v7, high: v9, strength: v4 };
}
