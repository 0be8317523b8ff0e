using System;
using Map = System.Collections.Generic.Dictionary<string, object>;

namespace Evenmatch
{
    /// <summary>
    /// Something that adapts to one player. Bad input throws ArgumentException, and changes nothing.
    /// Use the kit from one thread at a time.
    /// </summary>
    public abstract class Adaptive
    {
        /// <summary>The generated runtime's object, which has all of the logic.</summary>
        internal readonly Runtime.Instance Inner;

        /// <summary>
        /// A save or a model says what it holds, so the runtime may have made something of another format.
        /// </summary>
        internal Adaptive(object inner, string format)
        {
            Inner = (Runtime.Instance)inner;
            object found = Fields["format"];
            if (!format.Equals(found)) throw new ArgumentException($"this is an {found}, not an {format}");
        }

        /// <summary>Null; or "hardest" if the player is too good for the game, and "easiest" if too weak.</summary>
        public string AtLimit => (string)Inner.at_limit;

        /// <summary>
        /// The player's save, as JSON text that Restore opens in any of evenmatch's languages. It holds no model.
        /// </summary>
        public string State() => Json.Write(Fields);

        internal Map Fields => (Map)Runtime.Outward(Inner.state());
    }
}
