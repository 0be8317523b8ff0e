// A client for `evenmatch serve`, with no dependencies, in C# 7 for .NET Standard 2.0. MIT licence.
//
//   var run = await Run.Start("http://localhost:8000", "ada", "{\"scale\": [1000, 100]}");
//   double difficulty = run.Ask();
//   await run.Tell(0.75);
//
// Every request is safe to repeat, and is tried `Attempts` times, with longer and longer waits.

using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace Evenmatch
{
    /// <summary>The server refused the request, so repeating it is of no use.</summary>
    public sealed class Refusal : Exception
    {
        public Refusal(string message) : base(message) { }
    }

    public sealed class Run
    {
        public static int Attempts = 6, FirstWaitMs = 250;
        static readonly HttpClient Http = new HttpClient { Timeout = TimeSpan.FromSeconds(10) };

        public readonly string Id;
        /// <summary>In a game that has arms, the player's. Otherwise null.</summary>
        public string Arm { get; private set; }
        readonly string url;
        readonly ConcurrentQueue<string> unsent = new ConcurrentQueue<string>();
        readonly SemaphoreSlim sending = new SemaphoreSlim(1);
        string due;

        Run(string server, string id, string due)
        {
            Id = id;
            url = RunsAt(server) + "/" + Uri.EscapeDataString(id);
            this.due = due;
            Arm = Text(Field(due ?? "", "arm"));
        }

        /// <summary>Options are a JSON object with any further fields of POST /v1/runs, such as game.</summary>
        public static async Task<Run> Start(string server, string player, string options = "{}")
        {
            string others = Regex.Replace(options, @"^\s*\{\s*", "");
            string body = "{\"player\":" + Quoted(player) + (others.TrimEnd() == "}" ? "" : ",") + others;
            string started = await Call(RunsAt(server), body, Guid.NewGuid().ToString());
            return new Run(server, Text(Field(started, "id")), started);
        }

        /// <summary>Go on with the run that has this id, as after a crash.</summary>
        public static async Task<Run> Resume(string server, string id)
        {
            var run = new Run(server, id, null);
            run.due = await Call(run.url, null);
            run.Arm = Text(Field(run.due, "arm"));
            return run;
        }

        /// <summary>The latest difficulty that the server gave. For names and items, read Level.</summary>
        public double Ask() => double.Parse(Field(due, "difficulty"), CultureInfo.InvariantCulture);

        public string Level => Text(Field(due, "difficulty"));

        /// <summary>In a game of knobs, the value of one. For a knob whose levels are names, read KnobLevel.</summary>
        public double Knob(string name) => double.Parse(KnobLevel(name), CultureInfo.InvariantCulture);

        public string KnobLevel(string name) =>
            Text(Field(Field(due, "difficulty"), name)) ?? throw new ArgumentException($"there is no knob {name}");

        /// <summary>Null, or "easiest" or "hardest" if the player is stuck there.</summary>
        public string AtLimit => Text(Field(due, "at_limit"));

        /// <summary>
        /// Report one trial. A null score voids it. The difficulty is a number, a name or a dictionary of knobs, and
        /// data is JSON. Seconds is how long the answer took, and cause the knob that beat the player.
        /// Tell each trial once: if the server cannot be reached, this throws, but the trial is kept, and goes with
        /// the next Tell or Flush. Only a trial that gets a Refusal is dropped.
        /// </summary>
        public Task Tell(double? score, object difficulty = null, string data = "null", double? seconds = null, string cause = null)
        {
            string played = difficulty == null ? Field(due, "difficulty") : Written(difficulty);
            string more = (seconds == null ? "" : $",\"seconds\":{Written(seconds)}") + (cause == null ? "" : $",\"cause\":{Quoted(cause)}");
            unsent.Enqueue($"\"score\":{Written(score)},\"difficulty\":{played},\"data\":{data}{more}");
            return Flush();
        }

        /// <summary>Send the trials that are kept, in order.</summary>
        public async Task Flush()
        {
            await sending.WaitAsync();
            try
            {
                for (; unsent.TryPeek(out string trial); unsent.TryDequeue(out trial))
                    due = await Call(url + "/trials", "{\"trial\":" + Field(due, "trial") + "," + trial + "}");
            }
            catch (Refusal)
            {
                unsent.TryDequeue(out string refused);
                throw;
            }
            finally
            {
                sending.Release();
            }
        }

        static async Task<string> Call(string url, string body, string key = null)
        {
            for (int attempt = 1; ; attempt++)
            {
                double waitMs = FirstWaitMs * Math.Pow(2, attempt - 1) * (0.5 + new Random().NextDouble());
                var request = new HttpRequestMessage(body == null ? HttpMethod.Get : HttpMethod.Post, url);
                if (body != null) request.Content = new StringContent(body, Encoding.UTF8, "application/json");
                if (key != null) request.Headers.Add("Idempotency-Key", key);
                try
                {
                    using (request)
                    using (var response = await Http.SendAsync(request))
                    {
                        string answer = await response.Content.ReadAsStringAsync();
                        int status = (int)response.StatusCode;
                        if (response.IsSuccessStatusCode) return answer;
                        if (status < 500 && status != 408 && status != 429) throw new Refusal($"{status}: {answer}");
                        waitMs = Math.Max(waitMs, response.Headers.RetryAfter?.Delta?.TotalMilliseconds ?? 0);
                        throw new HttpRequestException($"{status}: {answer}");
                    }
                }
                catch (Exception error) when (attempt < Attempts && Passing(error)) { }
                await Task.Delay((int)waitMs);
            }
        }

        static bool Passing(Exception error) =>
            error is HttpRequestException || error is OperationCanceledException || error is IOException || error is WebException;

        static string RunsAt(string server) => server.TrimEnd('/') + "/v1/runs";

        // Unity has no JSON library for this. The fields that we read are plain values or flat objects, before any list.
        const string AText = @"""(?:[^""\\]|\\.)*""";
        static readonly Regex Fields = new Regex(
            @"\G\s*[{,]\s*(" + AText + @")\s*:\s*(" + AText + @"|\{(?:" + AText + @"|[^""}])*\}|[^,{}\[\s]+)");

        static string Field(string json, string name) =>
            Fields.Matches(json).Cast<Match>().FirstOrDefault(field => Text(field.Groups[1].Value) == name)?.Groups[2].Value ?? "";

        static string Text(string json) =>
            json == "" || json == "null" ? null : json[0] == '"' ? Regex.Unescape(json.Substring(1, json.Length - 2)) : json;

        static string Quoted(string text) => '"' + Regex.Replace(text, @"[^ -~]|[""\\]", c => $"\\u{(int)c.Value[0]:x4}") + '"';

        static string Written(object value) =>
            value == null ? "null"
            : value is string || value is Enum ? Quoted(value.ToString())
            : value is IDictionary knobs ? "{" + string.Join(",", knobs.Keys.Cast<object>().Select(name => Quoted(name.ToString()) + ":" + Written(knobs[name]))) + "}"
            : Convert.ToDouble(value, CultureInfo.InvariantCulture).ToString("G17", CultureInfo.InvariantCulture);
    }
}
