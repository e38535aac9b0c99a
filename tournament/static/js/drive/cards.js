// Entering cards from the number pad: Enter moves on, minus goes back, and the last Enter saves.
const form = document.querySelector("#pad, #whole-card");
const box = (name) => form.elements[name];
const figure = (input) => (/^\d+$/.test(input.value.trim()) ? Number(input.value) : null);

function go(input) {
  input.focus();
  input.select();
}

function describe() {
  const stored = JSON.parse(document.getElementById("stored").textContent)[figure(box("card"))];
  const [name, first, second, total] = stored ?? [];
  document.getElementById("unnamed").hidden = Boolean(name);
  box("first").placeholder = first ?? "";
  box("second").placeholder = second ?? "";
  const words = [name, total === null || total === undefined ? "" : `in already, with ${total}`];
  const isUnknown = box("card").value && !stored;
  document.getElementById("known").textContent = isUnknown
    ? "There is no such card."
    : words.filter(Boolean).join(": ");
}

function addUp(half) {
  const tricks = [...half.querySelectorAll("input")].map(figure);
  const total = document.getElementById(half.dataset.addsTo);
  const sum = tricks.reduce((a, b) => a + b, 0);
  total.value = tricks.includes(null) ? "" : sum;
  total.placeholder = `${sum}…`;
}

function move(event) {
  const from = event.target;
  if (!from.matches("input")) return;
  const isBack = event.key === "-" && from.name !== "name";
  if (event.key !== "Enter" && !isBack) return;
  // On a card's own page, the totals are saved without passing through the single hands.
  const group = from.closest(".halves") ?? form;
  const boxes = [...group.querySelectorAll("[type=text]:not([name=total])")].filter(
    (each) => each.offsetParent,
  );
  const next = boxes.includes(from) && boxes[boxes.indexOf(from) + (isBack ? -1 : 1)];
  if (next || isBack || from.name === "card") event.preventDefault();
  if (next && (from.value || from.name !== "card")) go(next);
}

if (form) {
  form.addEventListener("keydown", move);
  form.addEventListener("input", ({ target }) => {
    if (target.name === "card") describe();
    if (target.closest("[data-adds-to]")) addUp(target.closest("[data-adds-to]"));
  });
  if (box("card")) describe();
  const wrong = form.querySelector("[aria-invalid=true]");
  if (wrong || "focus" in form.dataset) go(wrong ?? box("card"));
}
