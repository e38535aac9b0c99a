// What a phone has tapped is kept on the phone first, and then copied to the laptop until it arrives.
// Each copy holds everything so far, so sending one twice, or late, does no harm.
"use strict";

const store = (() => {
  const PREFIX = "taps ";
  const spare = new Map(); // For a browser that forbids storage.
  const read = (key) => {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? spare.get(key);
    } catch {
      return spare.get(key);
    }
  };
  const write = (key, value) => {
    spare.set(key, value);
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      store.isKept = false;
    }
  };
  const random = () => [...crypto.getRandomValues(new Uint8Array(12))].map((n) => n.toString(16).padStart(2, "0")).join("");
  const device = read("device") ?? random();

  function ask(link, options) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 6000);
    return fetch(link, { ...options, cache: "no-store", signal: stop.signal });
  }

  // Returns how the table stands, or throws if the laptop was not reached.
  async function copy(link, csrf) {
    const { count, version, seating, entries, send } = store.load(link);
    const body = new URLSearchParams({ device, count, version, seating, send, entries: JSON.stringify(entries) });
    const answer = await ask(link, { method: "POST", body, headers: { "X-CSRFToken": csrf } });
    const state = answer.status === 404 ? { gone: true } : await answer.json();
    const now = store.load(link);
    if (now.count === count) store.save(link, { ...now, copied: count, send: false });
    return state;
  }

  // Earlier games that this phone could not deliver at the time.
  function waiting() {
    try {
      const links = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return links.map((key) => key.slice(PREFIX.length)).filter((link) => store.load(link).send);
    } catch {
      return [];
    }
  }

  return {
    device, ask, copy, waiting,
    isKept: true,
    start: () => write("device", device),
    load: (link) => read(PREFIX + link),
    save: (link, taps) => write(PREFIX + link, taps),
  };
})();
store.start();
