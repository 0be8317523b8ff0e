using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.Threading.Tasks;
using Map = System.Collections.Generic.Dictionary<string, object>;

namespace Evenmatch
{
    /// <summary>The server refused the request, so repeating it is of no use.</summary>
    public sealed class Refusal : Exception
    {
        /// <summary>The message has the server's status and answer.</summary>
        public Refusal(string message) : base(message) { }
    }

    /// <summary>
    /// One player's trials on <c>evenmatch serve</c>. Every request is safe to repeat, and is tried several times. If the
    /// server stays away, a call throws IOException in Unity, and HttpRequestException elsewhere.
    /// In Unity, call it from the main thread, and await its tasks: blocking on one stops the frames that it needs.
    /// </summary>
    /// <example><code>
    /// var run = await Run.Start("http://localhost:8000", "ada", "{\"scale\": [1000, 100]}");
    /// double difficulty = run.Ask();
    /// await run.Tell(0.75);
    /// </code></example>
    public sealed class Run
    {
        /// <summary>How often a request is tried.</summary>
        public static int Attempts = 6;
        /// <summary>About how long the first wait between tries is. Each later one is twice as long.</summary>
        public static int FirstWaitMs = 250;
        /// <summary>
        /// Our own server never asks for more. If another does, the call fails at once, and nothing is lost.
        /// </summary>
        public static int LongestWaitMs = 60000;
        /// <summary>
        /// Where returning players' proofs are kept: ~/.evenmatch/runs, or in Unity null, for PlayerPrefs.
        /// </summary>
        public static string Folder = Transport.Folder;
        /// <summary>The owner's token, which needs no proof. It is for your own backend, never for a shipped game.</summary>
        public static string Token;

        /// <summary>What <see cref="Resume"/> takes.</summary>
        public readonly string Id;
        /// <summary>Those of kept trials, which no Tell is waiting for.</summary>
        public readonly ConcurrentQueue<Refusal> Refusals = new ConcurrentQueue<Refusal>();

        readonly string url;
        readonly Queue<string> unsent = new Queue<string>();
        readonly Turns sending = new Turns();
        Map due;

        Run(string server, string id, Map due)
        {
            Id = id;
            url = UrlOf(server, id);
            this.due = due;
            Arm = Text(due, "arm");
        }

        /// <summary>
        /// Begins a run. The options are a JSON object with any further fields of POST /v1/runs, such as game.
        /// </summary>
        public static async Task<Run> Start(string server, string player, string options = "{}")
        {
            var fields = Json.Parse(options) as Map ?? throw new ArgumentException("the options must be a JSON object");
            fields["player"] = player;
            Func<string, string, Task<Run>> post = async (earlier, key) =>
            {
                Map body = earlier == "" ? fields : new Map(fields) { ["continue_from"] = earlier };
                Map started = await Call(RunsAt(server), Json.Write(body), key);
                return new Run(server, Text(started, "id"), started);
            };
            Proof proof = ProofOf(server, fields);
            if (proof != null && Text(fields, "continue_from") == null) return await proof.Start(post);
            Run run = await post("", Guid.NewGuid().ToString());
            proof?.Keep(run.Id);
            return run;
        }

        /// <summary>Goes on with the run that has this id, as after a crash.</summary>
        public static async Task<Run> Resume(string server, string id)
        {
            Map found = await Call(UrlOf(server, id), null);
            ProofOf(server, found)?.Keep(id);
            return new Run(server, id, found);
        }

        /// <summary>In a game that has arms, the player's. Otherwise null.</summary>
        public string Arm { get; }

        /// <summary>The latest difficulty that the server gave. For names and items, read <see cref="Level"/>.</summary>
        public double Ask() => double.Parse(Level, CultureInfo.InvariantCulture);

        /// <summary>The latest level or item that the server gave.</summary>
        public string Level => Text(due, "difficulty");

        /// <summary>
        /// In a game of knobs, the value of one. For a knob whose levels are names, read <see cref="KnobLevel"/>.
        /// </summary>
        public double Knob(string name) => double.Parse(KnobLevel(name), CultureInfo.InvariantCulture);

        /// <summary>In a game of knobs, the level of one.</summary>
        public string KnobLevel(string name) =>
            Text(due["difficulty"] as Map, name) ?? throw new ArgumentException($"there is no knob {name}");

        /// <summary>In a campaign, the item that the difficulty is within. Otherwise null.</summary>
        public string Item => Text(due, "item");

        /// <summary>Has the trial that is due chosen again, for <see cref="Ask"/> or <see cref="Level"/> to give.</summary>
        /// <param name="item">The item that will be played.</param>
        /// <param name="topic">The topic that the item must have.</param>
        /// <param name="band">For this trial alone.</param>
        /// <param name="every">In a director's game: the seconds between setbacks from now on.</param>
        public Task AskFor(object item = null, object topic = null, Ends? band = null, double? every = null) => sending.Take(async () =>
        {
            await Send(null);
            var wish = new Map { ["trial"] = due["trial"], ["item"] = item, ["topic"] = topic, ["band"] = band?.Numbers, ["every"] = every };
            return due = await Call(url + "/ask", Json.Write(wish));
        });

