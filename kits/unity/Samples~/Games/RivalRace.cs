#if UNITY_5_3_OR_NEWER
using System;
using UnityEngine;

namespace Evenmatch.Samples
{
    /// <summary>
    /// Plays the race against the rival that <see cref="Training"/> made, and saves what it learns of the player.
    /// </summary>
    public sealed class RivalRace : MonoBehaviour
    {
        const string SaveKey = "coin race";

        [Tooltip("The rival.json that evenmatch export wrote.")]
        public TextAsset model;
        [Tooltip("The share of races that the player should win."), Range(0, 1)]
        public float playerWins = 0.5f;

        Rival rival;
        CoinRace race = new CoinRace(Environment.TickCount);
        int playersAction = 1;
        float unplayedSeconds;

        void Start()
        {
            if (model == null) return;
            try
            {
                if (PlayerPrefs.HasKey(SaveKey)) rival = Rival.Restore(PlayerPrefs.GetString(SaveKey), model.text);
            }
            catch (ArgumentException error) { Debug.LogWarning($"The rival starts afresh: {error.Message}"); }
            rival = rival ?? Rival.Load(model.text, playerWins: playerWins);
            rival.PlayerWins = playerWins;
        }

        void Update()
        {
            if (rival == null) return;
            // The rival decides as often as it did in training, whatever the frame rate.
            unplayedSeconds += Time.deltaTime;
            for (; unplayedSeconds >= CoinRace.DecisionSeconds; unplayedSeconds -= CoinRace.DecisionSeconds)
            {
                race.Play(rival.Act(race.Observe(CoinRace.Cpu), race.Lead).Choice, playersAction);
                if (!race.Over) continue;
                rival.Reset(finalLead: race.Lead);
                PlayerPrefs.SetString(SaveKey, rival.State());
                PlayerPrefs.Save();
                race = new CoinRace(Environment.TickCount);
            }
        }

        // OnGUI needs no scene, and has input under both of Unity's input systems.
        void OnGUI()
        {
            GUI.Label(new Rect(20, 20, 600, 30), rival == null
                ? "Train a rival, as Training.cs says, and drag rival.json onto Model."
                : $"You {race.Points[CoinRace.Human]}, rival {race.Points[CoinRace.Cpu]}. Its strength is {rival.Strength:P0}.");
            Draw("rival", race.Runners[CoinRace.Cpu], 60);
            Draw("coin", race.Coin, 90);
            Draw("you", race.Runners[CoinRace.Human], 120);
            playersAction = GUI.Toolbar(new Rect(20, 170, 450, 40), playersAction, new[] { "left", "stand", "right" });
        }

        static void Draw(string name, float place, float top) => GUI.Box(new Rect(220 + 200 * place, top, 50, 25), name);
    }
}
#endif
