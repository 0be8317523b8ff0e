// Uses the kit as games do, for test_unity_package.py. It takes a job's name and its files, and prints JSON.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Evenmatch;
using Evenmatch.Samples;

static class Package
{
    enum Size { Small, Medium, Large }

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");  // which writes 0,5, and has a dotless i
        string[] texts = arguments.Skip(1).Select(File.ReadAllText).ToArray();
        var jobs = new Dictionary<string, Func<object>>
        {
            ["json"] = () => Texts(texts[0]).Select(text => Tried(() => Json.Write(Json.Parse(text)))),
            ["released"] = Released,
            ["stored"] = () => new object[]
            {
                Texts(texts[0]).Select(state => Bayes.Restore(state).Level ?? Bayes.Restore(state).Ask()),
                Texts(texts[1]).Select(state => Handicap.Restore(state).Choose(new[] { 0.1, 0.5, 0.45, 0.3 })),
            },
            ["mistakes"] = () => Mistakes(texts[0]).Select(Tried),
            ["not finite"] = () => new[] { double.NaN, double.PositiveInfinity }.Select(x => NotFinite(x, texts[0], texts[1])),
            ["race"] = () => new[] { 0.8, 0.5, 0.2 }.Select(share => Wins(texts[0], share)),
        };
        Console.WriteLine(Json.Write(jobs[arguments[0]]()));
    }

    static IEnumerable<string> Texts(string json) => ((List<object>)Json.Parse(json)).Cast<string>();

    static object Tried(Func<object> call)
    {
        try { return call(); }
        catch (Exception error) when (error is ArgumentException || error is InvalidOperationException)
        {
            return new[] { error.GetType().Name, error.Message };
        }
    }

    // Each public member that release 0.4 had, with its argument names.
    static object Released()
    {
        var scale = new Bayes(low: 0.6, high: 0.8, easiest: 1000, hardest: 100, start: 500);
        scale.Tell(score: 0.75);
        scale.Tell(passed: false, difficulty: 400);
        scale = Bayes.Restore(state: scale.State());
        (double Difficulty, double Low, double High) estimate = scale.Estimate();

        var levels = new Bayes(levels: Enum.GetValues(typeof(Size)), low: 0.7, high: 0.9, start: 1);
        double first = levels.Ask();
        for (int trial = 0; trial < 12; trial++) levels.Tell(true, difficulty: 2);
        levels = Bayes.Restore(levels.State());

        var rival = new Handicap(playerWins: 0.7, scale: 300, seed: 4000000000u);
        double[] values = { -200, 10, 0, 50 }, shallow = { 0, 30, 0, 20 };
        double? unknown = rival.Skill;
        rival.Observe(values: values, move: 1, shallow: shallow);
        rival.Finish(result: 0);
        rival.PlayerWins = 0.9;
        rival = Handicap.Restore(state: rival.State());
        int[] moves = Enumerable.Range(0, 20).Select(turn => rival.Choose(values: values, shallow: shallow)).ToArray();

        return new[]
        {
            new[] { scale.Ask(), scale.Level, scale.AtLimit, estimate.Difficulty, estimate.Low, estimate.High },
            new[] { first, levels.Ask(), levels.Level, levels.AtLimit, levels.Estimate().Difficulty },
            new object[] { unknown, rival.Skill, rival.PlayerWins, rival.AtLimit, moves },
        };
    }

    // Those that only C# allows. The shared vectors have the rest.
    static Func<object>[] Mistakes(string model) => new Func<object>[]
    {
        () => PopulationPlayer.Load(model),
        () => Controller.Restore(new Handicap().State()),
        () => Bayes.Restore(new Controller("staircase").State()),
        () => new Bayes(new[] { "a", "b" }, start: 2),
        () => new Controller("staircase").Estimate(),
        () => new Controller(levels: new[] { "a", "b" }, start: "a").Ask().Number,
        () => new Controller().Ask()["speed"],
        () => Rival.Load(model).Act(new Version(), 0),
        () => Rival.Load(model.Substring(0, 100)),
        () => Rival.Load(null),
        () => Handicap.Restore(null),
    };

    // The shared vectors are JSON, which has no such numbers. Gives the calls that took x, or that changed a save.
    static object NotFinite(double x, string policy, string game)
    {
        var controller = new Controller();
        var handicap = new Handicap();
        var rival = Rival.Load(policy, playerWins: 0.5);
        var player = PopulationPlayer.Load(game);
        double[] seen = { 0, 0, 0 };
        Action[] calls =
        {
            () => new Controller(band: (0, x)), () => new Controller(scale: (0, x)), () => new Controller(levels: new[] { 0, x }),
            () => new Controller(start: x), () => new Controller("staircase", steps: new[] { x }),
            () => controller.Tell(x), () => controller.Tell(1, x),
            () => new Handicap(scale: x), () => handicap.PlayerWins = x, () => handicap.Finish(x),
            () => handicap.Choose(new[] { 0.5, x }), () => handicap.Observe(new[] { 0.5 }, 0, new[] { x }),
            () => rival.Act(new[] { 0, x, 0 }, 0), () => rival.Act(seen, x), () => rival.Reset(x),
            () => rival.Band = (0, x), () => rival.PlayerWins = x,
            () => player.Ask(new[] { x }), () => player.Ask(at: x), () => player.Tell(x), () => player.Tell(1, x),
            () => player.Tell(1, seconds: x), () => player.Tell(1, at: x),
        };
        Func<string> saves = () => controller.State() + handicap.State() + rival.State() + player.State();
        return Enumerable.Range(0, calls.Length).Where(number =>
        {
            string before = saves();
            try { calls[number](); }
            catch (ArgumentException) { return saves() != before; }
            return true;
        });
    }

    // How many of 40 races a simulated player wins. They run for the coin, but stand still for half of the time.
    static int Wins(string model, double share)
    {
        var rival = Rival.Load(model, playerWins: share, seed: 1);
        var random = new Random(1);
        return Enumerable.Range(0, 40).Count(seed =>
        {
            var race = new CoinRace(seed);
            while (!race.Over)
                race.Play(
                    rival.Act(race.Observe(CoinRace.Cpu), race.Lead).Choice,
                    random.Next(2) == 0 ? 1 : 1 + Math.Sign(race.Observe(CoinRace.Human)[0]));
            rival.Reset(finalLead: race.Lead);
            rival = Rival.Restore(rival.State(), model);
            return race.Lead < 0;
        });
    }
}
