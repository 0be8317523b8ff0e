using System;
using System.Collections;
using System.Collections.Generic;

namespace Evenmatch
{
    /// <summary>
    /// The <see cref="Controller"/> "bayes-1", in plain numbers. With levels, every difficulty is an index into them.
    /// </summary>
    public sealed class Bayes
    {
        const string Name = "bayes-1";
        readonly Controller controller;
        readonly List<object> levels;

        /// <summary>Keeps scores in low..high, with difficulties from easiest to hardest. Start is the first.</summary>
        public Bayes(double low = 0.7, double high = 0.9, double easiest = 0, double hardest = 1, double? start = null)
            : this(new Controller(Name, (low, high), (easiest, hardest), log: false, start: start, seed: 0)) { }

        /// <summary>Levels are names or numbers, easiest first. Start is the index of the first.</summary>
        public Bayes(IList levels, double low = 0.7, double high = 0.9, int? start = null)
            : this(new Controller(Name, (low, high), levels: levels ?? new object[0], start: LevelAt(levels, start), seed: 0)) { }

        Bayes(Controller controller)
        {
            this.controller = controller;
            var fields = controller.Fields;
            if (!Name.Equals(fields["controller"])) throw new ArgumentException($"this is not a state of {Name}");
            levels = fields.TryGetValue("levels", out object given) ? (List<object>)given : null;
        }

        /// <summary>Goes on from the text that State gave.</summary>
        public static Bayes Restore(string state) => new Bayes(Controller.Restore(state));

        /// <summary>The next difficulty. It changes only on Tell.</summary>
        public double Ask() => NumberOf(controller.Ask());

        /// <summary>The level that is asked for, as a string or a double. Null without levels.</summary>
        public object Level => levels == null ? null : controller.Ask().Value;

        /// <inheritdoc cref="Controller.Tell(double, object)"/>
        public void Tell(double score, double? difficulty = null) => controller.Tell(score, LevelAt(levels, difficulty));

        /// <inheritdoc cref="Controller.Tell(bool, object)"/>
        public void Tell(bool passed, double? difficulty = null) => Tell(passed ? 1 : 0, difficulty);

        /// <inheritdoc cref="Adaptive.AtLimit"/>
        public string AtLimit => controller.AtLimit;

        /// <summary>Where this player is in the band, with a 90% interval.</summary>
        public (double Difficulty, double Low, double High) Estimate()
        {
            var found = controller.Estimate();
            return (NumberOf(found.Difficulty), NumberOf(found.Low), NumberOf(found.High));
        }

        /// <inheritdoc cref="Adaptive.State"/>
        public string State() => controller.State();

        double NumberOf(Difficulty difficulty) => levels?.IndexOf(difficulty.Value) ?? difficulty.Number;

        static object LevelAt(IList levels, double? index)
        {
            if (levels == null || index == null) return index;
            bool known = index % 1 == 0 && 0 <= index && index < levels.Count;
            return known ? levels[(int)index] : throw new ArgumentException($"a difficulty must be a level's index, not {index}");
        }
    }
}
