using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Evenmatch
{
    /// <summary>Reads and writes JSON, in any culture. Unity's JsonUtility has no dictionaries or lists of lists.</summary>
    internal static class Json
    {
        // Far more than a model or a save needs, and far less than the stack holds.
        const int Deepest = 32;
        // A greater power of ten is not exactly a double.
        const int MostExactPlaces = 22;
        const double LargestWhole = 9007199254740992;
        const string Escapes = "\"\\/bfnrt", Escaped = "\"\\/\b\f\n\r\t";
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        /// <summary>
        /// Gives null, a bool, a double, a string, a List of objects, or a Dictionary in the order of the text.
        /// Throws ArgumentException if the text is broken, or nested too deeply.
        /// </summary>
        public static object Parse(string text) => new Reader(text ?? "").Whole();

        /// <summary>
        /// Writes what Parse gives, and any other number, enum, list or dictionary, as ASCII that reads back the same.
        /// Throws ArgumentException for anything else, such as NaN.
        /// </summary>
        public static string Write(object value)
        {
            var text = new StringBuilder();
            Append(text, value, 0);
            return text.ToString();
        }

        /// <summary>Whether the value is of one of C#'s types of number.</summary>
        public static bool IsNumber(object value) =>
            value is IConvertible plain && !(value is Enum)
            && TypeCode.SByte <= plain.GetTypeCode() && plain.GetTypeCode() <= TypeCode.Decimal;

        static void Append(StringBuilder text, object value, int depth)
        {
            if (value == null) text.Append("null");
            else if (value is bool truth) text.Append(truth ? "true" : "false");
            else if (value is string || value is Enum) AppendText(text, value.ToString());
            else if (IsNumber(value)) text.Append(Digits(Convert.ToDouble(value, Invariant)));
            else if (value is IEnumerable parts) AppendParts(text, parts, depth + 1);
            else throw new ArgumentException($"JSON cannot hold a {value.GetType()}");
        }

        static void AppendParts(StringBuilder text, IEnumerable parts, int depth)
        {
            if (depth > Deepest) throw new ArgumentException($"the JSON is nested more than {Deepest} deep");
            var map = parts as IDictionary;
            string comma = "";
            text.Append(map == null ? '[' : '{');
            foreach (object part in map?.Keys ?? parts)
            {
                text.Append(comma);
                comma = ",";
                if (map != null) AppendText(text, Convert.ToString(part, Invariant)).Append(':');
                Append(text, map == null ? part : map[part], depth);
            }
            text.Append(map == null ? ']' : '}');
        }

        static StringBuilder AppendText(StringBuilder text, string value)
        {
            text.Append('"');
            foreach (char letter in value)
            {
                if (letter == '"' || letter == '\\') text.Append('\\').Append(letter);
                else if (letter < ' ' || letter > '~') text.Append("\\u").Append(((int)letter).ToString("x4", Invariant));
                else text.Append(letter);
            }
            return text.Append('"');
        }

        static string Digits(double number)
        {
            if (double.IsNaN(number) || double.IsInfinity(number))
                throw new ArgumentException($"JSON cannot hold the number {number.ToString(Invariant)}");
            if (Math.Floor(number) == number && Math.Abs(number) <= LargestWhole) return ((long)number).ToString(Invariant);
            // The format "R" loses the last bit of some numbers on older runtimes, and "G17" writes 0.7 as 0.69999999999999996.
            string brief = number.ToString("G15", Invariant);
            return ToNumber(brief) == number ? brief : number.ToString("G17", Invariant);
        }

        // Mono refuses a number that is too large for a double, where .NET, Python and JavaScript read infinity.
        static double ToNumber(string digits) =>
            double.TryParse(digits, NumberStyles.Float, Invariant, out double number) ? Nearest(number, digits)
            : digits[0] == '-' ? double.NegativeInfinity : double.PositiveInfinity;

        // Mono misreads the last bit of about one long decimal in 5,000, and a level must be exactly the server's or the model's.
        // This adds what is left of the digits once the number is taken from them, in products that are short enough to be exact.
        static double Nearest(double number, string digits)
        {
            string[] parts = digits.Split('e', 'E');
            int point = parts[0].IndexOf('.');
            double places = parts[0].Length - point - 1 - (parts.Length > 1 ? ToNumber(parts[1]) : 0);
            if (point < 0 || places < 0 || places > MostExactPlaces) return number;
            if (!long.TryParse(parts[0].Remove(point, 1), NumberStyles.AllowLeadingSign, Invariant, out long whole)) return number;
            double power = 1;
            while (places-- > 0) power *= 10;
            double a = Leading(number), b = Leading(power), c = Leading(whole);
            double left = c - a * b + (whole - (long)c) - a * (power - b) - (number - a) * b - (number - a) * (power - b);
            return number + left / power;
        }

        /// <summary>The first 26 bits of a number.</summary>
        static double Leading(double number) => BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(number) >> 27 << 27);

        sealed class Reader
        {
            readonly string text;
            int at;

            public Reader(string text)
            {
                this.text = text;
            }

            public object Whole()
            {
                Take("\uFEFF");
                object value = Value(0);
                SkipSpace();
                return at == text.Length ? value : throw Expected("the end");
            }

            object Value(int depth)
            {
                bool isList = TakeMark("[");
                if (isList || Take("{"))
                {
                    if (depth == Deepest) throw new ArgumentException($"the JSON is nested more than {Deepest} deep");
                    return isList ? (object)List(depth + 1) : Map(depth + 1);
                }
                if (Take("\"")) return Text();
                if (Take("null")) return null;
                if (Take("true")) return true;
                if (Take("false")) return false;
                return Number();
            }

            List<object> List(int depth)
            {
                var list = new List<object>();
                if (TakeMark("]")) return list;
                do list.Add(Value(depth));
                while (TakeMark(","));
                return Take("]") ? list : throw Expected("a comma or ]");
            }

            Dictionary<string, object> Map(int depth)
            {
                var map = new Dictionary<string, object>();
                if (TakeMark("}")) return map;
                do
                {
                    string name = TakeMark("\"") ? Text() : throw Expected("a name in quotes");
                    map[name] = TakeMark(":") ? Value(depth) : throw Expected("a colon");
                }
                while (TakeMark(","));
                return Take("}") ? map : throw Expected("a comma or }");
            }

            string Text()
            {
                var letters = new StringBuilder();
                while (!Take("\""))
                {
                    if (at == text.Length || text[at] < ' ') throw Expected("a closing quote");
                    letters.Append(Take("\\") ? Escape() : text[at++]);
                }
                return letters.ToString();
            }

            char Escape()
            {
                if (TakeAny(Escapes)) return Escaped[Escapes.IndexOf(text[at - 1])];
                if (!Take("u")) throw Expected("an escape");
                for (int digit = 0; digit < 4; digit++)
                    if (!TakeAny("0123456789abcdefABCDEF")) throw Expected("a hexadecimal digit");
                return (char)Convert.ToInt32(text.Substring(at - 4, 4), 16);
            }

            double Number()
            {
                int start = at;
                Take("-");
                if (!Take("0")) TakeDigits("a value");
                if (Take(".")) TakeDigits("a digit");
                if (TakeAny("eE"))
                {
                    TakeAny("+-");
                    TakeDigits("a digit");
                }
                return ToNumber(text.Substring(start, at - start));
            }

            void TakeDigits(string what)
            {
                int start = at;
                while (at < text.Length && '0' <= text[at] && text[at] <= '9') at++;
                if (at == start) throw Expected(what);
            }

            // Each Take moves past what it is given, if that comes next, and says whether it did.
            bool Take(string word)
            {
                bool found = at < text.Length && text[at] == word[0] && string.CompareOrdinal(text, at, word, 0, word.Length) == 0;
                if (found) at += word.Length;
                return found;
            }

            bool TakeAny(string letters)
            {
                bool found = at < text.Length && letters.IndexOf(text[at]) >= 0;
                if (found) at++;
                return found;
            }

            bool TakeMark(string mark)
            {
                SkipSpace();
                return Take(mark);
            }

            void SkipSpace()
            {
                while (TakeAny(" \t\r\n")) { }
            }

            ArgumentException Expected(string what) =>
                new ArgumentException($"the JSON is cut off or damaged: expected {what} at character {at + 1}");
        }
    }
}
