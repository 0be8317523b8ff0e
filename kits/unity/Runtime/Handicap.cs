// evenmatch's handicap for an AI that values its moves, with no dependencies, in C# 7 for .NET Standard 2.0. MIT licence.
//
//   var rival = new Handicap(playerWins: 0.5, scale: 300);  // with no scale, values are chances of winning
//   int move = rival.Choose(values, shallow);               // a move is an index into the values
//   rival.Observe(values, playersMove, shallow);            // optional, as shallow is
//   rival.Finish(1);                                        // the player's result
//   var again = Handicap.Restore(rival.State());            // JSON text, the same as in Python
//
// Bad input throws an ArgumentException and changes nothing. evenmatch/runtime/handicap/ explains the method.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Evenmatch
{
    public sealed class Handicap
    {
        const int PassesAWin = 0, AllowsALoss = 1, GivesAway = 2, Sound = 3, AtRandom = 5, Top = 21;
        const int MostReversals = 8, StuckAfter = 3, Patience = 3, Finishing = 8;
        const double Decided = 3, Over = 6.9, Mate = 25, Sure = 1e9, MostUrgent = 1e18, Huge = 1e200, Counted = 10, GivenAway = 0.15;
        const double Newcomer = 0.3, Nearly = 1 - 1e-9, Often = 0.35, Kept = 0.85;
        const double Pace = 0.35, Unseen = 0.03, UnseenShare = 0.75, Doubt = 1.3, BlindDoubt = 3;
        const double Repaid = 0.7, MostSurplus = 3, Careless = 0.9, Weakest = 3, Ahead = 1.4, Closing = 0.3;
        const string Damaged = "this state is cut off or damaged";
        static readonly double[] Sharpness =
            new[] { -8, -4, -2, -1, -0.5, 0 }.Concat(Each(15, step => 0.5 * Math.Pow(1.5, step))).ToArray();

        readonly double? scale;
        readonly uint seed;
        uint decisions;
        int ahead, reversals, stuck;
        double aim = 0.5, offset, surplus, lastError, observed, lost;
        double? settled;
        double[] expected = new double[Top + 1], extremes = { Decided, Decided }, occasions = new double[3], blunders = new double[3];
        double[] rated = new double[2];
        // Urgencies of winning moves, or 0: the last one played, the greatest that a game outlasted, the least that ended one.
        double[] wins = new double[3];

        /// <summary>The scale is the lead, in your AI's units, that wins three games in four.</summary>
        public Handicap(double playerWins = 0.5, double? scale = null, uint? seed = null)
        {
            Demand(scale == null || (0 < scale && scale < double.PositiveInfinity), "the scale is a number above 0");
            this.scale = scale;
            this.seed = seed ?? (uint)Guid.NewGuid().GetHashCode();
            PlayerWins = playerWins;
        }

        /// <summary>At 0 it plays at full strength. Changing it keeps what is known of the player.</summary>
        public double PlayerWins
        {
            get => aim;
            set
            {
                Demand(0 <= value && value <= 1, $"the player's win rate must be in 0..1, not {value}");
                if (value != aim) surplus = stuck = 0;
                aim = value;
            }
        }

        /// <summary>By the player's moves: 0 for random play, and 1 for your AI's own. Null if none were observed.</summary>
        public double? Skill => observed > 0 ? Math.Max(1 - (rated[0] + 1e-12 * Newcomer) / (rated[1] + 1e-12), 0) : (double?)null;

        /// <summary>Null, or "hardest" if the player is too good for it, or "easiest" if too weak.</summary>
        public string AtLimit => Math.Abs(stuck) < StuckAfter ? null : stuck > 0 ? "hardest" : "easiest";

        /// <summary>On your AI's turn: the index of the move to play.</summary>
        public int Choose(IReadOnlyList<double> values, IReadOnlyList<double> shallow = null)
        {
            var position = new Position(values, shallow, scale);
            double[][] tastes = Add(position, -1, out int[] kinds);
            int keeping = position.Deep.Count(lead => lead > Ahead);
            ahead = 2 * keeping > (ahead > 0 ? 0 : kinds.Length) ? Math.Min(ahead + 1, 1000) : 0;
            double share = Share(Closing * ahead);
            if (ahead >= Patience) share = Math.Min(share, 1 - (double)ahead / Finishing);
            double rung = RungFor(share * (expected[AtRandom] + 1e-12));
            bool strict = aim <= 0.5 && observed > 0 && surplus > -MostSurplus;
            double looseness = strict ? 0 : Math.Max(share - Careless, 0);
            double[] most = Each(Sound, kind => ahead < Patience ? BlunderRate(kind) + looseness : 0);
            int below = Math.Min((int)rung, Top - 1);
            double[] lower = Guarded(tastes[below], kinds, most), upper = Guarded(tastes[below + 1], kinds, most);
            Func<int, bool> allowed = i => 2 * keeping <= kinds.Length || position.Deep[i] > Ahead || (kinds[i] == Sound && ahead < Patience);
            double total = 0;
            double[] totals = Each(kinds.Length, i => total += allowed(i) ? lower[i] + (rung - below) * (upper[i] - lower[i]) : 0);
            double drawn = (Mix(Mix(unchecked(seed + Mix(decisions++)))) >> 8) / 16777216.0 * total;
            int chosen = Array.FindIndex(totals, value => value > drawn);
            NotePlayed(position, chosen);
            return chosen;
        }

        /// <summary>On the player's turn: the index of their move, with the values of all of theirs, from their side.</summary>
        public void Observe(IReadOnlyList<double> values, int move, IReadOnlyList<double> shallow = null)
        {
            var position = new Position(values, shallow, scale);
            Demand(0 <= move && move < values.Count, $"the move {move} is not among those valued");
            Add(position, move, out int[] kinds);
            NotePlayed(position, move);
        }

        /// <summary>After each game: the player's result, which is 1, 0.5 or 0.</summary>
        public void Finish(double result)
        {
            Demand(0 <= result && result <= 1, $"the player's result must be in 0..1, not {result}");
            double error = result - aim, share = Share(0);
            int end = share <= 0 ? 1 : share >= Weakest ? -1 : 0;
            stuck = end * error > 0 ? end * Math.Min(Math.Max(end * stuck, 0) + 1, StuckAfter) : 0;
            if (stuck == 0)
            {
                if (error * lastError < 0) reversals = Math.Min(reversals + 1, MostReversals);
                offset -= error / (Math.Pow(observed > 0 ? Doubt : BlindDoubt, -2) + 0.25 + reversals / 2.0);
            }
            surplus = Clamp(surplus + error, -MostSurplus, MostSurplus);
            if (error != 0) lastError = error;
            ahead = 0;
            settled = observed > 0 ? TheirShare : (double?)null;
            if (wins[0] > 0) wins = new[] { 0, wins[1], wins[2] > 0 ? Math.Min(wins[2], wins[0]) : wins[0] };
            lost *= Kept;
            foreach (double[] sums in new[] { expected, occasions, blunders, rated })
                for (int i = 0; i < sums.Length; i++) sums[i] *= Kept;
        }

        public string State()
        {
            Func<double?, string> one = value => value?.ToString("G17", CultureInfo.InvariantCulture) ?? "null";
            Func<double[], string> all = values => "[" + string.Join(",", values.Select(value => one(value))) + "]";
            return $"{{\"format\":\"evenmatch-handicap\",\"version\":1,\"player_wins\":{one(aim)},\"scale\":{one(scale)},"
                + $"\"seed\":{one(seed)},\"decisions\":{one(decisions)},\"ahead\":{one(ahead)},\"offset\":{one(offset)},"
                + $"\"surplus\":{one(surplus)},\"reversals\":{one(reversals)},\"last_error\":{one(lastError)},\"stuck\":{one(stuck)},"
                + $"\"record\":{{\"observed\":{one(observed)},\"settled\":{one(settled)},\"lost\":{one(lost)},"
                + $"\"expected\":{all(expected)},\"extremes\":{all(extremes)},\"occasions\":{all(occasions)},"
                + $"\"wins\":{all(wins)},\"blunders\":{all(blunders)},\"rated\":{all(rated)}" + "}}";
        }

        public static Handicap Restore(string state)
        {
            // Unity has no JSON library that can read a state. No two of its fields share a name.
            Func<string, string> text = name =>
                Regex.Match(state ?? "", $@"""{name}""\s*:\s*(?:\[(?<it>[^\]]*)\]|(?<it>[^\s,}}]+)\s*[,}}])").Groups["it"].Value;
            Func<string, double, double, double> parsed = (number, low, high) =>
            {
                bool read = double.TryParse(number, NumberStyles.Float, CultureInfo.InvariantCulture, out double value);
                Demand(read && low <= value && value <= high, Damaged);
                return value;
            };
            Func<string, double, double, double> one = (name, low, high) => parsed(text(name), low, high);
            Func<string, double, double?> any = (name, high) => text(name) == "null" ? (double?)null : one(name, 0, high);
            Func<string, int, double[]> all = (name, count) =>
            {
                Demand(text(name).Split(',').Length == count, Damaged);
                return text(name).Split(',').Select(number => parsed(number, 0, 2 * MostUrgent)).ToArray();
            };
            bool ours = text("format") == "\"evenmatch-handicap\"" && one("version", 0, 1e9) == 1;
            Demand(ours, "this is not a version 1 state of a handicap");
            var again = new Handicap(one("player_wins", 0, 1), any("scale", double.MaxValue), (uint)one("seed", 0, uint.MaxValue))
            {
                decisions = (uint)one("decisions", 0, uint.MaxValue), ahead = (int)one("ahead", 0, 1000),
                offset = one("offset", -1e9, 1e9), surplus = one("surplus", -MostSurplus, MostSurplus),
                reversals = (int)one("reversals", 0, MostReversals), lastError = one("last_error", -1, 1),
                stuck = (int)one("stuck", -StuckAfter, StuckAfter), observed = one("observed", 0, 2 * MostUrgent),
                settled = any("settled", 2 * MostUrgent), lost = one("lost", 0, 2 * MostUrgent), expected = all("expected", Top + 1),
                extremes = all("extremes", 2), occasions = all("occasions", Sound), blunders = all("blunders", Sound),
                rated = all("rated", 2), wins = text("wins") == "" ? new double[3] : all("wins", 3),
            };
            Demand(again.expected[Top] == 0, Damaged);
            return again;
        }

        double TheirShare => (lost + 1e-12 * Newcomer) / (expected[AtRandom] + 1e-12);

        double BlunderRate(int kind)
        {
            double rate = blunders[kind] / (occasions[kind] + 1);
            return rate * Math.Min(rate / Often, 1);
        }

        // The loss that it should make now, as a share of random play's.
        double Share(double closing)
        {
            if (aim == 0) return 0;
            double capped = Math.Min(aim, 0.99), theirs = settled ?? TheirShare, unseen = Unseen + UnseenShare * theirs;
            double ease = Math.Log(capped / (1 - capped)) + offset - Repaid * surplus - closing;
            return (theirs + unseen) * Math.Exp(Pace * Math.Min(ease, 30)) - unseen;
        }

        double RungFor(double loss)
        {
            if (loss <= 0) return Top;
            int rung = Array.FindIndex(expected, value => value < loss);
            return rung == 0 ? 0 : rung - (loss - expected[rung]) / (expected[rung - 1] - expected[rung]);
        }

        // The least urgency that may win at once, or lose at once. Play may show that lesser mate scores are later.
        double AtOnce(int side, bool looked)
        {
            double later = wins[1] < Nearly * extremes[0] && Nearly * extremes[0] <= wins[2] ? wins[1] / (Nearly * Nearly) : 0;
            return Nearly * Math.Min(extremes[side], looked ? 2 * Sure : Math.Max(Clamp(extremes[side] / 2, Decided, Over), later));
        }

        void NotePlayed(Position position, int move)
        {
            double urgency = Math.Min(position.Urgency(1)[move], MostUrgent);
            wins[0] = urgency >= Decided ? urgency : 0;
        }

        // With a move played of -1, it is the AI's own position. Gives the ladder's tastes.
        double[][] Add(Position position, int played, out int[] kinds)
        {
            var marked = new bool[2][];
            for (int side = 0; side < 2; side++)
            {
                double[] urgency = position.Urgency(1 - 2 * side);
                double plainest = Math.Min(urgency.Max(), MostUrgent);
                if (plainest * Nearly > extremes[side])
                {
                    extremes[side] = plainest;
                    occasions[side] = blunders[side] = 0;
                }
                marked[side] = Each(urgency.Length, i => urgency[i] >= Nearly * extremes[side]);
            }
            wins[1] = Math.Max(wins[0], wins[1]);
            int rarer = BlunderRate(AllowsALoss) < BlunderRate(PassesAWin) ? AllowsALoss : PassesAWin;
            kinds = position.Kinds(AtOnce(0, position.Looked), AtOnce(1, position.Looked), rarer);
            for (int kind = 0; played >= 0 && kind < Sound; kind++)
            {
                if (kinds.Contains(kind)) occasions[kind]++;
                bool[] charged = { marked[0].Contains(true) && !marked[0][played], marked[1][played] && marked[1].Contains(false), true };
                if (kinds[played] == kind && charged[kind]) blunders[kind]++;
            }
            double[] losses = Losses(position.Deep), rates = Each(Sound, BlunderRate);
            double[][] tastes = position.Tastes();
            for (int rung = 0; rung <= Top; rung++)
            {
                double loss = Guarded(tastes[rung], kinds, rates).Zip(losses, (a, b) => a * b).Sum() / (played >= 0 ? 1 : 1 + observed);
                expected[rung] += loss;
                if (rung == AtRandom) lost += played >= 0 ? losses[played] : Newcomer * loss;
            }
            if (played < 0) return tastes;
            observed++;
            rated[0] += losses[played];
            rated[1] += losses.Average();
            return tastes;
        }

        static double[] Guarded(double[] chances, int[] kinds, double[] most)
        {
            var wanted = new double[Sound + 1];
            for (int i = 0; i < kinds.Length; i++) wanted[kinds[i]] += chances[i];
            double[] allowed = Each(Sound + 1, kind => kind == Sound ? 0 : Math.Min(wanted[kind], most[kind]));
            allowed[Sound] = Math.Max(1 - allowed.Sum(), 0);
            return Each(kinds.Length, i => chances[i] * (allowed[kinds[i]] / Math.Max(wanted[kinds[i]], 1e-300)));
        }

        static double[] Losses(double[] leads)
        {
            double[] worth = leads.Select(lead => Clamp(lead, -Counted, Counted))
                .Select(x => Math.Sign(x) * Math.Log(Math.Abs(x) + Math.Sqrt(x * x + 1))).ToArray();
            double top = worth.Max();
            return Each(worth.Length, i => top - worth[i]);
        }

        static uint Mix(uint x)
        {
            x = unchecked((x ^ x >> 16) * 0x85EBCA6B);
            x = unchecked((x ^ x >> 13) * 0xC2B2AE35);
            return x ^ x >> 16;
        }

        static T[] Each<T>(int count, Func<int, T> value) => Enumerable.Range(0, count).Select(value).ToArray();

        static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);

        static void Demand(bool holds, string message)
        {
            if (!holds) throw new ArgumentException(message);
        }

        // The mover's lead after each move, in log-odds of winning.
        sealed class Position
        {
            public readonly double[] Deep;
            readonly double[] shallow;
            readonly bool[] best;

            public Position(IReadOnlyList<double> values, IReadOnlyList<double> quick, double? scale)
            {
                Demand(values != null && values.Count > 0, "give the value of each legal move");
                Demand(quick == null || quick.Count == values.Count, "the shallow values must be of the same moves");
                Deep = values.Select(value => Lead(value, scale)).ToArray();
                shallow = quick?.Select(value => Lead(value, scale)).ToArray() ?? Deep;
                double top = Deep.Max(), tieBreak = shallow.Where((_, i) => Deep[i] == top).Max();
                best = Each(Deep.Length, i => Deep[i] == top && shallow[i] == tieBreak);
            }

            static double Lead(double value, double? scale)
            {
                Demand(!double.IsNaN(value), "each value must be a number");
                if (scale.HasValue) return Clamp(value / scale.Value * Math.Log(3), -Huge, Huge);
                Demand(Math.Abs(value - 0.5) <= 0.500001, "each value must be a chance in 0..1: or give a scale");
                return Math.Log((Clamp(value, 0, 1) + 1e-12) / (1 - Clamp(value, 0, 1) + 1e-12));
            }

            public bool Looked => shallow != Deep;

            // How plainly each move wins, for a sign of 1; or loses, for -1. The short look outweighs the deep one.
            public double[] Urgency(int sign) => Each(Deep.Length, i =>
            {
                double seen = sign * shallow[i];
                if (seen >= Mate) return Sure * seen;
                return Looked && seen >= Decided ? (seen >= Over ? 2 * Sure : Sure) : Math.Min(sign * Deep[i], Sure / 2);
            });

            public int[] Kinds(double winsAtOnce, double losesAtOnce, int rarer)
            {
                double[] winning = Urgency(1), losing = Urgency(-1);
                double quickest = Math.Max(winsAtOnce, winning.Max()), slowest = losing.Min();
                double[] now = Each(Deep.Length, i => Math.Tanh(shallow[i] / 2) / 2);
                double[] both = Each(Deep.Length, i => now[i] + Math.Tanh(Deep[i] / 2) / 2);
                double nearly = both.Max() - 1e-9;
                int obvious = Array.FindIndex(both, value => value > nearly);
                bool canWin = winning.Max() >= quickest;
                return Each(Deep.Length, i =>
                {
                    if (winning[i] >= quickest || best[i]) return Sound;
                    if (losing[i] >= losesAtOnce && losing[i] > slowest) return canWin ? rarer : AllowsALoss;
                    if (canWin) return PassesAWin;
                    return Looked && now[obvious] - now[i] > GivenAway && Deep[i] <= Deep[obvious] ? GivesAway : Sound;
                });
            }

            public double[][] Tastes()
            {
                double[] deep = Losses(Deep).Select(Math.Sqrt).ToArray(), quick = Losses(shallow).Select(Math.Sqrt).ToArray();
                double tied = best.Count(one => one);
                return Each(Top + 1, rung =>
                {
                    if (rung == Top) return Each(best.Length, i => best[i] ? 1 / tied : 0);
                    double sharpness = Sharpness[rung], sight = sharpness > 0 ? sharpness / (sharpness + 4) : 1;
                    double[] far = Softmax(deep, sharpness), near = Softmax(quick, sharpness);
                    return Each(far.Length, i => sight * far[i] + (1 - sight) * near[i]);
                });
            }

            static double[] Softmax(double[] roots, double sharpness)
            {
                double top = sharpness < 0 ? -sharpness * roots.Max() : 0;
                double[] weights = Each(roots.Length, i => Math.Exp(-sharpness * roots[i] - top));
                double total = weights.Sum();
                return Each(roots.Length, i => weights[i] / total);
            }
        }
    }
}
