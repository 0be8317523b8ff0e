// Plays the shared vectors through the kit's public API. tests/kit_vectors.py describes them.
// A step that C#'s types rule out goes to the runtime, and must be refused there.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Evenmatch;
using Items = System.Collections.Generic.List<object>;
using Map = System.Collections.Generic.Dictionary<string, object>;

static class Vectors
{
    sealed class RuledOut : Exception { }

    static Map models;
    static Adaptive made;

    static void Main(string[] arguments)
    {
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        var cases = (Map)Json.Parse(File.ReadAllText(arguments[0]));
        models = (Map)cases["models"];
        File.WriteAllText("answers.json", Json.Write(((Items)cases["vectors"]).Select(steps => ((Items)steps).Select(Tried))));
    }

    static object Tried(object step)
    {
        object[] given = ((Items)step).Skip(1).Concat(new object[6]).ToArray();
        var verb = (string)((Items)step)[0];
        try
        {
            try { return Answer(verb == "get" || verb == "set" ? $"{verb} {given[0]}" : verb, given); }
            catch (RuledOut) { Untyped(verb, given); }
            return new Map { ["crash"] = "the public API has no way to do this" };
        }
        catch (Exception error)
        {
            var refused = error.GetType() == typeof(ArgumentException);
            return new Map { [refused ? "error" : "crash"] = refused ? error.Message : error.ToString() };
        }
    }

    static void Untyped(string verb, object[] plain)
    {
        object[] given = plain.Select(one => Runtime.Inward(one)).ToArray();
        if (verb == "controller") Runtime.Controller(given[0], given[1]);
        if (verb == "director") Runtime.Director(given[0]);
        if (verb == "handicap") Runtime.Handicap(given[0]);
        if (verb == "load") Runtime.Load(Runtime.Inward(Model(plain[0])), given[1]);
        if (verb == "opponent") Runtime.Opponent(given[0]);
        if (verb == "ask") made.Inner.ask(given[4], given[0], given[1], given[2], given[3]);
        if (verb == "tell") made.Inner.tell(given[0], given[1], given[2], given[3], given[4], given[5]);
        if (verb == "act") made.Inner.act(given[0], given[1], given[2], given[3]);
        if (verb == "choose") made.Inner.choose(given[0], given[1], given[2]);
        if (verb == "observe") made.Inner.observe(given[0], given[1], given[2], given[3]);
    }

    static object Answer(string verb, object[] given)
    {
        if (verb == "state") return Json.Parse(made.State());
        if (verb == "get at_limit") return made.AtLimit;
        if (verb == "controller") made = NewController((string)given[0], (Map)given[1]);
        else if (verb == "director") made = NewDirector((Map)given[0]);
        else if (verb == "handicap") made = NewHandicap((Map)given[0]);
        else if (verb == "load") made = Load(Model(given[0]), (Map)given[1]);
        else if (verb == "opponent") made = NewOpponent((Map)given[0]);
        else if (verb == "restore") made = Restore(Json.Write(given[0]), Model(given[1]));
        else if (verb == "again") made = Restore(made.State(), Model(given[0]));
        else if (made is Controller controller) return Answer(controller, verb, given);
        else if (made is Director director) return Answer(director, verb, given);
        else if (made is Handicap handicap) return Answer(handicap, verb, given);
        else if (made is Rival rival) return Answer(rival, verb, given);
        else return Answer((PopulationPlayer)made, verb, given);
        return null;
    }

    static object Answer(Controller controller, string verb, object[] given)
    {
        if (verb == "ask") return controller.Ask(Pair(given[4])).Value;
        if (verb == "estimate") return Listed(controller.Estimate());
        if (verb == "get band") return new[] { controller.Band.Low, controller.Band.High };
        if (given[0] is bool passed) controller.Tell(passed, given[1]);
        else controller.Tell(Number(given[0]), given[1]);
        return null;
    }

    static object Answer(PopulationPlayer player, string verb, object[] given)
    {
        if (verb == "ask")
            return player.Ask(As<System.Collections.IEnumerable>(given[0]), As<double?>(given[1]), given[2], given[3], Pair(given[4])).Value;
        if (verb == "report") return player.Report().Select(row => new Map
        {
            ["topic"] = row.Topic, ["expected_score"] = row.ExpectedScore, ["interval"] = new[] { row.Interval.Low, row.Interval.High },
            ["trials"] = row.Trials, ["standing"] = row.Standing,
        });
        if (verb == "estimate") return Listed(player.Estimate());
        if (verb == "get band") return new[] { player.Band.Low, player.Band.High };
        if (given[0] is bool passed) player.Tell(passed);
        else player.Tell(Number(given[0]), given[1], As<double?>(given[2]), As<double?>(given[3]), As<string>(given[4]), given[5]);
        return null;
    }

    static object Answer(Director director, string verb, object[] given)
    {
        if (verb == "ask") return director.Ask();
        if (verb == "get every") return director.Every;
        if (verb == "get speed") return director.Speed;
        if (verb == "set every") director.Every = Number(given[1]);
        else if (verb == "set speed") director.Speed = Number(given[1]);
        else if (given[1] is bool setback) director.Tell(Number(given[0]), setback);
        else director.Tell(Number(given[0]), (int)(Whole(given[1]) ?? 0), As<double?>(given[2]));
        return null;
    }

    static Adaptive NewDirector(Map options)
    {
        object[] given = Options(options, "every scale log start speed");
        return new Director(As<double?>(given[0]), Pair(given[1]), As<bool?>(given[2]), As<double?>(given[3]), As<double?>(given[4]));
    }

