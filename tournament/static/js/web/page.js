// Small conveniences for any page. Everything here is switched on by a data- attribute.

import { search } from "./search.js";

function readyForTheNext(box) {
  box.value = "";
  search(box);
  box.focus({ preventScroll: true });
}

const shownTicks = (inside) =>
  inside.closest("[data-searchable]").querySelectorAll("[data-search]:not([hidden]) input");

function tick(boxes, isTicked = true) {
  for (const box of boxes) box.checked = isTicked;
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-searchable] [type=search]")) search(target);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-most]")) {
    const isTooLarge = target.files[0]?.size > Number(target.dataset.most);
    target.setCustomValidity(isTooLarge ? target.dataset.tooLarge : "");
    target.reportValidity();
  }
});

// The browser cannot point to a wrong field that is folded away, and would say nothing.
document.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.setAttribute("open", ""),
  { capture: true },
);

// Enter ticks the one item that a search has left.
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || !box.matches("[data-searchable] [type=search]")) return;
  event.preventDefault();
  const left = shownTicks(box);
  if (left.length === 1) {
    tick(left);
    readyForTheNext(box);
  }
});

function moveUp(row) {
  const fields = (each) => each.querySelectorAll("input, select");
  const above = fields(row.previousElementSibling);
  fields(row).forEach((field, n) => {
    [field.value, above[n].value] = [above[n].value, field.value];
  });
  above[1].focus();
}

async function copy(button) {
  const box = document.getElementById(button.dataset.copy);
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // Away from the laptop the page is not on https, and has only the old way.
    document.execCommand("copy");
  }
  button.textContent = "Copied ✓";
}

// A large draw takes some seconds, and a second click would make a second one.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.busy) return;
  if (form.querySelector(".busy")) return event.preventDefault();
  const sign = Object.assign(document.createElement("p"), { className: "busy", role: "status" });
  sign.append(document.createElement("progress"), ` ${form.dataset.busy}`);
  (event.submitter ?? form.lastElementChild).after(sign);
});
window.addEventListener("pageshow", () => document.querySelector(".busy")?.remove());

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) window.print();
  if (target.matches("[data-back]")) history.back();
  if (target.matches("[data-tick-all]")) tick(shownTicks(target));
  if (target.matches("[data-untick-all]")) tick(shownTicks(target), false);
  if (target.matches("[data-move-up]")) moveUp(target.closest("li"));
  if (target.matches("[data-copy]")) copy(target);
  // Once the sheets have been opened, the page has another next step to offer.
  if (target.matches("[data-then-reload]")) {
    window.addEventListener("focus", () => location.reload(), { once: true });
  }
});
// Someone who turns the wheel means to scroll, not to change the number under the pointer.
document.addEventListener(
  "wheel",
  ({ target }) => {
    if (target.matches("input[type=number]:focus")) target.blur();
  },
  { passive: true, capture: true },
);
