using System;

namespace Evenmatch.Samples
{
    /// <summary>
    /// The rules: two runners in a lane from -1 to 1 race for one coin after another, for 15 seconds. An action is 0 for
    /// left, 1 to stand, or 2 for right. They need nothing of Unity, so training and play share them.
    /// </summary>
    public sealed class CoinRace : IRound
    {
        public const int Cpu = 0, Human = 1;
        public const float DecisionSeconds = 0.1f;
        const int Decisions = 150;
        const float Stride = 0.1f, Reach = 0.06f;

        public readonly float[] Runners = { -0.5f, 0.5f };
        public readonly int[] Points = { 0, 0 };
        public float Coin;
        readonly Random random;
        int decisions;

        public CoinRace(int seed)
        {
            random = new Random(seed);
            DropCoin();
        }

        public float Lead => Points[Cpu] - Points[Human];

        public bool Over => decisions >= Decisions;

        public float[] Observe(int side) => new[] { Coin - Runners[side], Coin - Runners[1 - side], Runners[side] };

        public void Step(GameAction[] actions) => Play(actions[Cpu].Choice, actions[Human].Choice);

        public void Play(params int[] actions)
        {
            bool taken = false;
            for (int side = Cpu; side <= Human; side++)
            {
                Runners[side] = Math.Max(-1, Math.Min(Runners[side] + Stride * (actions[side] - 1), 1));
                if (Math.Abs(Runners[side] - Coin) > Reach) continue;
                Points[side]++;
                taken = true;
            }
            if (taken) DropCoin();
            decisions++;
        }

        void DropCoin() => Coin = (float)(2 * random.NextDouble() - 1);
    }
}
