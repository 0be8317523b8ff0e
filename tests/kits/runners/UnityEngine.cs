// Stand-ins for the little of Unity's API that the kit, its sample and its guide use, written from Unity's manual.
// As in a Web build, there is one thread: work is done in frames, and work from any other thread is an error.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Net;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

namespace UnityEngine
{
    /// <summary>The loop of frames. Unity has no such class.</summary>
    public sealed class StandIn : SynchronizationContext
    {
        internal const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        static readonly Thread MainThread = Thread.CurrentThread;
        internal static readonly List<Action<float>> Repeating = new List<Action<float>>();
        static List<Action> nextFrame = new List<Action>();

        public override void Post(SendOrPostCallback callback, object state) => Later(() => callback(state));

        internal static void Later(Action work) => OnMainThread(nextFrame).Add(work);

        internal static T OnMainThread<T>(T value)
        {
            if (Thread.CurrentThread == MainThread) return value;
            Console.Error.WriteLine("This is not the main thread: " + Environment.StackTrace);
            Environment.Exit(3);
            return value;
        }

        /// <summary>Runs frames until the task is done.</summary>
        public static void Await(Func<Task> begin)
        {
            SetSynchronizationContext(OnMainThread(new StandIn()));
            Task task = begin();
            for (; !task.IsCompleted; Thread.Sleep(1)) Frame();
            task.GetAwaiter().GetResult();
        }

        /// <summary>
        /// Plays a scene that has each of the game's MonoBehaviours, with Assets/rival.json for any TextAsset. It lasts until
        /// the game quits; or, if its clock is running, for a minute of that clock.
        /// </summary>
        public static void Play(Assembly game)
        {
            SetSynchronizationContext(OnMainThread(new StandIn()));
            var scene = game.GetTypes().Where(type => type.IsSubclassOf(typeof(MonoBehaviour))).Select(Activator.CreateInstance).ToList();
            foreach (object script in scene)
                foreach (FieldInfo field in script.GetType().GetFields().Where(field => field.FieldType == typeof(TextAsset)))
                    if (File.Exists("Assets/rival.json")) field.SetValue(script, new TextAsset(File.ReadAllText("Assets/rival.json")));
            Action<string> send = message => scene.ForEach(script => script.GetType().GetMethod(message, Any)?.Invoke(script, null));
            send("Start");
            for (float seconds = 0; seconds < 60; seconds += Time.deltaTime)
            {
                send("Update");
                Repeating.ForEach(tick => tick(seconds));
                Frame();
                send("OnGUI");
            }
        }

        static void Frame()
        {
            List<Action> due = nextFrame;
            nextFrame = new List<Action>();
            due.ForEach(work => work());
        }
    }

    public class MonoBehaviour
    {
        public void InvokeRepeating(string methodName, float time, float repeatRate) => StandIn.Repeating.Add(now =>
        {
            for (; time < now; time += repeatRate) GetType().GetMethod(methodName, StandIn.Any).Invoke(this, null);
        });
    }

    public class TextAsset
    {
        public TextAsset(string text) { this.text = text; }
        public string text { get; }
    }

    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }

    public struct Rect { public Rect(float x, float y, float width, float height) { } }

    /// <summary>A player who touches nothing.</summary>
    public static class GUI
    {
        public static void Label(Rect position, string text) { }
        public static void Box(Rect position, string text) { }
        public static bool Button(Rect position, string text) => false;
        public static int Toolbar(Rect position, int selected, string[] texts) => selected;
    }

    public static class Random { public static float Range(float minInclusive, float maxInclusive) => minInclusive; }

    public static class Application { public static void Quit(int exitCode) => Environment.Exit(exitCode); }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogWarning(object message) => Log(message);
        public static void LogException(Exception exception) => Log(exception);
    }

    public static class Time
    {
        static readonly Stopwatch Clock = Stopwatch.StartNew();
        public static float timeScale { get; set; } = 1;
        public static float deltaTime => 0.02f * timeScale;
        public static double realtimeSinceStartupAsDouble => StandIn.OnMainThread(Clock).Elapsed.TotalSeconds;
    }

    /// <summary>A file for each key, in ~/PlayerPrefs. As when a game crashes, what is not saved is lost.</summary>
    public static class PlayerPrefs
    {
        static readonly string Folder = Directory.CreateDirectory(Environment.GetEnvironmentVariable("HOME") + "/PlayerPrefs").FullName;
        static readonly Dictionary<string, string> Values = Directory.GetFiles(Folder).ToDictionary(Path.GetFileName, File.ReadAllText);

        public static bool HasKey(string key) => StandIn.OnMainThread(Values).ContainsKey(key);
        public static string GetString(string key, string defaultValue = "") => HasKey(key) ? Values[key] : defaultValue;
        public static void SetString(string key, string value) => StandIn.OnMainThread(Values)[key] = value;
        public static void Save() => Values.ToList().ForEach(pair => File.WriteAllText(Path.Combine(Folder, pair.Key), pair.Value));
    }
}

namespace UnityEngine.Networking
{
    public class DownloadHandler { public string text { get; internal set; } }

    public sealed class DownloadHandlerBuffer : DownloadHandler { }

    public class UploadHandler
    {
        internal byte[] Bytes;
        public string contentType { get; set; }
    }

    public sealed class UploadHandlerRaw : UploadHandler { public UploadHandlerRaw(byte[] data) { Bytes = data; } }

    public class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError, DataProcessingError }

        readonly HttpWebRequest request;
        WebHeaderCollection answered;

        public UnityWebRequest(string url, string method)
        {
            request = StandIn.OnMainThread(WebRequest.CreateHttp(url));
            request.Method = method;
            request.KeepAlive = request.ServicePoint.Expect100Continue = false;
        }

        public int timeout { get; set; }
        public DownloadHandler downloadHandler { get; set; }
        public UploadHandler uploadHandler { get; set; }
        public Result result { get; private set; }
        public bool isDone => StandIn.OnMainThread(result) != Result.InProgress;
        public long responseCode { get; private set; }
        public string error { get; private set; }

        public void SetRequestHeader(string name, string value) => request.Headers[name] = value;
        public string GetResponseHeader(string name) => answered?[name];
        public void SendWebRequest() => StandIn.Later(Exchange);
        public void Dispose() { }

        void Exchange()
        {
            request.Timeout = 1000 * timeout;
            try
            {
                if (uploadHandler != null)
                {
                    request.ContentType = uploadHandler.contentType;
                    using (Stream body = request.GetRequestStream()) body.Write(uploadHandler.Bytes, 0, uploadHandler.Bytes.Length);
                }
                Read(request.GetResponse(), Result.Success);
            }
            catch (WebException failure)
            {
                error = failure.Message;
                if (failure.Response == null) result = Result.ConnectionError;
                else Read(failure.Response, Result.ProtocolError);
            }
        }

        void Read(WebResponse response, Result how)
        {
            responseCode = (long)((HttpWebResponse)response).StatusCode;
            answered = response.Headers;
            using (var body = new StreamReader(response.GetResponseStream())) downloadHandler.text = body.ReadToEnd();
            result = how;
        }
    }
}
