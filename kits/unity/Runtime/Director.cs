namespace Evenmatch
{
    /// <summary>Turns a dial while the game runs, to hold one player's rate of setbacks.</summary>
    /// <example><code>
    /// var pace = new Director(every: 30, scale: (150, 400));
    /// pace.Tell(Time.deltaTime, died);
    /// double speed = pace.Ask();
    /// </code></example>
    public sealed class Director : Adaptive
    {
        /// <summary>Makes one for a new player.</summary>
        /// <param name="every">The seconds between setbacks, such as deaths or hits; by default 30.</param>
        /// <param name="scale">The dial's easiest and hardest; by default 0 and 1.</param>
        /// <param name="log">Whether equal steps on the scale are equal ratios.</param>
        /// <param name="start">The dial at first; by default its middle.</param>
        /// <param name="speed">The most that the dial moves in a second, as a share of its scale.</param>
        public Director(double? every = null, Ends? scale = null, bool? log = null, double? start = null, double? speed = null)
            : this(Runtime.Director(Values.Options(
                ("every", every), ("scale", scale?.Numbers), ("log", log), ("start", start), ("speed", speed))))
        { }

        Director(object inner) : base(inner, "evenmatch-director") { }

        /// <summary>Makes one that starts from what <c>evenmatch export runner.fit --format kit</c> wrote.</summary>
        public static Director Load(string model, double? every = null, double? start = null, double? speed = null) =>
            new Director(Runtime.Load(Values.Parsed(model), Values.Options(("every", every), ("start", start), ("speed", speed))));

        /// <summary>Goes on from the text that State gave.</summary>
        public static Director Restore(string state) => new Director(Runtime.Restore(Values.Parsed(state)));

        /// <summary>The seconds between setbacks. Set it at any time, for a peak or a breather.</summary>
        public double Every { get => (double)Inner.every; set => Inner.every = value; }

        /// <summary>The most that the dial moves in a second, as a share of its scale.</summary>
        public double Speed { get => (double)Inner.speed; set => Inner.speed = value; }

        /// <summary>The dial, on its scale.</summary>
        public double Ask() => (double)Inner.ask();

        /// <summary>Call it on each frame.</summary>
        /// <param name="seconds">Those played since the last call.</param>
        /// <param name="setbacks">The deaths or hits in them.</param>
        /// <param name="difficulty">The dial as they were played, if that was not as asked.</param>
        public void Tell(double seconds, int setbacks = 0, double? difficulty = null) => Inner.tell(seconds, (double)setbacks, difficulty);

        /// <summary>Takes the seconds played, and whether they ended in a setback.</summary>
        public void Tell(double seconds, bool setback) => Tell(seconds, setback ? 1 : 0);
    }
}
