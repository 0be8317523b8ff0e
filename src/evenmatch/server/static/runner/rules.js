// The runner's rules. Distances are in metres, and a lane is 0, 1 or 2 from the top.

export const LANES = 3;
/** Metres a second, from the easiest to the hardest. */
export const SPEEDS = [7, 36];
export const AHEAD = 28;
const BETWEEN_WALLS = 11;
const LANES_A_SECOND = 14;
const STUMBLE_SECONDS = 0.9;

export const newRace = () => ({ metres: 0, sinceCrash: 0, lane: 1, wanted: 1, stumble: 0, walls: [{ at: AHEAD, gap: 1 }] });

/** Moves the race on, and returns whether the runner crashed. After a crash they stumble, and nothing can hit them. */
export function step(race, seconds, speed) {
  const reach = LANES_A_SECOND * seconds;
  race.lane += Math.min(Math.max(race.wanted - race.lane, -reach), reach);
  const [from, safe] = [race.metres, race.stumble > 0];
  race.stumble = Math.max(race.stumble - seconds, 0);
  race.metres += speed * seconds * (1 - race.stumble / STUMBLE_SECONDS);
  race.sinceCrash += race.metres - from;
  for (let last = race.walls.at(-1); last.at < race.metres + AHEAD; last = race.walls.at(-1)) {
    race.walls.push({ at: last.at + BETWEEN_WALLS, gap: (last.gap + 1 + Math.floor(Math.random() * (LANES - 1))) % LANES });
  }
  race.walls = race.walls.filter(({ at }) => at > race.metres - BETWEEN_WALLS);
  const hit = !safe && race.walls.find(({ at, gap }) => from < at && at <= race.metres && Math.abs(race.lane - gap) > 0.45);
  if (hit) [hit.broken, race.stumble, race.sinceCrash] = [true, STUMBLE_SECONDS, 0];
  return Boolean(hit);
}
