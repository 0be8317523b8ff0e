using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Evenmatch
{
    /// <summary>
    /// What one side does at one decision, from a rival or from the link. Read the part that its <see cref="Side"/>
    /// has.
    /// </summary>
    public sealed class GameAction
    {
        internal GameAction(object value)
        {
            Value = value;
            Values = value as float[] ?? Flat(value).ToArray();
        }

        /// <summary>The one choice.</summary>
        /// <exception cref="InvalidOperationException">If the action has several parts.</exception>
        public int Choice => Values.Length == 1
            ? (int)Values[0]
            : throw new InvalidOperationException($"this action has {Values.Length} parts: read Choices or Values");

        /// <summary>A choice for each branch.</summary>
        public int[] Choices => Array.ConvertAll(Values, value => (int)value);

        /// <summary>Continuous values, in the game's units.</summary>
        public float[] Values { get; }

        /// <summary>
        /// For a rival that was trained in Python: the action in its space's own form, as a double, a List or a
        /// Dictionary.
        /// </summary>
        public object Value { get; }

        static IEnumerable<float> Flat(object value) => value is IEnumerable parts
            ? ((value as IDictionary)?.Values ?? parts).Cast<object>().SelectMany(Flat)
            : new[] { Convert.ToSingle(value) };
    }
}
