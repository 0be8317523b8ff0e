using System.Collections.Generic;

namespace Evenmatch
{
    /// <summary>How one player stands in one topic.</summary>
    public sealed class TopicScore
    {
        /// <summary>Its name.</summary>
        public readonly string Topic;
        /// <summary>The mean score that is expected on its items.</summary>
        public readonly double ExpectedScore;
        /// <summary>The 95% interval of that.</summary>
        public readonly (double Low, double High) Interval;
        /// <summary>How many they have had in it.</summary>
        public readonly int Trials;
        /// <summary>"strong" or "weak" beside their own other topics, or null if that is not clear.</summary>
        public readonly string Standing;

        internal TopicScore(object row)
        {
            var fields = (Dictionary<string, object>)row;
            var ends = (List<object>)fields["interval"];
            Topic = (string)fields["topic"];
            ExpectedScore = (double)fields["expected_score"];
            Interval = ((double)ends[0], (double)ends[1]);
            Trials = (int)(double)fields["trials"];
            Standing = (string)fields["standing"];
        }
    }
}
