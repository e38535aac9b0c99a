// A match of Ascot on a phone. An entry is one race: four distances in half lengths, or a colour.
// The verdict is worked out here too, as the wifi may be down; the laptop judges it again.
import { scoreOnThisPhone } from "../hall/phone.js";

const form = document.getElementById("race");
const say = (id, words) => (document.getElementById(id).textContent = words);
const names = [...document.querySelectorAll("[data-side]")].map((name) => name.textContent);
const lengths = (halves) => (halves === 1 ? "½" : `${halves >> 1}${halves % 2 ? "½" : ""}`);
const finish = () => [...new FormData(form).values()].map(Number);

const hasMoved = () => [...form.querySelectorAll(":checked")].some((stop) => !stop.defaultChecked);

// 0 for Black, 1 for Red, and null for a dead heat.
function winner(race) {
  if (typeof race === "string") return Number(race === "red");
  const [black, red] = [race.slice(0, 2), race.slice(2)];
  const lead = Math.max(...red) - Math.max(...black) || Math.min(...red) - Math.min(...black);
  return lead ? Number(lead > 0) : null;
}

const wins = (races) => [0, 1].map((side) => races.filter((race) => winner(race) === side).length);

let hasAsked = false;

function judge() {
  hasAsked = false;
  const tooFar = finish().reduce((a, b) => a + b) > Number(form.dataset.most);
  const won = winner(finish());
  form.querySelector("button").disabled = tooFar;
  if (tooFar) say("verdict", `Impossible. ${form.dataset.limit}.`);
  else if (hasMoved())
    say("verdict", won === null ? "Dead heat: race again." : `${names[won]} wins.`);
  else say("verdict", "Tap where each horse finished.");
}

scoreOnThisPhone({
  isComplete: (races, bestOf) => 2 * Math.max(...wins(races)) > bestOf,
  describe: (race) =>
    typeof race === "string"
      ? `won by ${race}`
      : race.map((halves, n) => "♠♣♥♦"[n] + lengths(halves)).join(" "),
  draw(races, bestOf) {
    const won = wins(races);
    const first = Number(won[1] > won[0]);
    document.querySelectorAll("[data-running]").forEach((cell, side) => {
      cell.textContent = `${won[side]} won`;
    });
    say("prompt", `Race ${races.length + 1}${bestOf > 1 ? `, best of ${bestOf}` : ""}`);
    say("hand-over", "Pass the phone to your opponent");
    say("summary", `${names[first]} beat ${names[1 - first]}, ${won[first]}–${won[1 - first]}.`);
  },
  start(add) {
    form.addEventListener("change", judge);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!hasMoved() && !hasAsked) {
        hasAsked = true;
        return say("verdict", "No horse has moved. If that is right, press again for a dead heat.");
      }
      add(finish());
      form.reset();
      judge();
    });
    judge();
  },
});
