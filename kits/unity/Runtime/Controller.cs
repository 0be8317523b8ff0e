using System;
using System.Collections;

namespace Evenmatch
{
    /// <summary>Picks one player's next difficulty, to keep their score inside a band. It needs no data.</summary>
    /// <example><code>
    /// var controller = new Controller(scale: (1000, 100));
    /// double milliseconds = controller.Ask().Number;
    /// controller.Tell(true);
    /// </code></example>
    public sealed class Controller : Adaptive
    {
        /// <summary>Makes one for a new player.</summary>
        /// <param name="name">"auto", which is Bayesian, or "staircase".</param>
        /// <param name="band">Where the score should stay; by default 0.7..0.9.</param>
        /// <param name="scale">The ends of the dial; by default 0 and 1.</param>
        /// <param name="levels">In place of a scale: names, numbers or enums, easiest first.</param>
        /// <param name="log">Whether equal steps on the scale are equal ratios.</param>
        /// <param name="start">The first difficulty; by default near the middle.</param>
        /// <param name="steps">A staircase's. Each reversal takes the next.</param>
        /// <param name="up">So many wrong answers in a row make a staircase easier.</param>
        /// <param name="down">So many right answers in a row make it harder.</param>
        /// <param name="initialRule">Whether every answer moves it until the first reversal, as by default.</param>
        /// <param name="seed">Kept in the save. Neither controller is random.</param>
        public Controller(
            string name = "auto", Ends? band = null, Ends? scale = null,
            IEnumerable levels = null, bool? log = null, object start = null,
            double[] steps = null, int? up = null, int? down = null, bool? initialRule = null, long? seed = null)
            : this(Runtime.Controller(name, Values.Options(
                ("band", band?.Numbers), ("scale", scale?.Numbers), ("levels", levels), ("log", log), ("start", start),
                ("steps", steps), ("up", up), ("down", down), ("initial_rule", initialRule), ("seed", seed))))
        { }

        Controller(object inner) : base(inner, "evenmatch-controller") { }

        /// <summary>Goes on from the text that State gave.</summary>
        public static Controller Restore(string state) => new Controller(Runtime.Restore(Values.Parsed(state)));

        /// <summary>Where it keeps the score.</summary>
        public (double Low, double High) Band => Values.Band(Inner.band);

        /// <summary>The next difficulty. It changes only on Tell.</summary>
        /// <param name="band">In place of its own, for this trial alone.</param>
        public Difficulty Ask(Ends? band = null) => new Difficulty(Runtime.Outward(Inner.ask(Runtime.Inward(band?.Numbers))));

        /// <summary>Takes the score, in 0..1, and the difficulty played if it was not the one asked for.</summary>
        public void Tell(double score, object difficulty = null) => Inner.tell(score, Runtime.Inward(difficulty));

        /// <summary>Takes a pass or a failure, and the difficulty played if it was not the one asked for.</summary>
        public void Tell(bool passed, object difficulty = null) => Tell(passed ? 1 : 0, difficulty);

        /// <summary>Where this player is in the band, with a 90% interval.</summary>
        /// <exception cref="InvalidOperationException">For a staircase, which has none.</exception>
        public (Difficulty Difficulty, Difficulty Low, Difficulty High) Estimate() => "staircase".Equals(Fields["controller"])
            ? throw new InvalidOperationException("a staircase has no estimate: use the controller auto")
            : Values.Estimate(Inner.estimate());
    }
}
