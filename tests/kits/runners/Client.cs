// A game that uses the HTTP client. test_clients.py says what the network does to it.
using System;
using System.Globalization;
using System.Text;
using System.Threading.Tasks;
using Evenmatch;

static class Client
{
    static async Task<string> Outcome(Task telling)
    {
        try { await telling; }
        catch (Exception error) { return error is Refusal ? "refused" : "kept"; }
        return "sent";
    }

    static async Task Play(string server, string player, string options)
    {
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

    static void Main(string[] arguments)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = new CultureInfo("de-DE");  // which writes 0,5
        Console.OutputEncoding = new UTF8Encoding(false);
        Run.Attempts = 4;
        Run.FirstWaitMs = 5;
        Play(arguments[0], arguments[1], arguments[2]).Wait();
    }
}
