// A game of knobs that uses the HTTP client.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using System.Threading.Tasks;
using Evenmatch;

static class Game
{
    static async Task Play(string server)
    {
        var first = await Run.Start(server, "ada", "{\"game\": \"a\"}");
        var knobs = new Dictionary<string, object> { { "trial", 2 }, { "\"é}", "y}" } };
        await first.Tell(0, knobs, seconds: 1.5, cause: "trial");
        var run = await Run.Resume(server, first.Id);
        Console.WriteLine(first.Arm == run.Arm ? run.Arm : "two arms");
        Console.WriteLine(run.Knob("trial").ToString("R", CultureInfo.InvariantCulture));
        Console.WriteLine(run.KnobLevel("\"é}"));
        await run.Tell(1);
    }

    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        Play(arguments[0]).Wait();
    }
}
