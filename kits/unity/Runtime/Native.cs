// What Runtime.cs needs of C#. tools/translator/library/native.py describes each function. MIT licence.
// Every number is a double, a list is a List<object>, and a buffer is a double[].

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using Items = System.Collections.Generic.List<object>;

namespace Evenmatch
{
    internal static partial class Runtime
    {
        const int Deepest = 32;

        /// <summary>A dictionary that keeps its keys in order, also after one is removed.</summary>
        sealed class Map
        {
            public readonly Items Keys = new Items();
            public readonly Dictionary<object, object> Values = new Dictionary<object, object>();
        }

        static int Index(object number) => (int)(double)number;

        static bool IsBool(object value) => value is bool;
        static bool IsNumber(object value) => value is double;
        static bool IsText(object value) => value is string;
        static bool IsList(object value) => value is Items;
        static bool IsDict(object value) => value is Map;
        static bool IsInstance(object value) => value is Instance;
        static bool Identical(object a, object b) => a is double x && b is double y ? x == y : Equals(a, b);

        static object Truncated(object number) => Math.Truncate((double)number) + 0.0;
        static object Xor(object a, object b) => (double)((long)(double)a ^ (long)(double)b);
        static object Characters(object text) => ((string)text).Select(one => (object)one.ToString()).ToList();
        static object Utf8(object text) => Encoding.UTF8.GetBytes((string)text).Select(one => (object)(double)one).ToList();

        static object NumberText(object number)
        {
            var value = (double)number;
            var whole = Math.Abs(value) < 1e18 && value == Math.Floor(value);
            return whole ? ((long)value).ToString(CultureInfo.InvariantCulture) : value.ToString("R", CultureInfo.InvariantCulture);
        }

        static object Count(object items) => (double)((Items)items).Count;
        static object Item(object items, object index) => ((Items)items)[Index(index)];
        static object SetItem(object items, object index, object value) => ((Items)items)[Index(index)] = value;
        static void Append(object items, object value) => ((Items)items).Add(value);

        static object RemoveLast(object items)
        {
            var list = (Items)items;
            var last = list[list.Count - 1];
            list.RemoveAt(list.Count - 1);
            return last;
        }

        static object NewDict() => new Map();
        static object Entries(object map) => (double)((Map)map).Keys.Count;
        static bool Has(object map, object key) => key != null && ((Map)map).Values.ContainsKey(key);
        static object Lookup(object map, object key) => Has(map, key) ? ((Map)map).Values[key] : null;
        static object Keys(object map) => new Items(((Map)map).Keys);

        static void Put(object map, object key, object value)
        {
            if (!Has(map, key)) ((Map)map).Keys.Add(key);
            ((Map)map).Values[key] = value;
        }

        static void Remove(object map, object key)
        {
            if (((Map)map).Values.Remove(key)) ((Map)map).Keys.Remove(key);
        }

        static object BufferSize(object buffer) => (double)((double[])buffer).Length;
        static object Read(object buffer, object index) => ((double[])buffer)[Index(index)];
        static object Write(object buffer, object index, object value) => ((double[])buffer)[Index(index)] = (double)value;
        static object Filled(object size, object value) => Counting(size, value, 0.0);
        static object Each1(object buffer, Func<double, double> operation) => Array.ConvertAll((double[])buffer, one => operation(one));
        static object EndToEnd(object buffers) => ((Items)buffers).SelectMany(one => (double[])one).ToArray();
        static object PartOf(object buffer, object start, object stop) => Gather(buffer, Counting((double)stop - (double)start, start, 1.0));
        static object Gather(object buffer, object indices) => Each1(indices, index => ((double[])buffer)[(int)index]);

        static object Counting(object size, object start, object step)
        {
            var made = new double[Index(size)];
            for (var i = 0; i < made.Length; i++) made[i] = (double)start + i * (double)step;
            return made;
        }

        static object BufferOf(object values)
        {
            var items = (Items)values;
            if (!items.TrueForAll(one => one is double || one is bool)) return null;
            return items.ConvertAll(one => one is bool flag ? (flag ? 1.0 : 0.0) : (double)one).ToArray();
        }

        static void Scatter(object buffer, object indices, object values)
        {
            double[] target = (double[])buffer, places = (double[])indices, source = (double[])values;
            for (var i = 0; i < places.Length; i++) target[(int)places[i]] = source[i];
        }

