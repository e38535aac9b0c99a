// Playing a practice race from the keyboard, and saying when the laptop cannot be reached.

const playable = () => [...document.querySelectorAll("#table [name=card]:enabled")];
let usesKeys = false;

function focusFirst() {
  if (usesKeys)
    (document.querySelector("#table [data-first]") ?? playable()[0])?.focus({
      preventScroll: true,
    });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  usesKeys = true;
  const cards = playable();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && cards.length) {
    event.preventDefault();
    const at = cards.indexOf(document.activeElement);
    cards[at < 0 ? 0 : (at + step + cards.length) % cards.length].focus();
  }
  if (event.key.toLowerCase() === "h") document.getElementById("hint")?.click();
});
document.addEventListener("pointerdown", () => (usesKeys = false));
document.addEventListener("htmx:afterSwap", focusFirst);
const lost = Object.assign(document.createElement("p"), { className: "lost", hidden: true });
lost.textContent = "The connection to the laptop is lost. Your race is kept: try again soon.";
lost.setAttribute("role", "alert");
document.body.append(lost);
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  lost.hidden = Boolean(detail.successful);
});
