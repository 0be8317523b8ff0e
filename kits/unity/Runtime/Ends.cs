namespace Evenmatch
{
    /// <summary>Two numbers, written as <c>(0.7, 0.9)</c>: a band's low and high, or a scale's easiest and hardest.</summary>
    // A nullable tuple would do, but Mono's compiler cannot make one of doubles from (1000, 100).
    public struct Ends
    {
        internal double[] Numbers;

        /// <summary>Takes them from a tuple.</summary>
        public static implicit operator Ends((double, double) ends) => new Ends { Numbers = new[] { ends.Item1, ends.Item2 } };
    }
}
