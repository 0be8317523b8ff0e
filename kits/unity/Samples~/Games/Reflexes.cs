#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Evenmatch.Samples
{
    /// <summary>Shows a target for just long enough that the player hits about four in five. It needs no training.</summary>
    public sealed class Reflexes : MonoBehaviour
    {
        const string SaveKey = "reflexes";

        Controller controller;
        Rect target;
        float secondsLeft;

        void Start()
        {
            controller = PlayerPrefs.HasKey(SaveKey)
                ? Controller.Restore(PlayerPrefs.GetString(SaveKey))
                : new Controller(band: (0.7, 0.9), scale: (2.0, 0.2));  // Seconds: the easiest, then the hardest.
            ShowTarget();
        }

        void Update()
        {
            secondsLeft -= Time.deltaTime;
            if (secondsLeft < 0) Finish(hit: false);
        }

        void OnGUI()
        {
            GUI.Label(new Rect(20, 20, 600, 30), $"You have {controller.Ask().Number:F2} seconds for each.");
            if (GUI.Button(target, "hit")) Finish(hit: true);
        }

        void Finish(bool hit)
        {
            controller.Tell(hit);
            PlayerPrefs.SetString(SaveKey, controller.State());
            PlayerPrefs.Save();
            ShowTarget();
        }

        void ShowTarget()
        {
            secondsLeft = (float)controller.Ask().Number;
            target = new Rect(Random.Range(20f, 400f), Random.Range(60f, 300f), 60, 60);
        }
    }
}
#endif
