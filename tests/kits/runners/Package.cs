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
