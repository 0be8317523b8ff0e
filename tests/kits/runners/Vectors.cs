// Plays the shared vectors. tests/kit_vectors.py describes them.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Evenmatch;

static class Vectors
{
    static Dictionary<string, object> models;
    static Runtime.Instance made;

    static object Model(object given) => Runtime.Inward(given is string name ? models[name] : given);

    static object Make(object found)
    {
        made = (Runtime.Instance)found;
        return null;
    }

    static object Answer(params object[] step)
    {
        var given = step.Skip(1).Select(one => Runtime.Inward(one)).Concat(new object[5]).ToArray();
        switch ((string)step[0] + (step[0].Equals("get") || step[0].Equals("set") ? " " + step[1] : ""))
        {
            case "controller": return Make(Runtime.Controller(given[0], given[1]));
            case "handicap": return Make(Runtime.Handicap(given[0]));
            case "load": return Make(Runtime.Load(Model(step[1]), given[1]));
            case "restore": return Make(Runtime.Restore(given[0], Model(step[2])));
            case "again": return Answer("restore", Json.Parse(Json.Write(Answer("state"))), step[1]);
            case "set band": made.band = given[1]; return null;
            case "set player_wins": made.player_wins = given[1]; return null;
            case "get band": return Runtime.Outward(made.band);
            case "get player_wins": return made.player_wins;
            case "get strength": return made.strength;
            case "get skill": return made.skill;
            case "get at_limit": return made.at_limit;
            case "ask": return Runtime.Outward(made.ask(given[0], given[1]));
            case "tell": return made.tell(given[0], given[1], given[2], given[3], given[4]);
            case "estimate": return Runtime.Outward(made.estimate());
            case "act": return Runtime.Outward(made.act(given[0], given[1], given[2]));
            case "observe": return made.observe(given[0], given[1], given[2]);
            case "reset": return made.reset(given[0]);
            case "choose": return made.choose(given[0], given[1]);
            case "finish": return made.finish(given[0]);
            default: return Runtime.Outward(made.state());
        }
    }

    static object Tried(object step)
    {
        try { return Answer(((List<object>)step).ToArray()); }
        catch (Exception error)
        {
            var refused = error.GetType() == typeof(ArgumentException);
            return new Dictionary<string, object> { [refused ? "error" : "crash"] = refused ? error.Message : error.ToString() };
        }
    }

    static void Main(string[] arguments)
    {
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        var cases = (Dictionary<string, object>)Json.Parse(File.ReadAllText(arguments[0]));
        models = (Dictionary<string, object>)cases["models"];
        var played = ((List<object>)cases["vectors"]).Select(steps => ((List<object>)steps).Select(Tried).ToList());
        File.WriteAllText("answers.json", Json.Write(played.ToList()));
    }
}
