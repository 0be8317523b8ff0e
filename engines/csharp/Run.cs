// A client for `evenmatch serve`, with no dependencies, in C# 7 for .NET Standard 2.0. MIT licence.
//
//   var run = await Run.Start("http://localhost:8000", "ada", "{\"scale\": [1000, 100]}");
//   double difficulty = run.Ask();
//   await run.Tell(0.75);
//
// Every request is safe to repeat, and is tried `Attempts` times, with longer and longer waits.

using System;
using System.Collections.Concurrent;
using System.Globalization;
using System.IO;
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
        readonly string url;
        readonly ConcurrentQueue<string> unsent = new ConcurrentQueue<string>();
        readonly SemaphoreSlim sending = new SemaphoreSlim(1);
        string due;

        Run(string server, string id, string due)
        {
            Id = id;
            url = RunsAt(server) + "/" + Uri.EscapeDataString(id);
            this.due = due;
        }

        /// <summary>Options are a JSON object with any further fields of POST /v1/runs.</summary>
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
            return run;
        }

        /// <summary>The latest difficulty that the server gave. For levels that are names, read Level.</summary>
        public double Ask() => double.Parse(Field(due, "difficulty"), CultureInfo.InvariantCulture);

        public string Level => Text(Field(due, "difficulty"));

        /// <summary>Null, or "easiest" or "hardest" if the player is stuck there.</summary>
        public string AtLimit => Text(Field(due, "at_limit"));

        /// <summary>
        /// Report one trial. A null score voids it. The difficulty is a number or a level's name, and data is JSON.
        /// Tell each trial once: if the server cannot be reached, this throws, but the trial is kept, and goes with
        /// the next Tell or Flush. Only a trial that gets a Refusal is dropped.
        /// </summary>
        public Task Tell(double? score, object difficulty = null, string data = "null")
        {
            string played = difficulty == null ? Field(due, "difficulty") : Written(difficulty);
            unsent.Enqueue($"\"score\":{Written(score)},\"difficulty\":{played},\"data\":{data}");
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

        // Unity has no JSON library for this. The fields that we read all come before any nested object.
        static string Field(string json, string name) =>
            Regex.Match(json, "[{,]\\s*\"" + name + @"""\s*:\s*(""(?:[^""\\]|\\.)*""|[^,}\s]*)").Groups[1].Value;

        static string Text(string json) =>
            json == "" || json == "null" ? null : json[0] == '"' ? Regex.Unescape(json.Substring(1, json.Length - 2)) : json;

        static string Quoted(string text) => '"' + Regex.Replace(text, @"[^ -~]|[""\\]", c => $"\\u{(int)c.Value[0]:x4}") + '"';

        static string Written(object value) =>
            value == null ? "null"
            : value is string || value is Enum ? Quoted(value.ToString())
            : Convert.ToDouble(value, CultureInfo.InvariantCulture).ToString("G17", CultureInfo.InvariantCulture);
    }
}