        static object OuterSum(object a, object b)
        {
            double[] first = (double[])a, second = (double[])b, made = new double[first.Length * second.Length];
            for (var i = 0; i < made.Length; i++) made[i] = first[i / second.Length] + second[i % second.Length];
            return made;
        }

        static object Products(object a, object b, object batch, object rows, object inner, object columns)
        {
            int height = Index(rows), depth = Index(inner), width = Index(columns);
            double[] left = (double[])a, right = (double[])b, made = new double[Index(batch) * height * width];
            for (var row = 0; row < Index(batch) * height; row++)
                for (var i = 0; i < depth; i++)
                    for (int column = 0, first = (row / height * depth + i) * width; column < width; column++)
                        made[row * width + column] += left[row * depth + i] * right[first + column];
            return made;
        }

        static object LayerOf(object weights, object inputs, object outputs) => weights;
        static object Through(object layer, object values, object outputs) => Products(values, layer, 1.0, 1.0, BufferSize(values), outputs);

        static object Each2(object pair, Func<double, double, double> operation)
        {
            var parts = (Items)pair;
            double[] a = (double[])parts[1], b = (double[])parts[2], made = new double[a.Length];
            for (var i = 0; i < made.Length; i++) made[i] = operation(a[i], b[i]);
            ((Instance)parts[0]).data = made;
            return parts[0];
        }

        static object ToBase64(object buffer, object width)
        {
            var numbers = (double[])buffer;
            var bytes = new byte[numbers.Length * Index(width)];
            Buffer.BlockCopy(Index(width) == 4 ? Array.ConvertAll(numbers, one => (float)one) : (Array)numbers, 0, bytes, 0, bytes.Length);
            return Convert.ToBase64String(bytes);
        }

        static object FromBase64(object text, object width)
        {
            byte[] bytes;
            try { bytes = Convert.FromBase64String((string)text); }
            catch (FormatException) { return null; }
            if (bytes.Length % Index(width) != 0) return null;
            var numbers = Index(width) == 4 ? new float[bytes.Length / 4] : (Array)new double[bytes.Length / 8];
            Buffer.BlockCopy(bytes, 0, numbers, 0, bytes.Length);
            return numbers is float[] singles ? Array.ConvertAll(singles, one => (double)one) : numbers;
        }

        static object Failure(object message, object kind = null) => new ArgumentException((string)message) { Data = { ["kind"] = kind ?? "InputError" } };
        static object FailureKind(object error) => ((Exception)error).Data["kind"];
        static object FailureText(object error) => ((Exception)error).Message;
        static object Now() => DateTimeOffset.UtcNow.ToUnixTimeMilliseconds() / 1000.0;
        static object FreshRandom() => BitConverter.ToUInt32(Guid.NewGuid().ToByteArray(), 0) / 4294967296.0;

        internal static void Warn(object message)
        {
#if UNITY_5_3_OR_NEWER
            UnityEngine.Debug.LogWarning("evenmatch: " + message);
#else
            Console.Error.WriteLine("evenmatch: " + message);
#endif
        }

        /// <summary>A game's value, as the runtime takes it: any kind of number, sequence or dictionary.</summary>
        internal static object Inward(object value, int depth = 0)
        {
            if (Json.IsNumber(value)) return Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (value is Enum) return value.ToString();
            if (value is Difficulty difficulty) value = difficulty.Value;
            if (value == null || value is bool || value is double || value is string) return value;
            if (!(value is IEnumerable parts)) throw (Exception)Failure("give numbers, text, arrays or dictionaries, not a " + value.GetType());
            if (depth > Deepest) throw (Exception)Failure("this value is nested more than " + Deepest + " deep");
            if (!(value is IDictionary mapping)) return parts.Cast<object>().Select(part => Inward(part, depth + 1)).ToList();
            var map = new Map();
            foreach (DictionaryEntry entry in mapping) Put(map, Inward(entry.Key, depth + 1), Inward(entry.Value, depth + 1));
            return map;
        }

        /// <summary>The runtime's value, as Json.Write takes it. An array, a band or an estimate becomes a list.</summary>
        internal static object Outward(object value)
        {
            if (value is Map map) return map.Keys.ToDictionary(key => (string)key, key => Outward(map.Values[key]));
            if (value is Instance instance) value = instance.__iter__();
            return value is Items items ? items.ConvertAll(Outward) : value;
        }
    }
}
