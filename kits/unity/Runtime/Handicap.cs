using System.Collections.Generic;
using System.Linq;

namespace Evenmatch
{
    /// <summary>
    /// Weakens an AI that values its moves, so that one player wins a share of the games. A move is an index into the
    /// values.
    /// </summary>
    /// <example><code>
    /// var rival = new Handicap(playerWins: 0.5, scale: 300);
    /// int move = rival.Choose(values);
    /// rival.Observe(playersValues, playersMove);  // optional
    /// rival.Finish(1);
    /// </code></example>
    public sealed class Handicap : Adaptive
    {
        /// <summary>Makes one for a new player.</summary>
        /// <param name="playerWins">The share of games that the player should win.</param>
        /// <param name="scale">
        /// The lead, in your AI's units, that wins three games in four. With none, values are chances of winning.
        /// </param>
        /// <param name="seed">Makes its choices repeatable.</param>
        public Handicap(double playerWins = 0.5, double? scale = null, uint? seed = null)
            : this(Runtime.Handicap(Values.Options(("player_wins", playerWins), ("scale", scale), ("seed", seed)))) { }

        Handicap(object inner) : base(inner, "evenmatch-handicap") { }

        /// <summary>Goes on from the text that State gave.</summary>
        public static Handicap Restore(string state) => new Handicap(Runtime.Restore(Values.Parsed(state)));

        /// <summary>At 0 it plays at full strength. Changing it keeps what is known of the player.</summary>
        public double PlayerWins
        {
            get => (double)Inner.player_wins;
            set => Inner.player_wins = value;
        }

        /// <summary>By the player's moves: 0 for random play, and 1 for your AI's own. Null if none were observed.</summary>
        public double? Skill => (double?)Inner.skill;

        /// <summary>
        /// On your AI's turn: the move to play. Shallow has the same moves' values by a short look, which shows plain
        /// blunders. For a Monte Carlo search, give each move's visits.
        /// </summary>
        public int Choose(
            IReadOnlyList<double> values, IReadOnlyList<double> shallow = null, IReadOnlyList<double> visits = null) =>
            (int)(double)Inner.choose(ByIndex(values), ByIndex(shallow), ByIndex(visits));

        /// <summary>On the player's turn: their move, with the values of all of theirs, from their side.</summary>
        public void Observe(
            IReadOnlyList<double> values, int move, IReadOnlyList<double> shallow = null,
            IReadOnlyList<double> visits = null) =>
            Inner.observe(ByIndex(values), (double)move, ByIndex(shallow), ByIndex(visits));

        /// <summary>After each game: the player's result, which is 1, 0.5 or 0.</summary>
        public void Finish(double result) => Inner.finish(result);

        static object ByIndex(IReadOnlyList<double> values) =>
            Runtime.Inward(values?.Select((value, move) => move).ToDictionary(move => move, move => values[move]));
    }
}
