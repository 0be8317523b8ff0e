// Games that use the service's client. test_clients.py says what the network does to each.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using System.Threading.Tasks;
using Evenmatch;

static class Client
{
    static void Main(string[] arguments)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = new CultureInfo("tr-TR");  // which writes 0,5
        Console.OutputEncoding = new UTF8Encoding(false);
        Run.FirstWaitMs = 5;
        Run.Folder = Environment.GetEnvironmentVariable("PROOFS") ?? Run.Folder;
        string game = arguments[0], server = arguments[1];
        Func<Task> play = () => game == "client" ? Trials(server, arguments[2], arguments[3])
            : game == "game" ? Knobs(server) : game == "kinds" ? Kinds(server) : Visit(server);
#if UNITY_5_3_OR_NEWER
        UnityEngine.StandIn.Await(play);
#else
        play().Wait();
#endif
    }

    static async Task<string> Outcome(Task step)
    {
        try { await step; }
        catch (Refusal) { return "refused"; }
#if UNITY_5_3_OR_NEWER
        catch (System.IO.IOException) { return "kept"; }
#else
        catch (System.Net.Http.HttpRequestException) { return "kept"; }
#endif
        return "sent";
    }

    static async Task Trials(string server, string player, string options)
    {
        Run.Attempts = 4;
        var run = await Run.Start(server, player, options);
        Console.WriteLine(await Outcome(run.Tell(1)));
        Console.WriteLine(await Outcome(run.Tell(7)));
        Console.WriteLine(await Outcome(run.Tell(double.NaN)));
        Console.WriteLine(await Outcome(run.Tell(0.25, data: "\"outage\"")));
        await Task.WhenAll(run.Tell(1), run.Tell(1), run.Tell(null));
        var resumed = await Run.Resume(server, run.Id);
        await resumed.Tell(0.5);
        Console.WriteLine(options.Contains("levels") ? resumed.Level : resumed.Ask().ToString("R", CultureInfo.InvariantCulture));
    }

    static async Task Knobs(string server)
    {
        var first = await Run.Start(server, "ada", "{\"game\": \"a\"}");
        var knobs = new Dictionary<string, object> { { "trial", 2 }, { "\"é}", "y}" } };
        await first.Tell(0, knobs, seconds: 1.5, cause: "trial");
        var run = await Run.Resume(server, first.Id);
        Console.WriteLine(first.Arm == run.Arm ? run.Arm : "two arms");
        Console.WriteLine(run.Knob("trial").ToString("R", CultureInfo.InvariantCulture));
        Console.WriteLine(run.KnobLevel("\"é}"));
        await run.Tell(1);
        await run.Flush();
    }

    static async Task Kinds(string server)
    {
        var campaign = await Run.Start(server, "ada", "{\"game\": \"campaign\"}");
        await campaign.Tell(1);
        await campaign.AskFor(item: "boss", band: (0, 0.1));
        Console.WriteLine(campaign.Item + " " + campaign.Level);
        await campaign.Tell(0);
        await campaign.Tell(1, item: 1);
        var runner = await Run.Start(server, "ada", "{\"game\": \"runner\"}");
        await runner.AskFor(every: 5);
        await runner.Tell(null, seconds: 2.5, setbacks: 1);
    }

    // One visit, by a player who may have been before. It prints how each step went.
    static async Task Visit(string server)
    {
        Run.Attempts = 2;
        var starting = Task.WhenAll(Run.Start(server, "ada", "{\"game\": \"a\"}"), Run.Start(server, "ada", "{\"game\": \"a\"}"));
        string outcomes = await Outcome(starting);
        if (outcomes == "sent")
        {
            var run = starting.Result[0];
            string kept = await Outcome(run.Tell(7, data: "\"tomorrow\"")), valid = await Outcome(run.Tell(1, data: "\"soon\""));
            outcomes += $" {kept} {valid} {run.Refusals.Count}";
        }
        Console.WriteLine(outcomes);
    }
}
