// Lets `evenmatch train custom --command "node FILE"` play a game. For Node alone: a shipped game never loads it.
import { connect } from "node:net";
import { relative } from "node:path";

const STEP = -1; // In place of a seed.
const PLAYING = 0, OVER = 1, TRUNCATED = 2;

/** Serves `game` to the trainer that started this process, and exits when that is done. link.d.mts describes `game`. */
export function link(game) {
  const sides = sidesOf(game);
  const { EVENMATCH_LINK_PORT: port, EVENMATCH_LINK_TOKEN: token } = process.env;
  if (!port || !token) {
    const file = relative(".", process.argv[1] ?? "FILE");
    const command = `node ${file.includes(" ") ? `'${file}'` : file}`;
    console.error(`evenmatch starts this game itself. Run:
  evenmatch train custom --command "${command}" --agent ${sides[0].name} --out rival.policy`);
    process.exit(2);
  }
  const socket = connect({ host: "127.0.0.1", port: Number(port), noDelay: true });
  socket.on("error", (error) => console.error(`The link to evenmatch failed: ${error.message}`));
  socket.on("close", (failed) => process.exit(failed ? 1 : 0));
  const hello = { link: 1, token, name: game.name, decision_seconds: game.decisionSeconds, sides };
  send(socket, Buffer.from(JSON.stringify(hello)));

  const answer = answerer(game, sides);
  let unread = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    const end = unread.length < 4 ? Infinity : 4 + unread.readUInt32LE(0);
    if (unread.length < end) return;
    const request = new Float32Array(new Uint8Array(unread.subarray(4, end)).buffer); // A copy, so that it is aligned.
    unread = unread.subarray(end);
    send(socket, Buffer.from(answer(request).buffer));
  });
}

function send(socket, body) {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(body.length);
  socket.write(Buffer.concat([length, body]));
}

/** Describes each side for the trainer. A first round shows how much it observes. */
function sidesOf(game) {
  for (const name of ["start", "step", "observe", "lead", "over"]) {
    if (typeof game?.[name] !== "function") throw new TypeError(`link() needs the function ${name}`);
  }
  const sides = Object.entries(game.sides ?? {});
  if (!sides.length || sides.some(([, side]) => !side?.actions)) {
    throw new TypeError("link() needs sides, such as { cpu: { actions: 3 }, human: { actions: 3 } }");
  }
  const round = started(game, 0);
  return sides.map(([name, { actions }]) => {
    const observations = game.observe(round, name)?.length;
    if (!observations) throw new TypeError(`observe() must return an array of numbers for ${name}`);
    return { name, observations, actions, masked: Boolean(game.mask?.(round, name)) };
  });
}

function started(game, seed) {
  const round = game.start(seed);
  if (Object(round) !== round || round instanceof Promise) {
    throw new TypeError("start() must return the round, as an object for step() to change. It cannot be async");
  }
  return round;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Returns a function from a request to its reply, which keeps the rounds. */
function answerer(game, described) {
  const sides = described.map((side) => ({
    ...side,
    single: typeof side.actions === "number",
    width: (side.actions.low ?? side.actions).length ?? 1,
    choices: side.masked ? sum([side.actions].flat()) : 0,
  }));
  const requestWidth = 2 + sum(sides.map((side) => side.width));
  const replyWidth = 2 + sum(sides.map((side) => side.observations + side.choices));
  const rounds = [];

  return (request) => {
    const reply = new Float32Array((request.length / requestWidth) * replyWidth);
    let to = 0;
    const put = (values, length, call, side) => {
      if (values?.length !== length) {
        throw new RangeError(`${call}() must always give ${length} values for ${side.name}, not ${values?.length}`);
      }
      for (let i = 0; i < length; i++) reply[to++] = values[i];
    };
    for (let row = 0; row < request.length; row += requestWidth) {
      const number = request[row], seed = request[row + 1];
      if (seed !== STEP) rounds[number] = started(game, seed);
      else if (game.step(rounds[number], actionsAt(request, row + 2, sides)) instanceof Promise) {
        throw new TypeError("step() cannot be async");
      }
      const round = rounds[number];
      reply[to++] = game.over(round) ? OVER : game.truncated?.(round) ? TRUNCATED : PLAYING;
      reply[to++] = game.lead(round);
      for (const side of sides) {
        put(game.observe(round, side.name), side.observations, "observe", side);
        if (side.masked) put(game.mask(round, side.name), side.choices, "mask", side);
      }
    }
    return reply;
  };
}

function actionsAt(request, at, sides) {
  const actions = {};
  for (const { name, single, width } of sides) {
    actions[name] = single ? request[at] : Array.from(request.subarray(at, at + width));
    at += width;
  }
  return actions;
}
