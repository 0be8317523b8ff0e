#if !UNITY_WEBGL
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Evenmatch
{
    /// <summary>The link's connection to the trainer. Its frames are little-endian, as every platform of Unity is.</summary>
    internal sealed class LinkSocket : IDisposable
    {
        readonly TcpClient client;
        readonly BinaryReader reader;
        readonly LinkRounds rounds;

        public LinkSocket(string port, string token, LinkRounds rounds, double? decisionSeconds, string name)
        {
            this.rounds = rounds;
            var hello = new Dictionary<string, object> { ["link"] = 1, ["token"] = token, ["sides"] = rounds.Described() };
            if (decisionSeconds != null) hello["decision_seconds"] = decisionSeconds;
            if (name != null) hello["name"] = name;
            client = new TcpClient(AddressFamily.InterNetwork) { NoDelay = true };
            client.Connect(IPAddress.Loopback, int.Parse(port, CultureInfo.InvariantCulture));
            reader = new BinaryReader(client.GetStream());
            Send(Encoding.UTF8.GetBytes(Json.Write(hello)));
        }

        /// <summary>Waits for a request, and answers it. False once the trainer has hung up.</summary>
        public bool Answer()
        {
            float[] request = Receive();
            return request != null && Send(rounds.Answer(request));
        }

        public void Dispose() => client.Close();

        float[] Receive()
        {
            try
            {
                int length = reader.ReadInt32();
                byte[] body = reader.ReadBytes(length);
                if (body.Length < length) return null;
                var numbers = new float[length / sizeof(float)];
                Buffer.BlockCopy(body, 0, numbers, 0, length);
                return numbers;
            }
            catch (IOException) { return null; }
        }

        bool Send(Array body)
        {
            int length = Buffer.ByteLength(body);
            var frame = new byte[sizeof(int) + length];
            BitConverter.GetBytes(length).CopyTo(frame, 0);
            Buffer.BlockCopy(body, 0, frame, sizeof(int), length);
            try { reader.BaseStream.Write(frame, 0, frame.Length); }
            catch (IOException) { return false; }
            return true;
        }
    }
}
#endif
