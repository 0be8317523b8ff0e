// A client for `evenmatch serve`, with no dependencies, in C# 7 for .NET Standard 2.0. MIT licence.
//
//   var run = await Run.Start("http://localhost:8000", "ada", "{\"scale\": [1000, 100]}");
//   double difficulty = run.Ask();
//   await run.Tell(0.75);
//
// Every request is safe to repeat, and is tried `Attempts` times, with longer and longer waits.
//
// In a game, a returning player needs proof, so the id of their last run is kept, in a file in `Run.Folder`.

using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Security.Cryptography;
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
        /// <summary>Our own server never asks for more. If another does, the call fails at once, and nothing is lost.</summary>
        public static int LongestWaitMs = 60000;
        /// <summary>Where players' proofs are kept. In Unity, set it to Application.persistentDataPath.</summary>
        public static string Folder = Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), ".evenmatch", "runs");
        /// <summary>The owner's token, which needs no proof. It is for your own backend, never for a shipped game.</summary>
        public static string Token;
        static readonly SemaphoreSlim Starting = new SemaphoreSlim(1);
        static readonly ConcurrentDictionary<string, string> Unsaved = new ConcurrentDictionary<string, string>();
        static readonly HttpClient Http = new HttpClient { Timeout = TimeSpan.FromSeconds(10) };

        public readonly string Id;
        /// <summary>In a game that has arms, the player's. Otherwise null.</summary>
        public string Arm { get; private set; }
        readonly string url;
        /// <summary>Those of kept trials, which no Tell is waiting for.</summary>
        public readonly ConcurrentQueue<Refusal> Refusals = new ConcurrentQueue<Refusal>();
        readonly ConcurrentQueue<Trial> unsent = new ConcurrentQueue<Trial>();
        readonly SemaphoreSlim sending = new SemaphoreSlim(1);
        string due;

        sealed class Trial
        {
            public string Fields;
            public bool Awaited = true;
            public Refusal Refusal;
        }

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
            string fields = "\"player\":" + Quoted(player) + (others.TrimEnd() == "}" ? "" : ",") + others;
            Func<string, string, Task<string>> post = (earlier, key) =>
                Call(RunsAt(server), (earlier == "" ? "{" : "{\"continue_from\":" + Quoted(earlier) + ",") + fields, key);
            string proof = ProofOf(server, Text(Field(options, "game")), player);
            bool given = Text(Field(options, "continue_from")) != null;
            string started = await (proof == null || given ? post("", Guid.NewGuid().ToString()) : StartWithProof(proof, post));
            var run = new Run(server, Text(Field(started, "id")), started);
            if (given) Keep(proof, run.Id);
            return run;
        }

        /// <summary>Go on with the run that has this id, as after a crash.</summary>
        public static async Task<Run> Resume(string server, string id)
        {
            var run = new Run(server, id, null);
            run.due = await Call(run.url, null);
            run.Arm = Text(Field(run.due, "arm"));
            Keep(ProofOf(server, Text(Field(run.due, "game")), Text(Field(run.due, "player"))), id);
            return run;
        }

        // A proof's file has the player's last run, and the key of any start whose answer has not come.
        // Starts take turns, since each is the proof for the next.
        static async Task<string> StartWithProof(string proof, Func<string, string, Task<string>> post)
        {
            await Starting.WaitAsync();
            try
            {
                string[] kept = (Unsaved.TryGetValue(proof, out string text) ? text : File.Exists(proof) ? File.ReadAllText(proof) : "").Split(' ');
                string earlier = kept[0], key = Guid.NewGuid().ToString();
                try
                {
                    if (kept.Length > 1) earlier = Text(Field(await post(earlier, kept[1]), "id"));
                }
                catch (Refusal) { }
                Keep(proof, earlier + " " + key);
                string started = await post(earlier, key);
                Keep(proof, Text(Field(started, "id")));
                return started;
            }
            finally
            {
                Starting.Release();
            }
        }

        // Null where no proof is needed.
        static string ProofOf(string server, string game, string player)
        {
            if (game == null || Token != null) return null;
            using (var hash = SHA256.Create())
            {
                byte[] name = Encoding.UTF8.GetBytes(RunsAt(server) + "\0" + game + "\0" + player);
                return Path.Combine(Folder, BitConverter.ToString(hash.ComputeHash(name)).Replace("-", ""));
            }
        }

        static void Keep(string proof, string text)
        {
            if (proof == null) return;
            try
            {
                Directory.CreateDirectory(Folder);
                File.WriteAllText(proof + ".partial", text);
                if (File.Exists(proof)) File.Replace(proof + ".partial", proof, null);
                else File.Move(proof + ".partial", proof);
                Unsaved.TryRemove(proof, out text);
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                Console.Error.WriteLine($"evenmatch: this player can return only until the game is closed: {error.Message}");
                Unsaved[proof] = text;
            }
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
        /// A Tell throws its own trial's Refusal alone. That of a kept trial is added to Refusals.
        /// </summary>
        public async Task Tell(double? score, object difficulty = null, string data = "null", double? seconds = null, string cause = null)
        {
            string played = difficulty == null ? Field(due, "difficulty") : Written(difficulty);
            string more = (seconds == null ? "" : $",\"seconds\":{Written(seconds)}") + (cause == null ? "" : $",\"cause\":{Quoted(cause)}");
            var trial = new Trial { Fields = $"\"score\":{Written(score)},\"difficulty\":{played},\"data\":{data}{more}" };
            unsent.Enqueue(trial);
            try { await Send(trial); }
            finally { trial.Awaited = false; }
            if (trial.Refusal != null) throw trial.Refusal;
        }

        /// <summary>Send the trials that are kept, in order.</summary>
        public Task Flush() => Send(unsent.LastOrDefault());

        async Task Send(Trial last)
        {
            await sending.WaitAsync();
            try
            {
                for (Trial trial; unsent.Contains(last) && unsent.TryPeek(out trial); unsent.TryDequeue(out trial))
                {
                    try { due = await Call(url + "/trials", "{\"trial\":" + Field(due, "trial") + "," + trial.Fields + "}"); }
                    catch (Refusal refusal)
                    {
                        if (trial.Awaited) trial.Refusal = refusal;
                        else Refusals.Enqueue(refusal);
                    }
                }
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
                if (Token != null) request.Headers.Add("Authorization", "Bearer " + Token);
                try
                {
                    using (request)
                    using (var response = await Http.SendAsync(request))
                    {
                        string answer = await response.Content.ReadAsStringAsync();
                        int status = (int)response.StatusCode;
                        if (response.IsSuccessStatusCode) return answer;
                        if (status < 500 && status != 408 && status != 429) throw new Refusal($"{status}: {answer}");
                        var after = response.Headers.RetryAfter;  // seconds, or a date by the server's clock
                        var asked = after?.Delta ?? after?.Date - (response.Headers.Date ?? DateTimeOffset.UtcNow);
                        waitMs = Math.Max(waitMs, asked?.TotalMilliseconds ?? 0);
                        throw new HttpRequestException($"{status}: {answer}");
                    }
                }
                catch (Exception error) when (attempt < Attempts && waitMs <= LongestWaitMs && Passing(error)) { }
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
