using System;
#if UNITY_5_3_OR_NEWER
using System.Threading.Tasks;
using UnityEngine;
#endif

namespace Evenmatch
{
    /// <summary>
    /// Lets <c>evenmatch train custom --command</c> play your game, many rounds at once in each headless copy.
    /// </summary>
    /// <example><code>
    /// if (Link.Serve(seed => new Duel(seed), new[] { new Side("cpu", 3), new Side("human", 3) })) return;
    /// </code></example>
    public static class Link
    {
        /// <summary>
        /// If evenmatch started this process, plays rounds for it. Outside Unity, it returns when the trainer is done.
        /// In Unity it returns at once, stops the engine's clock, plays between frames, and quits the application at the end.
        /// </summary>
        /// <param name="start">Makes a new round, with its chance drawn from the seed.</param>
        /// <param name="sides">Two, which act at once; or one, if the game plays the other.</param>
        /// <param name="decisionSeconds">How much of the game's time one step takes.</param>
        /// <param name="name">The game's, for the policy's header.</param>
        /// <returns>False, with nothing done, if evenmatch did not start this process, as in every Web build.</returns>
        public static bool Serve(Func<int, IRound> start, Side[] sides, double? decisionSeconds = null, string name = null)
        {
#if UNITY_WEBGL
            return false;
#else
            string port = Environment.GetEnvironmentVariable("EVENMATCH_LINK_PORT");
            string token = Environment.GetEnvironmentVariable("EVENMATCH_LINK_TOKEN");
            if (string.IsNullOrEmpty(port) || string.IsNullOrEmpty(token)) return false;
            Play(() => new LinkSocket(port, token, new LinkRounds(start, sides), decisionSeconds, name));
            return true;
#endif
        }

#if !UNITY_5_3_OR_NEWER
        static void Play(Func<LinkSocket> connect)
        {
            using (LinkSocket trainer = connect())
                while (trainer.Answer()) { }
        }
#elif !UNITY_WEBGL
        // A frame is slow beside a step, but Unity frees what a round destroys only at the end of one.
        const double SecondsBetweenFrames = 0.25;

        static async void Play(Func<LinkSocket> connect)
        {
            try
            {
                Time.timeScale = 0;
                using (LinkSocket trainer = connect())
                    for (double frame = 0; trainer.Answer();)
                    {
                        if (Time.realtimeSinceStartupAsDouble < frame) continue;
                        await Task.Yield();
                        frame = Time.realtimeSinceStartupAsDouble + SecondsBetweenFrames;
                    }
                Application.Quit(0);
            }
            catch (Exception error)  // Unity would only log it, and run on.
            {
                Debug.LogException(error);
                Application.Quit(1);
            }
        }
#endif
    }
}
