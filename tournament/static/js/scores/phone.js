// A game of whist on a phone. An entry is North-South's tricks in one hand.
import { scoreOnThisPhone } from "../hall/phone.js";
import * as store from "../hall/taps.js";
import { count, describe, isHand } from "./entries.js";

const DOUBLE_TAP = 400;
const all = (selector) => [...document.querySelectorAll(selector)];
const say = (id, words) => (document.getElementById(id).textContent = words);
const names = all("[data-side]").map((name) => name.textContent);
const side = () => Number(document.querySelector("[name=side]:checked").value);
const seenFrom = (which, tricks) => (which ? 13 - tricks : tricks);
const { counted } = JSON.parse(document.getElementById("state").textContent);

// One side's running figures, in whatever the event counts.
function totals(hands, which) {
  const tricks = hands.filter(isHand).map((taken) => seenFrom(which, taken));
  const figures = {
    hand: tricks.filter((taken) => taken > 6).length,
    trick: tricks.reduce((a, b) => a + b, 0),
  };
  return counted.map((unit) => count(figures[unit], unit));
}

scoreOnThisPhone({
  // The same table may have had the wrong names on its sheet.
  mayOutliveItsPlayers: true,
  isComplete: (hands, length) => hands.length >= length,
  isEntry: isHand,
  describe,
  draw(hands, length, step) {
    all("[data-running]").forEach((cell, which) => {
      cell.textContent = totals(hands, which).join("\n");
    });
    say(
      "prompt",
      `Hand ${hands.length + 1} of ${length}: ${side() ? "East–West" : "North–South"}’s tricks`,
    );
    say("hand-over", `Pass the phone to ${names[1 - side()]}`);
    say(
      "summary",
      names.map((name, which) => `${name}: ${totals(hands, which).join(" and ")}.`).join("\n"),
    );
    document.querySelector("[data-do=short]").hidden = step !== "tapping" || !hands.length;
  },
  start(add, redraw) {
    let last = {};
    for (const button of all("[data-tricks]")) {
      button.addEventListener("click", ({ timeStamp }) => {
        // A double tap is one hand.
        if (button !== last.button || timeStamp - last.timeStamp > DOUBLE_TAP)
          add(seenFrom(side(), Number(button.dataset.tricks)));
        last = { button, timeStamp };
      });
    }
    // The side must outlive a reload, or the next tap would go to the other one.
    // Nobody moves during a match, so its games ("m3g1", "m3g2") share the choice.
    const [event, slug] = document.getElementById("phone").dataset.link.split("/").slice(2, 4);
    const key = `side ${event},${slug.replace(/g\d+$/, "")}`;
    all("[name=side]")[store.read(key) ?? 0].checked = true;
    for (const choice of all("[name=side]"))
      choice.addEventListener("change", () => redraw(store.write(key, side())));
  },
});
