using System;
using System.Threading.Tasks;

namespace Evenmatch
{
    /// <summary>Runs jobs one after another. SemaphoreSlim would need the thread pool, which Web builds lack.</summary>
    internal sealed class Turns
    {
        readonly object gate = new object();
        Task last = Task.CompletedTask;

        public async Task<T> Take<T>(Func<Task<T>> job)
        {
            var mine = new TaskCompletionSource<bool>();
            Task before;
            lock (gate)
            {
                before = last;
                last = mine.Task;
            }
            await before;
            try { return await job(); }
            finally { mine.SetResult(true); }
        }
    }
}
