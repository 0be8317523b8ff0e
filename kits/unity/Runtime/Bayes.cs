// evenmatch's controller `bayes-1`, with no dependencies, in C# 7 for .NET Standard 2.0. MIT licence.
//
//   var controller = new Bayes(low: 0.7, high: 0.9, easiest: 1000, hardest: 100);
//   double difficulty = controller.Ask();
//   controller.Tell(0.75);
//   var again = Bayes.Restore(controller.State());  // JSON text, the same as in Python
//
// With levels, every difficulty is an index into them, and `Level` is the one that is asked for.
// Bad input throws an ArgumentException and changes nothing. evenmatch/runtime/controllers/belief.py explains the model.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Evenmatch
{
    public sealed class Bayes
    {
        const string Name = "bayes-1";
        const int StuckAfter = 3, Remembered = 10, RememberedIfExtreme = 300, Patience = 8;
        const double LowestOrdinary = 0.2, HighestOrdinary = 0.85;
        const double Overshoot = 0.1, TrimGain = 0.02, TrimGainInLevels = 0.25, AsAsked = 0.05;

        readonly double low, high, easiest, hardest;
        readonly List<object> levels;
        readonly Belief belief;
        // A position runs from 0, the easiest, to 1, whatever the scale.
        double position, trim;
        long seed, trials;
        int beyondBand;
        List<double> scoresAtLimit = new List<double>();

        /// <summary>Keeps scores in low..high, with difficulties from easiest to hardest. Start is the first.</summary>
        public Bayes(double low = 0.7, double high = 0.9, double easiest = 0, double hardest = 1, double? start = null)
        {
            Demand(0 <= low && low <= high && high <= 1, "a band is low..high, within 0..1");
            this.low = low;
            this.high = high;
            this.easiest = easiest;
            this.hardest = hardest;
            Demand(0 < Span && Span < double.PositiveInfinity, "a scale's ends must differ, by a finite amount");
            belief = new Belief(Rarity);
            double first = belief.Choice(Aim);
            position = start.HasValue ? PositionOf(start.Value, "the start") : Clamp(first);
            if (start.HasValue) belief.Shift(position - first);
        }

        /// <summary>Levels are names or numbers, easiest first. Start is the index of the first.</summary>
        public Bayes(IList levels, double low = 0.7, double high = 0.9, int? start = null)
            : this(low, high, 0, Math.Max((levels?.Count ?? 0) - 1, 1), start)
        {
            this.levels = levels?.Cast<object>().Select(AsLevel).ToList();
            bool distinct = levels != null && this.levels.Distinct().Count() == levels.Count;
            Demand(distinct && levels.Count > 1, "give at least two levels, each once");
        }

        /// <summary>The next difficulty. It changes only on Tell.</summary>
        public double Ask() => ValueAt(position);

        /// <summary>The level that is asked for, as a string or a double. Null without levels.</summary>
        public object Level => levels?[(int)Ask()];

        public void Tell(bool passed, double? difficulty = null) => Tell(passed ? 1 : 0, difficulty);

        /// <summary>Give the score, in 0..1, and the difficulty played if it was not the one asked for.</summary>
        public void Tell(double score, double? difficulty = null)
        {
            Demand(0 <= score && score <= 1, $"the score must be in 0..1, not {score}");
            double given = difficulty.HasValue ? PositionOf(difficulty.Value, "the difficulty") : position;
            bool asAsked = ValueAt(given) == Ask(), extreme = Rarity < 1;
            double was = Snapped(position), played = asAsked ? was : given;
            belief.Learn(played, score);
            belief.LetATrialPass();
            double wanted = belief.Choice(Aim);
            if (extreme && (asAsked || Math.Abs(given - position) <= AsAsked)) MoveTheTrim(wanted, score);
            position = Clamp(wanted + trim);
            trials++;
            if (levels != null && !extreme) ChooseALevel(was, Side(score));
            if ((was == 0 || was == 1) && was == played && was == Snapped(position)) scoresAtLimit.Add(score);
            else scoresAtLimit.Clear();
            if (scoresAtLimit.Count > (extreme ? RememberedIfExtreme : Remembered)) scoresAtLimit.RemoveAt(0);
        }

        /// <summary>Null, or "easiest" or "hardest" if the player is stuck there.</summary>
        public string AtLimit
        {
            get
            {
                if (scoresAtLimit.Count < StuckAfter) return null;
                int side = Side(scoresAtLimit.Average());
                if (Snapped(position) > 0) return side > 0 ? "hardest" : null;
                return side < 0 ? "easiest" : null;
            }
        }

        /// <summary>Where this player is in the band, with a 90% interval.</summary>
        public (double Difficulty, double Low, double High) Estimate()
        {
            double mean = belief.InBandAt(Aim, out double deviation) + trim;
            double half = deviation * (1.13 + 0.6 * Math.Exp(-belief.Fields["trials"][0] / 11));
            double a = ValueAt(Clamp(mean - half)), b = ValueAt(Clamp(mean + half));
            return (ValueAt(Clamp(mean)), Math.Min(a, b), Math.Max(a, b));
        }

        public string State() => Json.Write(new Dictionary<string, object>
        {
            ["format"] = "evenmatch-controller",
            ["version"] = 1,
            ["controller"] = Name,
            ["band"] = new[] { low, high },
            [levels == null ? "scale" : "levels"] = (object)levels ?? new[] { easiest, hardest },
            ["seed"] = seed,
            ["trials"] = trials,
            ["difficulty"] = position,
            ["scores_at_limit"] = scoresAtLimit,
            ["beyond_band"] = beyondBand,
            ["trim"] = trim,
            ["belief"] = belief.Fields,
        }.Where(field => field.Key != "trim" || Rarity < 1).ToDictionary(field => field.Key, field => field.Value));

        public static Bayes Restore(string state)
        {
            try
            {
                return Restored((Dictionary<string, object>)Json.Read(state));
            }
            catch (SystemException error) when (error.GetType() != typeof(ArgumentException))
            {
                throw new ArgumentException(Damaged, error);
            }
        }

        const string Damaged = "this state is cut off or damaged";

        static double[] Numbers(object list) => ((List<object>)list).Cast<double>().ToArray();

        static Bayes Restored(Dictionary<string, object> state)
        {
            Demand(1.0.Equals(state["version"]) && Name.Equals(state["controller"]), $"this is not a version 1 state of {Name}");
            double[] band = Numbers(state["band"]);
            var again = state.ContainsKey("levels")
                ? new Bayes((IList)state["levels"], band[0], band[1])
                : new Bayes(band[0], band[1], Numbers(state["scale"])[0], Numbers(state["scale"])[1]);
            foreach (var field in again.belief.Fields)
            {
                double[] stored = Numbers(((Dictionary<string, object>)state["belief"])[field.Key]);
                bool positive = field.Key == "weight" || field.Key.EndsWith("_variance", StringComparison.Ordinal);
                double least = positive ? double.Epsilon : field.Key == "trials" ? 0 : -100;
                Demand(stored.Length == field.Value.Length && stored.All(x => least <= x && x <= 100), Damaged);
                stored.CopyTo(field.Value, 0);
            }
            again.seed = (long)(double)state["seed"];
            again.trials = (long)(double)state["trials"];
            again.position = (double)state["difficulty"];
            again.scoresAtLimit = Numbers(state["scores_at_limit"]).ToList();
            again.beyondBand = (int)(double)state["beyond_band"];
            double trim = state.ContainsKey("trim") ? (double)state["trim"] : 0;
            Demand(Math.Abs(trim) <= 1, Damaged);
            again.trim = again.Rarity < 1 ? trim : 0;
            Demand(again.scoresAtLimit.Append(again.position).All(x => 0 <= x && x <= 1), Damaged);
            Demand(again.seed >= 0 && again.trials >= 0 && Math.Abs(again.beyondBand) <= Patience, Damaged);
            return again;
        }

        // Near 0 and 1, the trim adds up how far scores are from the band's middle, unless an end of the scale is why.
        void MoveTheTrim(double wanted, double score)
        {
            double step = Math.Max(TrimGain, levels == null ? 0 : TrimGainInLevels / Span) * (score - Aim);
            if (step > 0 ? wanted + trim <= 1 + Overshoot : wanted + trim >= -Overshoot) trim = Clamp(trim + step, -1, 1);
        }

        // 1 for an ordinary band. For one near 0 or 1, how rare its passes or failures are.
        double Rarity => LowestOrdinary - 1e-6 <= Aim && Aim <= HighestOrdinary + 1e-6
            ? 1 : Math.Max(Math.Min(Aim / LowestOrdinary, (1 - Aim) / (1 - HighestOrdinary)), 0.001);

        // Of the two levels around the position, the one with the better forecast; or the next, after a long wait.
        void ChooseALevel(double was, int side)
        {
            double easier = Math.Floor(position * Span) / Span, harder = Math.Ceiling(position * Span) / Span;
            position = Math.Abs(belief.ForecastAt(harder) - Aim) < Math.Abs(belief.ForecastAt(easier) - Aim) ? harder : easier;
            beyondBand = position != was ? 0 : side + (beyondBand * side > 0 ? beyondBand : 0);
            if (Math.Abs(beyondBand) < Patience) return;
            position = Clamp(was + side / Span);
            beyondBand = 0;
        }

        double Aim => (low + high) / 2;
        double Span => Math.Abs(hardest - easiest);
        int Side(double score) => score > high + 1e-6 ? 1 : score < low - 1e-6 ? -1 : 0;
        double Snapped(double at) => levels == null ? at : ValueAt(at) / Span;

        double ValueAt(double at)
        {
            if (levels != null) return Math.Floor(at * Span + 0.5);
            if (at == 0 || at == 1) return at == 0 ? easiest : hardest;
            double unit = Math.Pow(10, 12 - Math.Floor(Math.Log10(Span)));
            double rounded = Math.Round((easiest + at * (hardest - easiest)) * unit) / unit;
            return Clamp(rounded, Math.Min(easiest, hardest), Math.Max(easiest, hardest));
        }

        double PositionOf(double value, string what)
        {
            double least = Math.Min(easiest, hardest), most = Math.Max(easiest, hardest);
            Demand(least <= value && value <= most, $"{what} must be in {least}..{most}, not {value}");
            Demand(levels == null || value % 1 == 0, $"{what} must be a level's index, not {value}");
            return Math.Abs(value - easiest) / Span;
        }

        static object AsLevel(object level)
        {
            if (level is string || level is Enum) return level.ToString();
            double number = level is IConvertible given ? given.ToDouble(CultureInfo.InvariantCulture) : double.NaN;
            Demand(Math.Abs(number) < double.PositiveInfinity, "a level is a name or a finite number");
            return number;
        }

        static double Clamp(double value, double least = 0, double most = 1) => Math.Min(Math.Max(value, least), most);

        static void Demand(bool holds, string message)
        {
            if (!holds) throw new ArgumentException(message);
        }

        sealed class Belief
        {
            const double Centre = 0.48, Spread = 0.21, Fade = 0.035, LapseTrials = 5.9, LapseScore = 0.22, Caution = 0.096;
            const int Hypotheses = 30;

            // Each hypothesis has a noisiness, a width and a floor, and each of those a prior chance.
            static readonly double[] Items = Each(h => new[] { 1, 3, 6, 12, 24 }[h / 6]);
            static readonly double[] Width = Each(h => new[] { 0.04, 0.09, 0.2 }[h / 2 % 3]);
            static readonly double[] Prior = Each(h =>
                new[] { 0.22, 0.08, 0.25, 0.28, 0.17 }[h / 6] * new[] { 0.13, 0.47, 0.4 }[h / 2 % 3] * new[] { 0.65, 0.35 }[h % 2]);
            static readonly double[] Nodes = Enumerable.Range(0, 25).Select(k => k / 3.0 - 4).ToArray();
            static readonly double[] NodeWeights =
                Nodes.Select(node => Math.Exp(-node * node / 2) / Nodes.Sum(other => Math.Exp(-other * other / 2))).ToArray();

            readonly double[] weight = Each(h => Prior[h]), skill = Each(h => Centre + Width[h] * Math.Log(0.7 / 0.3));
            readonly double[] drift = Each(h => 0), variance = Each(h => Spread * Spread);
            readonly double[] covariance = Each(h => 0), driftVariance;
            readonly double[] lapses = { 0 }, trials = { 0 }, surprise = { 0 };
            readonly double rarity;

            public Belief(double rarity)
            {
                this.rarity = rarity;
                driftVariance = Each(h => DriftSpread * DriftSpread);
            }

            double Floor(int h) => (h % 2 == 0 ? 0.01 : 0.35) - 0.01 * (1 - rarity);
            double Ceiling => 1 - 0.005 * rarity;
            double Lapse => 0.024 * rarity;
            double DriftSpread => 0.0037 * rarity;
            double Wander => 0.0085 * rarity;

            public Dictionary<string, double[]> Fields => new Dictionary<string, double[]>
            {
                ["weight"] = weight, ["skill"] = skill, ["drift"] = drift,
                ["skill_variance"] = variance, ["covariance"] = covariance, ["drift_variance"] = driftVariance,
                ["lapses"] = lapses, ["trials"] = trials, ["surprise"] = surprise,
            };

            static double[] Each(Func<int, double> value) => Enumerable.Range(0, Hypotheses).Select(value).ToArray();
            static double OverNodes(Func<int, double> value) => NodeWeights.Select((w, k) => w * value(k)).Sum();
            double MeanOf(Func<int, double> value) => weight.Select((w, h) => w * value(h)).Sum();
            double LapseRate => Math.Min((Lapse * LapseTrials + lapses[0]) / (LapseTrials + trials[0]), 0.15);

            double MeanScore(int h, int k, double at)
            {
                double margin = skill[h] - at + Math.Sqrt(variance[h]) * Nodes[k];
                return Floor(h) + (Ceiling - Floor(h)) * (0.5 + 0.5 * Math.Tanh(margin / (2 * Width[h])));
            }

            public void Shift(double by) => Each(h => skill[h] + by).CopyTo(skill, 0);

            public double ForecastAt(double at) =>
                (1 - LapseRate) * MeanOf(h => OverNodes(k => MeanScore(h, k, at))) + LapseRate * LapseScore;

            // The position at which the mean score is the aim.
            public double InBandAt(double aim, out double deviation)
            {
                double attentive = (aim - LapseRate * LapseScore) / (1 - LapseRate);
                double[] height = Each(h => Clamp((attentive - Floor(h)) / (Ceiling - Floor(h)), 0.02 * rarity, 1 - 0.03 * rarity));
                double[] each = Each(h => skill[h] - Width[h] * Math.Log(height[h] / (1 - height[h])));
                double mean = MeanOf(h => each[h]);
                deviation = Math.Sqrt(MeanOf(h => variance[h] + (each[h] - mean) * (each[h] - mean)));
                return mean;
            }

            public double Choice(double aim) =>
                InBandAt(aim, out double deviation) - Caution * deviation * Math.Log((aim + 0.05) / (1.05 - aim));

            // How likely the score is, with attention (but for its fit to the mean score) and in a lapse.
            static (double, double) Likelihoods(double items, double score)
            {
                if (score == 0 || score == 1) return (1, items > 1 ? 0.3 - 0.299 * score : 0.75 - 0.5 * score);
                if (items == 1) return (1e-3, 1e-3);
                return (Math.Sqrt(items / (2 * Math.PI * (score * (1 - score) + 1 / (6 * items)))), 1.35 - 1.3 * score);
            }

            public void Learn(double at, double score)
            {
                double lapse = LapseRate, forecast = 0, square = 0, lapsing = 0;
                double entropy = -new[] { score, 1 - score }.Sum(share => share * Math.Log(Math.Max(share, 1e-12)));
                for (int h = 0; h < Hypotheses; h++)
                {
                    double items = Items[h];
                    var (attentive, lapsed) = Likelihoods(items, score);
                    double[] means = Nodes.Select((_, k) => MeanScore(h, k, at)).ToArray();
                    double[] chances = means
                        .Select(mean => Math.Exp(items * (entropy + score * Math.Log(mean) + (1 - score) * Math.Log(1 - mean))))
                        .Select(fit => (1 - lapse) * attentive * fit + lapse * lapsed).ToArray();
                    double evidence = OverNodes(k => chances[k]), deviation = Math.Sqrt(variance[h]);
                    double shift = OverNodes(k => chances[k] * Nodes[k]) / evidence;
                    double shrink = 1 - Math.Max(OverNodes(k => chances[k] * Nodes[k] * Nodes[k]) / evidence - shift * shift, 0.03);
                    forecast += weight[h] * OverNodes(k => means[k]);
                    square += weight[h] * OverNodes(k => means[k] * means[k] + means[k] * (1 - means[k]) / items);
                    lapsing += weight[h] * lapse * lapsed;
                    weight[h] *= evidence;
                    skill[h] += shift * deviation;
                    drift[h] += shift * covariance[h] / deviation;
                    driftVariance[h] -= shrink * covariance[h] * covariance[h] / variance[h];
                    variance[h] *= 1 - shrink;
                    covariance[h] *= 1 - shrink;
                }
                double total = weight.Sum();
                Each(h => weight[h] / total).CopyTo(weight, 0);
                lapses[0] = 0.98 * lapses[0] + lapsing / total;
                trials[0] = 0.98 * trials[0] + 1;
                surprise[0] = 0.7 * surprise[0] + 0.3 * Clamp((score - forecast) / Math.Sqrt(square - forecast * forecast), -2, 2);
            }

            public void LetATrialPass()
            {
                double alarm = Math.Max(surprise[0] * surprise[0] - 1, 0), kept = 1 - Fade;
                double forgotten = 0.001 * rarity * rarity + 0.05 * alarm;
                for (int h = 0; h < Hypotheses; h++)
                {
                    double drifted = skill[h] + drift[h];
                    double widened = variance[h] + 2 * covariance[h] + driftVariance[h] + Wander * Wander + 0.01 * alarm;
                    double narrowed = Math.Min(0.09 / widened, 1);
                    weight[h] = (1 - forgotten) * weight[h] + forgotten * Prior[h];
                    skill[h] = Clamp(drifted, -0.05 - 4 * Width[h], 1.05 + 4 * Width[h]);
                    drift[h] = skill[h] == drifted ? kept * drift[h] : 0;
                    variance[h] = widened * narrowed;
                    covariance[h] = kept * (covariance[h] + driftVariance[h]) * narrowed;
                    driftVariance[h] = kept * kept * driftVariance[h] + (1 - kept * kept) * DriftSpread * DriftSpread;
                }
            }
        }

        // Unity has no JSON library that can read a state. Every number is read as a double.
        internal static class Json
        {
            static readonly Regex Token = new Regex(@"""(?:[^""\\]|\\.)*""|[\w.+-]+|[^\s\uFEFF]");

            public static object Read(string text)
            {
                var tokens = new Queue<string>(Token.Matches(text).Cast<Match>().Select(match => match.Value));
                object value = Next(tokens);
                return tokens.Count == 0 ? value : throw new FormatException("there is text after the JSON");
            }

            static object Next(Queue<string> tokens)
            {
                string token = tokens.Dequeue();
                if (token[0] == '"') return Regex.Replace(token.Substring(1, token.Length - 2), @"\\(u.{4}|.)", Unescaped);
                if (token == "null") return null;
                if (token == "true" || token == "false") return token == "true";
                if (token != "[" && token != "{") return double.Parse(token, NumberStyles.Float, CultureInfo.InvariantCulture);
                var parts = new List<object>();
                while (tokens.Peek() != (token == "[" ? "]" : "}"))
                {
                    string separator = token == "{" && parts.Count % 2 == 1 ? ":" : ",";
                    if (parts.Count > 0 && tokens.Dequeue() != separator) throw new FormatException($"expected {separator}");
                    parts.Add(Next(tokens));
                }
                tokens.Dequeue();
                if (token == "[") return parts;
                return Enumerable.Range(0, (parts.Count + 1) / 2).ToDictionary(i => (string)parts[2 * i], i => parts[2 * i + 1]);
            }

            static string Unescaped(Match escape) => escape.Value[1] == 'u'
                ? ((char)Convert.ToInt32(escape.Value.Substring(2), 16)).ToString()
                : "\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(escape.Value[1])].ToString();

            public static string Write(object value)
            {
                if (value == null) return "null";
                if (value is string text) return '"' + Regex.Replace(text, @"[^ -~]|[""\\]", c => $"\\u{(int)c.Value[0]:x4}") + '"';
                if (value is IDictionary map)
                    return "{" + string.Join(",", map.Keys.Cast<object>().Select(key => Write(key) + ":" + Write(map[key]))) + "}";
                if (value is IEnumerable list) return "[" + string.Join(",", list.Cast<object>().Select(Write)) + "]";
                return ((IFormattable)value).ToString(value is double ? "G17" : null, CultureInfo.InvariantCulture);
            }
        }
    }
}
