#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Evenmatch.Samples
{
    /// <summary>
    /// Put this in the first scene of a desktop build. It does nothing unless evenmatch starts that build:
    /// <code>
    /// evenmatch train custom --command "Build/game -batchmode -nographics -logFile -" --agent cpu --out rival.policy
    /// evenmatch export rival.policy --format kit --out Assets/rival.json
    /// </code>
    /// </summary>
    public sealed class Training : MonoBehaviour
    {
        void Start()
        {
            Side[] sides = { new Side("cpu", 3), new Side("human", 3) };
            Link.Serve(seed => new CoinRace(seed), sides, CoinRace.DecisionSeconds, "coin race");
        }
    }
}
#endif
