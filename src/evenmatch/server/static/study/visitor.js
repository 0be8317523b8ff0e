// Who is at the study's page: the id in their link, and the secrets that this browser holds for it.

import { slot } from "../page.js";
import { newKey } from "../send.js";

export class Visitor {
  #about;
  #address = new URL(location);
  #pilot = this.#address.searchParams.get("pilot");
  /** A private link brings a key, and the way back from a task a ticket. No server is sent a fragment. */
  #secrets = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

  constructor(about) {
    this.#about = about;
    /** The id of someone whose link had none, until they finish. */
    this.unfinished = slot("localStorage", `evenmatch study ${about.id} ${this.#pilot}`);
  }

  get id() {
    return this.#address.searchParams.get(this.#about.id_parameter)?.trim() || null;
  }

  /** This person's own place in one of the browser's storages. */
  slot(storage, id = this.id) {
    return slot(storage, `evenmatch study ${this.#about.id} ${this.#pilot} ${id}`);
  }

  /** For a link with no id: put ours in the address, so that a reload keeps it. */
  become(id) {
    this.#address.searchParams.set(this.#about.id_parameter, id);
    history.replaceState(null, "", this.#address);
    this.unfinished.write(id);
  }

  /** What every request says. */
  get credentials() {
    const { key, ticket } = { ...this.slot("localStorage").read(), ...this.#secrets };
    return { participant: this.id, pilot: this.#pilot, key, ticket };
  }

  /** Those of someone who used this browser before. */
  credentialsOf(id) {
    return { ...this.slot("localStorage", id).read(), participant: id, pilot: this.#pilot };
  }

  /** Keep the secrets that a step gave. Where the browser stores nothing, the address keeps the ticket for a reload. */
  keep({ key, ticket }) {
    const given = { ...(key && { key }), ...(ticket && { ticket }) };
    Object.assign(this.#secrets, given);
    this.slot("localStorage").write({ ...this.slot("localStorage").read(), ...given });
    if (ticket && !this.slot("localStorage").read()) history.replaceState(null, "", this.linkWith("ticket"));
  }

  /** The key is made and kept before it is sent, so a lost answer cannot lose it. */
  consent() {
    if (!this.id) this.become(`p${newKey().slice(16)}`);
    this.keep({ key: this.slot("localStorage").read()?.key ?? newKey() });
    const others = [...this.#address.searchParams].filter(([name]) => ![this.#about.id_parameter, "pilot"].includes(name));
    return { ...this.credentials, link: Object.fromEntries(others) };
  }

  forget() {
    for (const kept of [this.unfinished, this.slot("localStorage"), this.slot("sessionStorage")]) kept.write(null);
  }

  /** This page's address, with one of the secrets. */
  linkWith(secret) {
    return new URL(`#${secret}=${this.credentials[secret]}`, this.#address).href;
  }
}
