// Prints the goal after each result of each case. test_generated.py describes the cases.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Evenmatch;
using Map = System.Collections.Generic.Dictionary<string, object>;

static class WinsVectors
{
    static void Main(string[] arguments)
    {
        var cases = (List<object>)Bayes.Json.Read(File.ReadAllText(arguments[0]));
        Console.WriteLine(Bayes.Json.Write(cases.Select(one => Play((Map)one))));
    }

    static List<object> Play(Map one)
    {
        var wins = Wins.Newcomer();
        var seen = new List<object>();
        foreach (double result in (List<object>)one["results"])
        {
            try { wins = Wins.AfterRound(wins, result, (double)one["aim"]); }
            catch (ArgumentException) { seen.Add("refused"); continue; }
            seen.Add(wins.Concat(Wins.Goal(wins, (double)one["rout"])).ToDictionary(pair => pair.Key, pair => (object)pair.Value));
        }
        return seen;
    }
}
