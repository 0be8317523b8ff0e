using System;
using System.Collections.Concurrent;
using System.IO;
using System.Security.Cryptography;
using System.Text;
using System.Threading.Tasks;

namespace Evenmatch
{
    /// <summary>
    /// What shows a game on the service that a returning player is who they were. It is kept as the id of their last run,
    /// then a space and the key of any start whose answer has not come.
    /// </summary>
    internal sealed class Proof
    {
        // Starts take turns, since each is the proof for the next.
        static readonly Turns Starts = new Turns();
        static readonly ConcurrentDictionary<string, string> Unsaved = new ConcurrentDictionary<string, string>();
        readonly string name;

        public Proof(string url, string game, string player)
        {
            using (var hash = SHA256.Create())
                name = BitConverter.ToString(hash.ComputeHash(Encoding.UTF8.GetBytes($"{url}\0{game}\0{player}"))).Replace("-", "");
        }

        /// <summary>
        /// Starts the next run by post, which takes an earlier run's id or "", and a key that makes it safe to repeat.
        /// </summary>
        public Task<Run> Start(Func<string, string, Task<Run>> post) => Starts.Take(async () =>
        {
            string[] kept = Read().Split(' ');
            string earlier = kept[0], key = Guid.NewGuid().ToString();
            try
            {
                if (kept.Length > 1) earlier = (await post(earlier, kept[1])).Id;
            }
            catch (Refusal) { }  // That start made no run, so the one before it is still the last.
            Keep(earlier + " " + key);
            Run run = await post(earlier, key);
            Keep(run.Id);
            return run;
        });

        public void Keep(string text)
        {
            try
            {
                if (Run.Folder == null) Transport.Remember(name, text);
                else Write(Path.Combine(Run.Folder, name), text);
                Unsaved.TryRemove(name, out text);
            }
            catch (Exception error)  // A full or forbidden store, of whatever kind, is no reason to stop the game.
            {
                Runtime.Warn($"this player can return only until the game is closed: {error.Message}");
                Unsaved[name] = text;
            }
        }

        string Read()
        {
            if (Unsaved.TryGetValue(name, out string text)) return text;
            if (Run.Folder == null) return Transport.Recall(name);
            string file = Path.Combine(Run.Folder, name);
            return File.Exists(file) ? File.ReadAllText(file) : "";
        }

        static void Write(string file, string text)
        {
            Directory.CreateDirectory(Run.Folder);
            File.WriteAllText(file + ".partial", text);
            if (File.Exists(file)) File.Replace(file + ".partial", file, null);
            else File.Move(file + ".partial", file);
        }
    }
}
