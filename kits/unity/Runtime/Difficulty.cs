using System;
using System.Collections.Generic;

namespace Evenmatch
{
    /// <summary>
    /// What a trial is set to: a number, a level, an item, or a value for each knob. Wherever a call takes a difficulty,
    /// it takes one of these, or a plain number, string, enum or dictionary of knobs.
    /// </summary>
    public sealed class Difficulty
    {
        internal Difficulty(object value)
        {
            Value = value;
        }

        /// <summary>A double, a string, or a Dictionary of those by each knob's name.</summary>
        public object Value { get; }

        /// <summary>A place on a scale, or a level or an item that is a number.</summary>
        /// <exception cref="InvalidOperationException">If it is a name, or has knobs.</exception>
        public double Number => Value is double number
            ? number
            : throw new InvalidOperationException($"the difficulty {this} is not a number: read its Name, or a knob");

        /// <summary>A level or an item, as text. An enum's is the name of its member.</summary>
        public string Name => Value as string ?? Json.Write(Value);

        /// <summary>The value of one knob, as in <c>difficulty["speed"].Number</c>.</summary>
        /// <exception cref="ArgumentException">If there is no such knob.</exception>
        public Difficulty this[string knob] =>
            Value is Dictionary<string, object> knobs && knobs.TryGetValue(knob, out object value)
                ? new Difficulty(value)
                : throw new ArgumentException($"there is no knob {knob}");

        /// <summary>Its name, which is the same in every culture.</summary>
        public override string ToString() => Name;
    }
}