        /// <summary>Null, or "easiest" or "hardest" if the player is stuck there.</summary>
        public string AtLimit => Text(due, "at_limit");

        /// <summary>
        /// Reports one trial. Tell each once: if the server cannot be reached, this throws, but the trial is kept, and goes
        /// with the next Tell or Flush. Only a trial that gets a Refusal is dropped. A Tell throws its own trial's Refusal
        /// alone, and that of a kept trial is added to <see cref="Refusals"/>.
        /// </summary>
        /// <param name="score">In 0..1. Null voids the trial.</param>
        /// <param name="difficulty">
        /// What was played, if not what was asked for: a number, a name or a dictionary of knobs.
        /// </param>
        /// <param name="data">Any JSON, to store with the trial.</param>
        /// <param name="seconds">How long the answer took.</param>
        /// <param name="cause">The knob that beat the player.</param>
        /// <param name="item">In a campaign: as played, if that was not the one that was due.</param>
        /// <param name="setbacks">In a director's game, with a null score: the deaths or hits in these seconds.</param>
        public async Task Tell(
            double? score, object difficulty = null, string data = "null", double? seconds = null, string cause = null,
            object item = null, int? setbacks = null)
        {
            string trial;
            if (item == null) due.TryGetValue("item", out item); // Item would turn a number into text.
            try
            {
                trial = $"\"score\":{Json.Write(score)},\"difficulty\":{Json.Write(difficulty ?? due["difficulty"])},"
                    + $"\"item\":{Json.Write(item)},\"setbacks\":{Json.Write(setbacks)},"
                    + $"\"seconds\":{Json.Write(seconds)},\"cause\":{Json.Write(cause)},\"data\":{data ?? "null"}";
            }
            catch (ArgumentException error) { throw new Refusal(error.Message); }
            Refusal refusal = await sending.Take(() => Send(trial));
            if (refusal != null) throw refusal;
        }

        /// <summary>Sends the trials that are kept, in order.</summary>
        public Task Flush() => sending.Take(() => Send(null));

        // Sends the kept trials and then the new one, if any, and gives the new one's refusal.
        async Task<Refusal> Send(string trial)
        {
            if (trial != null) unsent.Enqueue(trial);
            Refusal its = null;
            for (; unsent.Count > 0; unsent.Dequeue())
            {
                try { due = await Call(url + "/trials", "{\"trial\":" + Json.Write(due["trial"]) + "," + unsent.Peek() + "}"); }
                catch (Refusal refusal)
                {
                    if (trial != null && unsent.Count == 1) its = refusal;
                    else Refusals.Enqueue(refusal);
                }
            }
            return its;
        }

        static async Task<Map> Call(string url, string body, string key = null)
        {
            var headers = new Dictionary<string, string>();
            if (key != null) headers["Idempotency-Key"] = key;
            if (Token != null) headers["Authorization"] = "Bearer " + Token;
            for (int attempt = 1; ; attempt++)
            {
                Reply reply = await Transport.Send(url, body, headers);
                int status = reply.Status;
                if (status / 100 == 2 && Answer(reply.Text) is Map answer) return answer;
                string problem = $"{(status == 0 ? "no answer" : status.ToString(CultureInfo.InvariantCulture))}: {reply.Text}";
                if (300 <= status && status < 500 && status != 408 && status != 429) throw new Refusal(problem);
                double ownWaitMs = FirstWaitMs * Math.Pow(2, attempt - 1) * (0.5 + new Random().NextDouble());
                double waitMs = Math.Max(ownWaitMs, AskedWaitMs(reply));
                if (attempt >= Attempts || waitMs > LongestWaitMs) throw Transport.Failure(problem);
                await Transport.Wait(waitMs);
            }
        }

        // Null if the text is not the service's, as when a network answers with its own page for signing in.
        static Map Answer(string text)
        {
            try { return Json.Parse(text) is Map answer && answer.ContainsKey("trial") ? answer : null; }
            catch (ArgumentException) { return null; }
        }

        // Retry-After is a number of seconds, or a date by the server's clock.
        static double AskedWaitMs(Reply reply)
        {
            if (long.TryParse(reply.RetryAfter, NumberStyles.None, CultureInfo.InvariantCulture, out long seconds))
                return 1000.0 * seconds;
            return (DateOf(reply.RetryAfter) - (DateOf(reply.Date) ?? DateTimeOffset.UtcNow))?.TotalMilliseconds ?? 0;
        }

        static DateTimeOffset? DateOf(string text) =>
            DateTimeOffset.TryParse(text, CultureInfo.InvariantCulture, DateTimeStyles.None, out var date)
                ? date
                : (DateTimeOffset?)null;

        // Null where no proof is needed.
        static Proof ProofOf(string server, Map run) =>
            Text(run, "game") == null || Token != null ? null : new Proof(RunsAt(server), Text(run, "game"), Text(run, "player"));

        static string RunsAt(string server) => server.TrimEnd('/') + "/v1/runs";

        static string UrlOf(string server, string id) => RunsAt(server) + "/" + Uri.EscapeDataString(id);

        static string Text(Map fields, string name) =>
            fields != null && fields.TryGetValue(name, out object value) && value != null
                ? value as string ?? Json.Write(value)
                : null;
    }
}
