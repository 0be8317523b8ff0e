namespace Evenmatch
{
    /// <summary>
    /// One round of your game, as the <see cref="Link"/> plays it. Many run at once, so they must share nothing.
    /// One that is IDisposable is disposed when it is replaced.
    /// </summary>
    public interface IRound
    {
        /// <summary>
        /// Plays one decision, with an action for each side. Step any physics here too, by PhysicsScene.Simulate.
        /// </summary>
        void Step(GameAction[] actions);

        /// <summary>What the side with this index sees, from its own point of view. It always has the same length.</summary>
        float[] Observe(int side);

        /// <summary>How far the first side is ahead.</summary>
        float Lead { get; }

        /// <summary>Whether the round has ended.</summary>
        bool Over { get; }
    }

    /// <summary>A round in which some choices are forbidden at times.</summary>
    public interface IMaskedRound : IRound
    {
        /// <summary>Whether each choice is allowed, branch after branch. Always null for a side that has no mask.</summary>
        bool[] Mask(int side);
    }

    /// <summary>A round that a time limit may cut short.</summary>
    public interface ITruncatedRound : IRound
    {
        /// <summary>Whether it was stopped before it was over.</summary>
        bool Truncated { get; }
    }
}
