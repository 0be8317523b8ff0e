// One visit to a game, by a player who may have been before. It prints how each step went.
using System;
using System.Threading.Tasks;
using Evenmatch;

static class Returning
{
    static async Task<string> Outcome(Task step)
    {
        try { await step; }
        catch (Exception error) { return error is Refusal ? "refused" : "kept"; }
        return "sent";
    }

    static async Task<string> Visit(string server)
    {
        var starting = Task.WhenAll(Run.Start(server, "ada", "{\"game\": \"a\"}"), Run.Start(server, "ada", "{\"game\": \"a\"}"));
        string started = await Outcome(starting);
        if (started != "sent") return started;
        var run = starting.Result[0];
        string kept = await Outcome(run.Tell(7, data: "\"tomorrow\"")), valid = await Outcome(run.Tell(1, data: "\"soon\""));
        return $"{started} {kept} {valid} {run.Refusals.Count}";
    }

    static void Main(string[] arguments)
    {
        Run.Attempts = 2;
        Run.FirstWaitMs = 5;
        Console.WriteLine(Visit(arguments[0]).Result);
    }
}
