// Scoring at the table. Each kind of event passes in the `game`, which knows what an entry is.
import { askLaptop } from "../web/ask.js";
import * as store from "./taps.js";

export function scoreOnThisPhone(game) {
  const page = document.getElementById("phone");
  const { link } = page.dataset;
  const find = (selector) => page.querySelector(selector);
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const shown = JSON.parse(find("#state").textContent);
  const who = ({ seating, swapped }) => `${seating} ${swapped}`;
  // The terms are whatever else a score depends on, such as head starts.
  const termsOf = ({ terms }) => terms ?? "";
  const pageFor = (table) => [who(table), termsOf(table), table.unplayable, table.counted];
  let state = shown;
  let tag = "";
  let isOnline = true;
  let isBusy = false;

  const asStored = () => ({
    entries: state.entries,
    version: state.version,
    seating: state.seating,
    swapped: state.swapped,
    // Taps are made on the page as it was loaded, whatever the laptop has said since.
    terms: termsOf(shown),
    short: false,
    send: false,
    own: false,
  });

  // Until something is tapped here, or once the laptop agrees, the phone follows the laptop.
  function taps() {
    const held = store.load(link);
    const hasGivenWay = held?.isGivingWay && held.copied === held.count;
    const agrees = held && state.version > held.version && same(held.entries, state.entries);
    const isForOthers = held?.seating !== state.seating && !game.mayOutliveItsPlayers;
    const isSpent = held && !held.entries.length && termsOf(held) !== termsOf(shown);
    if (held?.own && !agrees && !isForOthers && !hasGivenWay && !isSpent) return held;
    const following = { ...asStored(), count: held?.count ?? 0, copied: held?.count ?? 0 };
    if (held) store.save(link, following);
    return following;
  }

  function change(fields) {
    const before = taps();
    state = { ...state, refused: "" };
    store.save(link, {
      ...before,
      own: true,
      refused: false,
      isGivingWay: false,
      title: find("h1").textContent,
      ...fields,
      count: before.count + 1,
    });
    draw();
    sync();
  }

  function step(mine) {
    if (["counted", "void"].includes(state.state) || state.locked) return "done";
    if (state.unplayable) return "unplayable";
    if (mine.send) return "sending";
    if (mine.own && termsOf(mine) !== termsOf(state)) return "outdated";
    if (mine.own && who(mine) !== who(state)) return "moved";
    if (mine.own && mine.version !== state.version) return "clash";
    if (state.state === "awaiting" && !mine.own) return "done";
    return mine.short || game.isComplete(mine.entries, state.length) ? "confirming" : "tapping";
  }

  function status(mine, now) {
    if (state.gone) return "✗ This code no longer works";
    if (state.refused) return `✗ ${state.refused}`;
    if (mine.own && ["moved", "outdated", "clash", "done"].includes(now)) return "✗ Not sent";
    if (mine.copied < mine.count) {
      if (isOnline) return "Saving…";
      return store.isKept ? "⚠ No wifi: kept on this phone" : "⚠ No wifi: do not close this page";
    }
    if (!isOnline) return mine.entries.length ? "⚠ No wifi, but all is saved" : "⚠ No wifi";
    return mine.entries.length || now === "done" ? "✓ Saved on the laptop" : "✓ Connected";
  }

  // A draft may be left over from before a change of scoring.
  const isReadable = (entries) => !game.isEntry || entries.every(game.isEntry);
  const others = () =>
    (state.drafts ?? []).filter(
      ([device, entries]) => !store.device.startsWith(device) && isReadable(entries),
    );

  function draw() {
    const mine = taps();
    const now = step(mine);
    const [other] = others();
    // A double tap on the last hand must not also agree the totals.
    if (now === "confirming" && find("[data-step=confirming]").hidden) {
      find("[data-do=send]").disabled = true;
      setTimeout(() => (find("[data-do=send]").disabled = false), 700);
    }
    for (const section of page.querySelectorAll("[data-step]"))
      section.hidden = section.dataset.step !== now;
    for (const place of page.querySelectorAll("[data-outcome]")) place.textContent = state.outcome;
    const words = status(mine, now);
    if (find("#saved").textContent !== words) find("#saved").textContent = words;
    find("#saved").classList.toggle("unsaved", /^[✗⚠]/.test(words));
    find("#done").textContent =
      state.done ??
      {
        awaiting: "Sent. The director will approve it.",
        counted: "The result counts.",
        void: "This game is void.",
      }[state.state] ??
      "The event is over.";
    // Only a game that is one of a match has these.
    if (find("#standing") && find("#standing").textContent !== state.standing)
      find("#standing").textContent = state.standing;
    find("#next-game")?.toggleAttribute("hidden", state.is_last);
    find("#differs").hidden = !mine.own;
    find("#others").hidden = !other || now === "done";
    if (other)
      find("#others p").textContent =
        `Another phone is scoring here too. It has: ${other[1].map(game.describe).join(", ")}. Use one phone only.`;
    const unsent = store.otherGames(link).find((earlier) => earlier.refused);
    find("#unsent").hidden = !unsent;
    if (unsent)
      Object.assign(find("#unsent a"), {
        href: unsent.link.replace(/taps\/$/, ""),
        textContent: unsent.title,
      });
    find("[data-do=adopt]").hidden = mine.entries.length > 0;
    find("[data-do=undo]").hidden =
      !["tapping", "confirming"].includes(now) || !mine.entries.length;
    find("#entries").textContent = "";
    find("#entries").append(
      ...mine.entries.map((entry) =>
        Object.assign(document.createElement("li"), { textContent: game.describe(entry) }),
      ),
    );
    game.draw(mine.entries, state.length, now);
  }

  async function sync() {
    if (isBusy) return;
    isBusy = true;
    try {
      for (const earlier of store.otherGames(link))
        if (earlier.send) await store.copy(earlier.link);
      for (let mine = taps(); mine.copied < mine.count; mine = taps()) {
        state = { ...state, ...(await store.copy(link)) };
        tag = "";
      }
      const answer = await askLaptop(link, { headers: { "If-None-Match": tag } });
      if (answer.status === 200)
        [state, tag] = [
          { ...(await answer.json()), refused: state.refused },
          answer.headers.get("ETag"),
        ];
      else if (answer.status === 404) state = { ...state, gone: true };
      else if (answer.status !== 304) throw new Error(answer.statusText);
      isOnline = true;
      if (!same(pageFor(state), pageFor(shown))) location.reload();
    } catch {
      isOnline = false;
    }
    isBusy = false;
    draw();
    if (isOnline && taps().copied < taps().count) sync();
  }

  const actions = {
    undo: () => change(taps().short ? { short: false } : { entries: taps().entries.slice(0, -1) }),
    short: () => change({ short: true }),
    send: () => change({ send: true }),
    adopt: () => change({ entries: others()[0][1] }),
    keep: () => change({ version: state.version, seating: state.seating, swapped: state.swapped }),
    dismiss() {
      const unsent = store.otherGames(link).find((earlier) => earlier.refused);
      store.save(unsent.link, { ...unsent, refused: false });
      draw();
    },
    restart: () => {
      // The laptop is told that these taps are gone, and the phone then follows it.
      change({ ...asStored(), entries: [], own: true, isGivingWay: true });
    },
  };
  page.addEventListener("click", ({ target }) => actions[target.dataset.do]?.());
  game.start(
    (entry) => step(taps()) === "tapping" && change({ entries: [...taps().entries, entry] }),
    draw,
  );
  // Taps that went to a code since replaced are copied again.
  if (store.load(link)?.own && store.load(link).link !== link) change({});
  window.addEventListener("online", sync);
  document.addEventListener("visibilitychange", sync);
  setInterval(sync, 3000);
  draw();
  find("#too-old").remove();
  sync();
}
