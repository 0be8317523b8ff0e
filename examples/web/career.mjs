// One player's matches against the rival. This is all that the page needs of evenmatch.

import { load, restore } from "./vendor/evenmatch/index.mjs";

const SAVE = "evenmatch pong";

export class Career {
  /** Goes on from the player's save, if there is one. `model` is the JSON of rival.json. */
  constructor(model) {
    [this.rival, this.won, this.lost] = [load(model, { playerWins: 0.5 }), 0, 0];
    try {
      const save = JSON.parse(localStorage.getItem(SAVE));
      if (save) [this.rival, this.won, this.lost] = [restore(save.rival, model), save.won, save.lost];
    } catch (error) {
      console.warn(`Starting as a new player, since the save cannot be opened: ${error.message}`);
    }
  }

  /** After each match, with the rival's points less the player's. The result moves the rival's strength. */
  finish(finalLead) {
    this.rival.reset({ finalLead });
    if (finalLead < 0) this.won += 1;
    if (finalLead > 0) this.lost += 1;
    try {
      localStorage.setItem(SAVE, JSON.stringify({ rival: this.rival.state(), won: this.won, lost: this.lost }));
    } catch (error) {
      console.warn(`The game cannot be saved: ${error.message}`);
    }
  }
}
