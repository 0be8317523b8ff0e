// Plays each case in the file given, and prints what the controller did. test_ports.py describes both.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Evenmatch;
using Map = System.Collections.Generic.Dictionary<string, object>;

static class Vectors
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

    static List<object> Listed(Map map, string key, List<object> usual = null) => map.ContainsKey(key) ? (List<object>)map[key] : usual;

    static double? Given(List<object> levels, object value) => value == null ? null : (double?)(levels?.IndexOf(value) ?? (double)value);

    static Bayes New(Map options)
    {
        List<object> band = Listed(options, "band", new List<object> { 0.7, 0.9 }), levels = Listed(options, "levels");
        List<object> scale = Listed(options, "scale", new List<object> { 0.0, 1.0 });
        double? start = Given(levels, options.ContainsKey("start") ? options["start"] : null);
        if (levels != null) return new Bayes(levels, (double)band[0], (double)band[1], (int?)start);
        return new Bayes((double)band[0], (double)band[1], (double)scale[0], (double)scale[1], start);
    }

    static object Look(Bayes controller, List<object> levels)
    {
        var (difficulty, low, high) = controller.Estimate();
        var estimate = new[] { difficulty, low, high }.Select(value => levels?[(int)value] ?? value);
        return new[] { controller.Level ?? controller.Ask(), controller.AtLimit }.Concat(estimate).ToList();
    }

    static object Play(Map one)
    {
        Bayes controller = one.ContainsKey("options") ? New((Map)one["options"]) : Bayes.Restore((string)one["state"]);
        List<object> levels = Listed((Map)Bayes.Json.Read(controller.State()), "levels");
        var seen = new List<object> { Look(controller, levels) };
        foreach (List<object> trial in Listed(one, "trials"))
        {
            seen.Add(Refusing(() =>
            {
                if (trial[0] is bool) controller.Tell((bool)trial[0], Given(levels, trial[1]));
                else controller.Tell((double)trial[0], Given(levels, trial[1]));
                return Look(controller, levels);
            }));
            if (seen.Count % 7 == 0) controller = Bayes.Restore(controller.State());
        }
        return new Map { ["seen"] = seen, ["state"] = Bayes.Json.Read(controller.State()) };
    }
}
