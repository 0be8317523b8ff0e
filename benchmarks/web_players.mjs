// Simulated players of examples/web, for web_kit.py. They see only what is drawn, and late, and they press keys.
// They share no code with the game's rules or its training.

const FRAME_MS = 1000 / 60;
const [NEAR, FAR, TOP, BOTTOM] = [90, 1190, 140, 720]; // the ball's bounds, in pixels
const KEYS = { up: 38, down: 40, space: 32, mute: 77 };
const CLOSE_ENOUGH = 14; // pixels, of a paddle 116 long

/** `aim` is the deviation, in pixels, of where they think that a ball will land. A `lapse` doubles their delay. */
export const PLAYERS = {
  weak: { reactionMs: 350, aim: 46, lapse: 0.1, seesBounces: false, recentres: false },
  middling: { reactionMs: 260, aim: 32, lapse: 0.05, seesBounces: true, recentres: false },
  strong: { reactionMs: 190, aim: 22, lapse: 0.02, seesBounces: true, recentres: true },
};

const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

class Person {
  sights = [];
  target = (TOP + BOTTOM) / 2;
  delay = 0;
  coming = false;

  constructor(traits) {
    Object.assign(this, traits);
    this.misjudge();
  }

  misjudge() {
    this.error = this.aim * normal();
    const ms = this.reactionMs * Math.exp(0.2 * normal()) * (Math.random() < this.lapse ? 2 : 1);
    this.nextDelay = Math.round(ms / FRAME_MS);
  }

  /** Returns the key to hold in this frame, if any. */
  key(ball, paddle) {
    const last = this.sights.at(-1) ?? ball;
    const [dx, dy] = [ball.x - last.x, ball.y - last.y];
    const served = Math.abs(dx) > (FAR - NEAR) / 4;
    if (served || (this.coming && dx > 0)) this.misjudge();
    if (served || (!this.coming && dx < 0)) this.delay = this.nextDelay;
    this.coming = !served && dx < 0;
    this.sights.push(served ? { x: ball.x, y: ball.y, dx: 0, dy: 0 } : { x: ball.x, y: ball.y, dx, dy });
    this.think(this.sights.at(-1 - this.delay));
    const gap = this.target - paddle.y;
    return Math.abs(gap) <= CLOSE_ENOUGH ? null : gap < 0 ? "up" : "down";
  }

  think(sight) {
    if (sight?.dx > 0 && this.recentres) this.target = (TOP + BOTTOM) / 2;
    if (!(sight?.dx < 0)) return;
    let y = sight.y + (sight.dy * (NEAR - sight.x)) / sight.dx;
    while (this.seesBounces && (y < TOP || y > BOTTOM)) y = 2 * (y < TOP ? TOP : BOTTOM) - y;
    this.target = Math.min(Math.max(y, TOP), BOTTOM) + this.error;
  }
}

/** Plays matches in a running Phaser `game`, in its own frames of 60 Hz, but without drawing them or waiting. */
export function play(game, name, matches) {
  const [scene] = game.scene.scenes;
  const send = (type, key) => key && dispatchEvent(new KeyboardEvent(type, { keyCode: KEYS[key] }));
  let [now, held] = [performance.now(), null];
  const frame = (key) => {
    if (key !== held) {
      send("keyup", held);
      send("keydown", key);
    }
    held = key;
    game.headlessStep((now += FRAME_MS), FRAME_MS);
  };
  game.loop.sleep();
  frame("mute");
  const played = Array.from({ length: matches }, () => {
    const [person, { strength }, start] = [new Person(PLAYERS[name]), scene.career.rival, now];
    frame("space");
    while (scene.playing) frame(person.key(scene.court.ball, scene.court.paddles[1]));
    const [rivals, players] = scene.match.points;
    return { strength, margin: players - rivals, seconds: (now - start) / 1000 };
  });
  frame(null);
  game.loop.wake();
  return played;
}
