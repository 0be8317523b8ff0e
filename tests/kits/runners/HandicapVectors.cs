// Makes each case's calls, and prints what the handicap did. test_handicap_ports.py describes both.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Evenmatch;
using Map = System.Collections.Generic.Dictionary<string, object>;

static class HandicapVectors
{
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");  // which writes 0,5
        var cases = (List<object>)Bayes.Json.Read(File.ReadAllText(arguments[0]));
        Console.WriteLine(Bayes.Json.Write(cases.Select(one => Refusing(() => Play((Map)one)))));
    }

    static object Refusing(Func<object> call)
    {
        try { return call(); }
        catch (ArgumentException) { return "refused"; }
    }

    static double[] Numbers(object list) => ((List<object>)list)?.Cast<double>().ToArray();

    static Handicap New(Map given) => new Handicap((double)given["player_wins"], (double?)given["scale"], (uint)(double)given["seed"]);

    static object Play(Map one)
    {
        Handicap rival = one.ContainsKey("options") ? New((Map)one["options"]) : Handicap.Restore((string)one["state"]);
        var seen = ((List<object>)one["calls"]).Cast<List<object>>().Select((call, i) => Refusing(() =>
        {
            if (i % 7 == 6) rival = Handicap.Restore(rival.State());
            object move = null;
            if ("choose".Equals(call[0])) move = rival.Choose(Numbers(call[1]), Numbers(call[2]));
            else if ("observe".Equals(call[0])) rival.Observe(Numbers(call[1]), (int)(double)call[3], Numbers(call[2]));
            else if ("finish".Equals(call[0])) rival.Finish((double)call[3]);
            else rival.PlayerWins = (double)call[3];
            return new[] { move, rival.Skill, rival.AtLimit };
        })).ToList();
        return new Map { ["seen"] = seen, ["state"] = Bayes.Json.Read(rival.State()) };
    }
}
