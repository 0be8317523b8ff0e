using System.Collections.Generic;
using System.Linq;

namespace Evenmatch
{
    /// <summary>Converts between the kit's own types and the generated runtime's values.</summary>
    internal static class Values
    {
        /// <summary>Those that are given, by their names in Python.</summary>
        public static object Options(params (string Name, object Value)[] options) => Runtime.Inward(
            options.Where(option => option.Value != null).ToDictionary(option => option.Name, option => option.Value));

        public static object Parsed(string json) => json == null ? null : Runtime.Inward(Json.Parse(json));

        public static (double Low, double High) Band(object band)
        {
            var ends = (List<object>)Runtime.Outward(band);
            return ((double)ends[0], (double)ends[1]);
        }

        public static (Difficulty Difficulty, Difficulty Low, Difficulty High) Estimate(object estimate)
        {
            var parts = (List<object>)Runtime.Outward(estimate);
            return (new Difficulty(parts[0]), new Difficulty(parts[1]), new Difficulty(parts[2]));
        }
    }
}
