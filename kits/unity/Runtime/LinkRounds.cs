#if !UNITY_WEBGL
using System;
using System.Collections.Generic;
using System.Linq;

namespace Evenmatch
{
    /// <summary>
    /// The rounds that one copy of a game plays for the trainer. The manual's page on the link describes the rows.
    /// </summary>
    internal sealed class LinkRounds
    {
        const int Step = -1;  // In place of a seed.
        const int Playing = 0, Over = 1, Truncated = 2;

        readonly Func<int, IRound> start;
        readonly Side[] sides;
        readonly int[] observations;
        readonly bool[] masked;
        readonly Dictionary<int, IRound> rounds = new Dictionary<int, IRound>();
        readonly List<float> reply = new List<float>();

        /// <summary>A first round shows how much each side observes, and whether it has a mask.</summary>
        public LinkRounds(Func<int, IRound> start, Side[] sides)
        {
            this.start = start;
            this.sides = sides;
            IRound first = Restart(0, 0);
            observations = sides.Select((side, index) => first.Observe(index)?.Length ?? 0).ToArray();
            masked = sides.Select((side, index) => (first as IMaskedRound)?.Mask(index) != null).ToArray();
        }

        public object Described() => sides.Select((side, index) => new Dictionary<string, object>
        {
            ["name"] = side.Name,
            ["observations"] = observations[index],
            ["actions"] = side.Actions,
            ["masked"] = masked[index],
        });

        public float[] Answer(float[] request)
        {
            reply.Clear();
            for (int row = 0, width = 2 + sides.Sum(side => side.Width); row < request.Length; row += width)
            {
                int number = (int)request[row], seed = (int)request[row + 1];
                if (seed == Step) rounds[number].Step(ActionsAt(request, row + 2));
                else Restart(number, seed);
                Report(rounds[number]);
            }
            return reply.ToArray();
        }

        IRound Restart(int number, int seed)
        {
            if (rounds.TryGetValue(number, out IRound old)) (old as IDisposable)?.Dispose();
            return rounds[number] = start(seed) ?? throw new InvalidOperationException("start must give a new round, not null");
        }

        GameAction[] ActionsAt(float[] request, int at)
        {
            var actions = new GameAction[sides.Length];
            for (int side = 0; side < sides.Length; at += sides[side++].Width)
            {
                var values = new float[sides[side].Width];
                Array.Copy(request, at, values, 0, values.Length);
                actions[side] = new GameAction(values);
            }
            return actions;
        }

        void Report(IRound round)
        {
            reply.Add(round.Over ? Over : round is ITruncatedRound timed && timed.Truncated ? Truncated : Playing);
            reply.Add(round.Lead);
            for (int side = 0; side < sides.Length; side++)
            {
                reply.AddRange(OfLength(round.Observe(side), observations[side], "Observe", side));
                if (!masked[side]) continue;
                foreach (bool allowed in OfLength(((IMaskedRound)round).Mask(side), sides[side].Choices, "Mask", side))
                    reply.Add(allowed ? 1 : 0);
            }
        }

        T[] OfLength<T>(T[] values, int length, string call, int side) => values?.Length == length
            ? values
            : throw new InvalidOperationException(
                $"{call} must always give {length} values for {sides[side].Name}, not {values?.Length ?? 0}");
    }
}
#endif
