// All that the service's client needs of its platform: to send a request, to wait, and a place for players' proofs.
// Unity's Web builds have no System.Net, timers or threads, so in Unity all of it is done by the engine's own means.

using System;
using System.Collections.Generic;
using System.Text;
using System.Threading.Tasks;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
using UnityEngine.Networking;
#else
using System.IO;
using System.Net;
using System.Net.Http;
#endif

namespace Evenmatch
{
    /// <summary>What came of a request. If no whole answer came, the status is 0 and the text says why.</summary>
    internal struct Reply
    {
        public int Status;
        public string Text, RetryAfter, Date;
    }

    internal static class Transport
    {
        const int TimeoutSeconds = 10;

#if UNITY_5_3_OR_NEWER
        /// <summary>None, so that proofs go in PlayerPrefs, which every platform keeps.</summary>
        public const string Folder = null;

        /// <summary>A POST of the JSON in the body, or with no body a GET.</summary>
        public static async Task<Reply> Send(string url, string body, Dictionary<string, string> headers)
        {
            using (var request = new UnityWebRequest(url, body == null ? "GET" : "POST"))
            {
                request.timeout = TimeoutSeconds;
                request.downloadHandler = new DownloadHandlerBuffer();
                if (body != null)
                    request.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(body)) { contentType = "application/json" };
                foreach (var header in headers) request.SetRequestHeader(header.Key, header.Value);
                request.SendWebRequest();
                while (!request.isDone) await Task.Yield();
                if (request.result != UnityWebRequest.Result.Success && request.result != UnityWebRequest.Result.ProtocolError)
                    return new Reply { Text = request.error };
                return new Reply
                {
                    Status = (int)request.responseCode,
                    Text = request.downloadHandler.text,
                    RetryAfter = request.GetResponseHeader("Retry-After"),
                    Date = request.GetResponseHeader("Date"),
                };
            }
        }

        // Task.Yield goes on in the next frame, on the main thread.
        public static async Task Wait(double milliseconds)
        {
            double end = Time.realtimeSinceStartupAsDouble + milliseconds / 1000;
            while (Time.realtimeSinceStartupAsDouble < end) await Task.Yield();
        }

        public static Exception Failure(string message) => new System.IO.IOException(message);

        public static string Recall(string name) => PlayerPrefs.GetString("evenmatch." + name, "");

        public static void Remember(string name, string text)
        {
            PlayerPrefs.SetString("evenmatch." + name, text);
            PlayerPrefs.Save();
        }
#else
        public static readonly string Folder = Path.Combine(
            Environment.GetFolderPath(Environment.SpecialFolder.UserProfile, Environment.SpecialFolderOption.DoNotVerify),
            ".evenmatch", "runs");

        static readonly HttpClient Http = new HttpClient { Timeout = TimeSpan.FromSeconds(TimeoutSeconds) };

        /// <summary>A POST of the JSON in the body, or with no body a GET.</summary>
        public static async Task<Reply> Send(string url, string body, Dictionary<string, string> headers)
        {
            using (var request = new HttpRequestMessage(body == null ? HttpMethod.Get : HttpMethod.Post, url))
            {
                if (body != null) request.Content = new StringContent(body, Encoding.UTF8, "application/json");
                foreach (var header in headers) request.Headers.Add(header.Key, header.Value);
                try
                {
                    using (var response = await Http.SendAsync(request))
                        return new Reply
                        {
                            Status = (int)response.StatusCode,
                            Text = await response.Content.ReadAsStringAsync(),
                            RetryAfter = response.Headers.RetryAfter?.ToString(),
                            Date = response.Headers.Date?.ToString("r"),
                        };
                }
                catch (Exception error) when (error is HttpRequestException || error is OperationCanceledException
                    || error is IOException || error is WebException)
                {
                    return new Reply { Text = error.Message };
                }
            }
        }

        public static Task Wait(double milliseconds) => Task.Delay((int)milliseconds);

        public static Exception Failure(string message) => new HttpRequestException(message);

        public static string Recall(string name) => "";

        public static void Remember(string name, string text) => throw new IOException("Run.Folder is null");
#endif
    }
}
