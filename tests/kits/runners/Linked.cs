// A game for the link that shows what it was given. With an argument, its observation shrinks at the first step.
using System;
using System.Globalization;
using System.Linq;
using Evenmatch;

sealed class Echo : IMaskedRound, ITruncatedRound, IDisposable
{
    static bool faulty;
    static int disposed;
    float[] seen;

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");  // which writes 0,5
        faulty = arguments.Length > 0;
        Side[] sides = { new Side("é", 3, 2), new Side("wheel", new[] { -0.5f }, new[] { 2f }) };
        Action serve = () => Console.WriteLine(Link.Serve(seed => new Echo { seen = new float[] { seed, 0, 0 } }, sides, 0.05, "echo"));
#if UNITY_5_3_OR_NEWER
        UnityEngine.StandIn.Await(async () =>
        {
            serve();
            while (UnityEngine.Time.timeScale == 0) await System.Threading.Tasks.Task.Yield();
        });
#else
        serve();
#endif
    }

    public void Step(GameAction[] actions)
    {
        seen = actions[0].Choices.Select(choice => (float)choice).Concat(actions[1].Values).Skip(faulty ? 1 : 0).ToArray();
        Lead++;
    }

    public float[] Observe(int side) => side == 0 ? seen : new float[] { disposed };
    public bool[] Mask(int side) => side == 0 ? new[] { true, Lead > 0, false, true, true } : null;
    public float Lead { get; private set; }
    public bool Over => Lead == 2;
    public bool Truncated => seen.Last() == 2;
    public void Dispose() => disposed++;
}
