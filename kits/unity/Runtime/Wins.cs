// evenmatch's controller of a player's share of wins, with no dependencies. MIT licence.
// Generated from evenmatch/runtime/wins.py, which explains it, by tools/generate_engines.py: do not edit it.

using System;
using Numbers = System.Collections.Generic.Dictionary<string, double>;

namespace Evenmatch
{
    public static class Wins
    {
        /// <summary>What is known of a player who has not played. Keep it with their save.</summary>
        public static Numbers Newcomer()
        {
            return new Numbers { ["offset"] = 0.0, ["surplus"] = 0.0, ["reversals"] = 0.0, ["last_error"] = 0.0, ["stuck"] = 0.0 };
        }

        /// <summary>What is known after a round. The player's result is 1, 0.5 or 0, and the aim is their share of wins.</summary>
        public static Numbers AfterRound(Numbers wins, double result, double aim)
        {
            if (!(result >= 0 && result <= 1)) throw new ArgumentException("the result must be in 0..1");
            if (!(aim >= 0 && aim <= 1)) throw new ArgumentException("the aim must be in 0..1");
            var v0 = 0.04 * wins["surplus"];
            var v1 = wins["offset"] - v0;
            var v2 = 0.5 - v1;
            var v3 = Math.Max(v2, 0.0);
            var v4 = Math.Min(v3, 1.0);
            var v5 = 2.0 * v4;
            var v6 = v5 - 1.0;
            var v7 = v6 > 0.999999999;
            var v8 = v6 < -0.999999999;
            var v9 = v8 ? -1.0 : 0.0;
            var v10 = v7 ? 1.0 : v9;
            var v11 = result - aim;
            var v12 = v10 * v11;
            var v13 = v12 > 0.0;
            var v14 = v11 * wins["last_error"];
            var v15 = v14 < 0.0;
            var v16 = v15 ? 1.0 : 0.0;
            var v17 = v13 ? 0.0 : v16;
            var v18 = wins["reversals"] + v17;
            var v19 = Math.Min(v18, 8.0);
            var v20 = 4.0 * v19;
            var v21 = 1.6666666666666667 + v20;
            var v22 = v11 / v21;
            var v23 = v13 ? 0.0 : v22;
            var v24 = wins["offset"] - v23;
            var v25 = Math.Max(v24, -0.5);
            var v26 = Math.Min(v25, 0.5);
            var v27 = wins["surplus"] + v11;
            var v28 = Math.Max(v27, -5.0);
            var v29 = Math.Min(v28, 5.0);
            var v30 = v11 * v11;
            var v31 = v30 > 0.0;
            var v32 = v31 ? v11 : wins["last_error"];
            var v33 = v13 ? v10 : 0.0;
            var v34 = wins["stuck"] * v33;
            var v35 = v34 > 0.0;
            var v36 = v35 ? wins["stuck"] : 0.0;
            var v37 = v36 + v33;
            var v38 = Math.Max(v37, -3.0);
            var v39 = Math.Min(v38, 3.0);
            return new Numbers { ["offset"] = v26, ["surplus"] = v29, ["reversals"] = v19, ["last_error"] = v32, ["stuck"] = v39 };
        }

        /// <summary>The band and the strength to give an exported model in the next round. The rout is in its metadata.</summary>
        public static Numbers Goal(Numbers wins, double rout)
        {
            if (!(rout >= 0 && rout <= 1e+30)) throw new ArgumentException("the rout must be in 0..1e+30");
            var v0 = 0.04 * wins["surplus"];
            var v1 = wins["offset"] - v0;
            var v2 = 0.5 - v1;
            var v3 = Math.Max(v2, 0.0);
            var v4 = Math.Min(v3, 1.0);
            var v5 = 10.0 * v4;
            var v6 = -0.5 + v5;
            var v7 = -rout;
            var v8 = Math.Min(v6, 1.0);
            var v9 = rout * v8;
            return new Numbers { ["low"] = v7, ["high"] = v9, ["strength"] = v4 };
        }
    }
}
