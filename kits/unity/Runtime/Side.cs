using System.Collections.Generic;
using System.Linq;

namespace Evenmatch
{
    /// <summary>One side of a game that is trained through the <see cref="Link"/>: its name, and what it can do.</summary>
    public sealed class Side
    {
        internal readonly string Name;
        /// <summary>As the trainer takes them.</summary>
        internal readonly object Actions;
        /// <summary>How many numbers an action has, and how many choices there are in all.</summary>
        internal readonly int Width, Choices;

        /// <summary>With one number, such as 3, an action is 0, 1 or 2. With several, it is one choice of each.</summary>
        public Side(string name, params int[] choices)
        {
            Name = name;
            Width = choices.Length;
            Actions = Width == 1 ? choices[0] : choices.Clone();
            Choices = choices.Sum();
        }

        /// <summary>An action is continuous values, each between its low and its high.</summary>
        public Side(string name, float[] low, float[] high)
        {
            Name = name;
            Width = low.Length;
            Actions = new Dictionary<string, object> { ["low"] = low, ["high"] = high };
        }
    }
}
