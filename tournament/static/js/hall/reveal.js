// The prizes on the board, one press at a time: what it is, then who has won it.
let step = 0;

function show() {
  const steps = [...document.querySelectorAll("[data-step]")];
  step = Math.max(0, Math.min(step, steps.length - 1));
  steps.forEach((each, n) => {
    each.hidden = n !== step;
  });
  window.dispatchEvent(new Event("resize"));
}

const MOVES = { " ": 1, Enter: 1, ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
document.addEventListener("keydown", (event) => {
  if (event.repeat || !MOVES[event.key]) return;
  step += MOVES[event.key];
  show();
});
document.addEventListener("click", () => show(++step));
document.addEventListener("live:changed", show);
