using System;

namespace Evenmatch
{
    /// <summary>What one side does at one decision, from a rival or from the link. Read the part that its <see cref="Side"/> has.</summary>
    public sealed class GameAction
    {
        internal GameAction(float[] values)
        {
            Values = values;
        }

        /// <summary>The one choice, from 0.</summary>
        /// <exception cref="InvalidOperationException">If the action has several parts.</exception>
        public int Choice => Values.Length == 1
            ? (int)Values[0]
            : throw new InvalidOperationException($"this action has {Values.Length} parts: read Choices or Values");

        /// <summary>A choice from 0 for each branch.</summary>
        public int[] Choices => Array.ConvertAll(Values, value => (int)value);

        /// <summary>Continuous values, in the game's units.</summary>
        public float[] Values { get; }
    }
}
