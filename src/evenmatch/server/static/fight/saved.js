// What this browser keeps of its player. A name is only a label for the server's records: it opens nothing.

const MOST_ROUNDS = 500;
const RESULTS = ["won", "drawn", "lost", "unfinished"];

/** A JSON object under one key. It is read anew each time, as another tab may have changed it. */
function slot(storage, key) {
  // For a browser that refuses storage, or has no room: then it lasts as long as the page.
  let unsaved = null;
  return {
    read() {
      try {
        return { ...(unsaved ?? JSON.parse(window[storage].getItem(key))) };
      } catch {
        return {};
      }
    },
    write(value) {
      try {
        value ? window[storage].setItem(key, JSON.stringify(value)) : window[storage].removeItem(key);
        unsaved = null;
      } catch {
        unsaved = value ?? {};
      }
    },
  };
}

const KEY = "evenmatch fight";
const player = slot("localStorage", KEY);
const tab = slot("sessionStorage", "evenmatch fight round");
const change = (changes) => player.write({ ...player.read(), ...changes });

/** As they were stored, so unchecked. */
export const savedSettings = () => ({ ...player.read().settings });
export const saveSettings = (settings) => change({ settings });
export const isMuted = () => player.read().muted === true;
export const saveMuted = (muted) => change({ muted });
export const forgetPlayer = () => player.write(null);

/** Calls one of these whenever another tab has changed what is kept, or has forgotten the player. */
export function watchOtherTabs(onChange, onForget) {
  addEventListener("storage", ({ key, newValue }) => [KEY, null].includes(key) && (newValue === null ? onForget() : onChange()));
}

/** Keeps apart the rounds of those who give no name. */
export function guestName() {
  if (!/^guest-\w{12}$/.test(player.read().guest)) {
    const digits = [...crypto.getRandomValues(new Uint8Array(6))].map((byte) => byte.toString(16).padStart(2, "0"));
    change({ guest: `guest-${digits.join("")}` });
  }
  return player.read().guest;
}

/** Against one opponent: its `memory` of the player, which only the server reads, the `outlook`, and `rounds`. */
function record(opponent) {
  const { memory, outlook, rounds } = { ...player.read().records?.[opponent.versioned_name] };
  return {
    memory: memory?.constructor === Object ? memory : null,
    outlook: { ...outlook },
    rounds: Array.isArray(rounds) ? rounds.filter((round) => RESULTS.includes(round?.result)) : [],
  };
}

function changeRecord(opponent, changes) {
  change({ records: { ...player.read().records, [opponent.versioned_name]: { ...record(opponent), ...changes } } });
}

/** Rounds can be compared only if they had the same aim and rules. */
const termsOf = ({ aim, stamina }) => JSON.stringify({ ...aim, stamina });

export const memoryOf = (opponent) => record(opponent).memory;
export const outlookOf = (opponent) => record(opponent).outlook;
export const saveMemory = (opponent, { memory, next_strength, at_limit }) => changeRecord(opponent, { memory, outlook: { next_strength, at_limit } });

/** Those played with this `choice` of settings, oldest first: { result, strength }. */
export const roundsWith = (choice) => record(choice.opponent).rounds.filter(({ terms }) => terms === termsOf(choice));

/** A round is kept as unfinished from its first tick, since a tab that is closed cannot be relied on to say so. Gives its id. */
export function beginRound(choice) {
  const begun = { id: Math.random(), terms: termsOf(choice), result: "unfinished", strength: null };
  changeRecord(choice.opponent, { rounds: [...record(choice.opponent).rounds, begun].slice(-MOST_ROUNDS) });
  return begun.id;
}

/** With no `outcome`, the round is left out of every tally. */
export function endRound(opponent, id, outcome) {
  const ended = (round) => (round.id !== id ? [round] : outcome ? [{ terms: round.terms, ...outcome }] : []);
  changeRecord(opponent, { rounds: record(opponent).rounds.flatMap(ended) });
}

/** What `markUnderWay` was last given in this tab. It outlasts a reload. */
export const wasUnderWay = () => tab.read().underWay === true;
export const markUnderWay = (underWay) => tab.write(underWay ? { underWay } : null);
