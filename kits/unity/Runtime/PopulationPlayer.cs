using System.Collections;
using System.Collections.Generic;

namespace Evenmatch
{
    /// <summary>
    /// Picks one player's trials in a game that was learned from earlier players: a scale, levels, items or knobs.
    /// </summary>
    /// <example><code>
    /// var pupil = PopulationPlayer.Load(model.text, band: (0.7, 0.9));
    /// string question = pupil.Ask().Name;
    /// pupil.Tell(true);
    /// </code></example>
    public sealed class PopulationPlayer : Adaptive
    {
        PopulationPlayer(object inner) : base(inner, "evenmatch-player") { }

        /// <summary>Makes a new player.</summary>
        /// <param name="model">The text that <c>evenmatch export quiz.fit --format kit</c> wrote.</param>
        /// <param name="band">Where their score should stay; by default 0.7..0.9.</param>
        /// <param name="seed">Makes the choices repeatable.</param>
        /// <param name="player">Their name, from which the choices follow in place of a seed.</param>
        public static PopulationPlayer Load(string model, Ends? band = null, long? seed = null, string player = null) =>
            new PopulationPlayer(Runtime.Load(
                Values.Parsed(model), Values.Options(("band", band?.Numbers), ("seed", seed), ("player", player))));

        /// <summary>Goes on from the text that State gave, in the same game.</summary>
        public static PopulationPlayer Restore(string state, string model) =>
            new PopulationPlayer(Runtime.Restore(Values.Parsed(state), Values.Parsed(model)));

        /// <summary>Where it keeps the score.</summary>
        public (double Low, double High) Band => Values.Band(Inner.band);

        /// <summary>The next difficulty. It is the same until the next Tell.</summary>
        /// <param name="exclude">Difficulties that it must not be.</param>
        /// <param name="at">When it will be played, in Unix seconds or on the game's own clock; by default now.</param>
        /// <param name="item">The item that will be played. A campaign needs it, and gives its dial.</param>
        /// <param name="topic">The topic that the item must have.</param>
        /// <param name="band">In place of the player's own, for this trial alone.</param>
        public Difficulty Ask(
            IEnumerable exclude = null, double? at = null, object item = null, object topic = null, Ends? band = null) =>
            new Difficulty(Runtime.Outward(Inner.ask(
                Runtime.Inward(band?.Numbers), Runtime.Inward(exclude), at, Runtime.Inward(item), Runtime.Inward(topic))));

        /// <summary>Takes the outcome of a trial.</summary>
        /// <param name="score">In 0..1.</param>
        /// <param name="difficulty">What was played, if it was not what was asked for.</param>
        /// <param name="seconds">How long the answer took.</param>
        /// <param name="at">When it was played; by default the time of Ask.</param>
        /// <param name="cause">The knob that beat the player.</param>
        /// <param name="item">In a campaign; by default the one last asked for.</param>
        public void Tell(
            double score, object difficulty = null, double? seconds = null, double? at = null, string cause = null,
            object item = null) =>
            Inner.tell(score, Runtime.Inward(difficulty), seconds, at, cause, Runtime.Inward(item));

        /// <summary>Takes a pass or a failure, as a score of 1 or 0.</summary>
        public void Tell(
            bool passed, object difficulty = null, double? seconds = null, double? at = null, string cause = null,
            object item = null) =>
            Tell(passed ? 1 : 0, difficulty, seconds, at, cause, item);

        /// <summary>Their topics, the weakest first.</summary>
        public TopicScore[] Report() =>
            ((List<object>)Runtime.Outward(Inner.report())).ConvertAll(row => new TopicScore(row)).ToArray();

        /// <summary>
        /// Where this player is in the band, with a 90% interval. For items, each is a number in log-odds.
        /// </summary>
        public (Difficulty Difficulty, Difficulty Low, Difficulty High) Estimate() => Values.Estimate(Inner.estimate());
    }
}