    static object Answer(Rival rival, string verb, object[] given)
    {
        if (verb == "act") return rival.Act(given[0], As<double?>(given[1]), given[2], (int)(Whole(given[3]) ?? 0)).Value;
        if (verb == "get band") return new[] { rival.Band.Low, rival.Band.High };
        if (verb == "get player_wins") return rival.PlayerWins;
        if (verb == "get strength") return rival.Strength;
        if (verb == "set band") rival.Band = (Pair(given[1]).Value.Numbers[0], Pair(given[1]).Value.Numbers[1]);
        else if (verb == "set player_wins") rival.PlayerWins = As<double?>(given[1]);
        else if (verb == "observe") rival.Observe(given[0], (int)Number(given[1]), given[2]);
        else rival.Reset(As<double?>(given[0]), As<bool?>(given[1]));
        return null;
    }

    // A move is an index here, and messages name moves. So a refusal is repeated on the runtime, with their names.
    static object Answer(Handicap handicap, string verb, object[] given)
    {
        if (verb == "get skill") return handicap.Skill;
        if (verb == "set player_wins") handicap.PlayerWins = Number(given[1]);
        else if (verb == "finish") handicap.Finish(Number(given[0]));
        else
        {
            List<string> moves = As<Map>(given[0]).Keys.ToList();
            Func<object, double[]> values = look => look == null ? null : Options((Map)look, moves).Select(Number).ToArray();
            try
            {
                if (verb == "choose") return moves[handicap.Choose(values(given[0]), values(given[1]), values(given[2]))];
                handicap.Observe(values(given[0]), moves.IndexOf((string)given[1]), values(given[2]), values(given[3]));
            }
            catch (ArgumentException) { throw new RuledOut(); }
        }
        return null;
    }

    static Adaptive NewController(string name, Map options)
    {
        object[] given = Options(options, "band scale levels log start steps up down initial_rule seed");
        double[] steps = given[5] == null ? null : (given[5] as Items ?? new Items { given[5] }).Select(Number).ToArray();
        return new Controller(
            name, Pair(given[0]), Pair(given[1]), As<System.Collections.IEnumerable>(given[2]), As<bool?>(given[3]), given[4],
            steps, (int?)Whole(given[6]), (int?)Whole(given[7]), As<bool?>(given[8]), Whole(given[9]));
    }

    static Adaptive NewHandicap(Map options)
    {
        object[] given = Options(options, "player_wins scale seed");
        return new Handicap(As<double?>(given[0]) ?? 0.5, As<double?>(given[1]), (uint?)Whole(given[2]));
    }

    static Adaptive NewOpponent(Map options)
    {
        object[] given = Options(options, "actions seed rout");
        Func<object, float[]> numbers = list => ((Items)list).Select(one => (float)Number(one)).ToArray();
        Side actions = given[0] is Map ends ? new Side("", numbers(ends["low"]), numbers(ends["high"]))
            : new Side("", numbers(given[0] as Items ?? new Items { given[0] }).Select(size => (int)size).ToArray());
        return Rival.Opponent(shown => shown, actions, 0.5, Whole(given[1]), As<double?>(given[2]));
    }

    static Adaptive Load(object model, Map options)
    {
        if (model is Map fields && fields.ContainsKey("audience"))
            return Director.Load(Json.Write(model), As<double?>(Options(options, "every")[0]));
        object[] given = Options(options, IsAGame(model) ? "band seed player" : "band seed player_wins rout");
        return IsAGame(model)
            ? (Adaptive)PopulationPlayer.Load(Json.Write(model), Pair(given[0]), Whole(given[1]), As<string>(given[2]))
            : Rival.Load(Json.Write(model), As<double?>(given[2]), Pair(given[0]), Whole(given[1]), As<double?>(given[3]));
    }

    static Adaptive Restore(string state, object model) =>
        "script".Equals(model) ? Rival.RestoreOpponent(state, shown => shown)
        : IsAGame(model) ? PopulationPlayer.Restore(state, Json.Write(model))
        : model != null ? Rival.Restore(state, Json.Write(model))
        : state.Contains("\"motion\"") || state.Contains("\"chances\"") ? Director.Restore(state)
        : state.Contains("\"record\"") ? Handicap.Restore(state)
        : (Adaptive)Controller.Restore(state);

    static object Model(object given) => given is string name && name != "script" ? models[name] : given;

    static bool IsAGame(object model) => model is Map fields && fields.ContainsKey("population");

    static object[] Options(Map options, string names) => Options(options, names.Split(' '));

    static object[] Options(Map options, IEnumerable<string> names) => options.Keys.Except(names).Any()
        ? throw new RuledOut()
        : names.Select(name => options.TryGetValue(name, out object value) ? value : null).ToArray();

    static object Listed((Difficulty, Difficulty, Difficulty) found) => new[] { found.Item1.Value, found.Item2.Value, found.Item3.Value };

    static T As<T>(object value) => value == null || value is T ? (T)value : throw new RuledOut();

    static double Number(object value) => As<double?>(value) ?? throw new RuledOut();

    static long? Whole(object value) => value == null || Number(value) % 1 == 0 ? (long?)As<double?>(value) : throw new RuledOut();

    static Ends? Pair(object value)
    {
        if (value == null) return null;
        if (As<Items>(value).Count != 2) throw new RuledOut();
        return (Number(((Items)value)[0]), Number(((Items)value)[1]));
    }
}
