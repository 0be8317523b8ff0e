using System;

namespace Evenmatch
{
    /// <summary>
    /// An opponent for one player. It lets them win a share of the rounds, or holds its lead inside a band.
    /// Either dial can be set at any time, and setting one ends the other.
    /// </summary>
    /// <example><code>
    /// var rival = Rival.Load(model.text, playerWins: 0.5);
    /// int action = rival.Act(observation, lead).Choice;
    /// rival.Reset(finalLead: lead);
    /// </code></example>
    public sealed class Rival : Adaptive
    {
        readonly Func<object, object> script;

        Rival(object inner, Func<object, object> script = null) : base(inner, "evenmatch-opponent")
        {
            if (Fields.ContainsKey("actions") != (script != null))
                throw new ArgumentException("your own AI is a function, which its save needs again, and no other does");
            this.script = script;
        }

        /// <summary>Makes your own AI a rival, with no training.</summary>
        /// <param name="script">Takes what Act is given, and returns an int, or an array of numbers.</param>
        /// <param name="actions">What it can do.</param>
        /// <param name="playerWins">The share of rounds that the player should win.</param>
        /// <param name="seed">Makes its play repeatable.</param>
        /// <param name="rout">The lead beyond which it eases for a while.</param>
        public static Rival Opponent(
            Func<object, object> script, Side actions, double playerWins = 0.5, long? seed = null, double? rout = null) =>
            new Rival(Runtime.Opponent(Values.Options(
                ("actions", actions?.Actions), ("player_wins", playerWins), ("seed", seed), ("rout", rout))), script);

        /// <summary>Goes on from the text that State gave, with the same AI of your own.</summary>
        public static Rival RestoreOpponent(string state, Func<object, object> script) =>
            new Rival(Runtime.Restore(Values.Parsed(state)), script);

        /// <summary>Makes one for a new player.</summary>
        /// <param name="model">The text that <c>evenmatch export rival.policy --format kit</c> wrote.</param>
        /// <param name="playerWins">The share of rounds that the player should win.</param>
        /// <param name="band">In place of that: where to hold its lead.</param>
        /// <param name="seed">Makes its play repeatable.</param>
        /// <param name="rout">The lead beyond which it eases for a while; or infinity, for none.</param>
        public static Rival Load(
            string model, double? playerWins = null, Ends? band = null, long? seed = null, double? rout = null) =>
            new Rival(Runtime.Load(Values.Parsed(model), Values.Options(
                ("player_wins", playerWins), ("band", band?.Numbers), ("seed", seed), ("rout", rout))));

        /// <summary>Goes on from the text that State gave, with the same model.</summary>
        public static Rival Restore(string state, string model) =>
            new Rival(Runtime.Restore(Values.Parsed(state), Values.Parsed(model)));

        /// <summary>The share of rounds that the player should win, or null while it holds a band.</summary>
        public double? PlayerWins
        {
            get => (double?)Inner.player_wins;
            set => Inner.player_wins = value;
        }

        /// <summary>Where it holds its lead. With <see cref="PlayerWins"/>, that is its own choice for this round.</summary>
        public (double Low, double High) Band
        {
            get => Values.Band(Inner.band);
            set => Inner.band = Runtime.Inward(new[] { value.Low, value.High });
        }

        /// <summary>How well it plays this round, in 0..1. Null with a band, or in a game with no lead.</summary>
        public double? Strength => (double?)Inner.strength;

        /// <summary>Makes one decision. Call it as often as the game was stepped in training.</summary>
        /// <param name="observation">
        /// As in training: an array of numbers, or for a game in Python its own nested arrays and dictionaries.
        /// </param>
        /// <param name="lead">How far the rival is ahead. Null only in a game with no lead.</param>
        /// <param name="mask">If it was trained with masks: an array that says whether each choice is allowed.</param>
        /// <param name="seat">For rivals that share one player's dial: which of them this is, from 0.</param>
        public GameAction Act(object observation, double? lead = null, object mask = null, int seat = 0)
        {
            object seen = Runtime.Inward(script == null ? observation : script(observation));
            return new GameAction(Runtime.Outward(Inner.act(seen, lead, Runtime.Inward(mask), (double)seat)));
        }

        /// <summary>
        /// On the player's turn, in a turn-based game with no lead: what they saw, and the action that they took.
        /// </summary>
        public void Observe(object observation, int action, object mask = null) =>
            Inner.observe(Runtime.Inward(observation), (double)action, Runtime.Inward(mask));

        /// <summary>Call after each round.</summary>
        /// <param name="finalLead">
        /// The rival's, which is above 0 if it won; in a game with no lead 1, 0 or -1. A share of wins needs it.
        /// </param>
        /// <param name="idle">Whether the player did nothing, so that the round does not count.</param>
        public void Reset(double? finalLead = null, bool? idle = null) => Inner.reset(finalLead, idle);
    }
}
