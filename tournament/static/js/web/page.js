// Small conveniences for any page. Everything here is switched on by a data- attribute.

const fold = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’‘`.-]/gu, "");

function search(box) {
  const words = fold(box.value).split(/\s+/);
  for (const item of box.closest("[data-searchable]").querySelectorAll("[data-search]")) {
    // The server's folding also turns ł into l; the text itself is there for who types the ł.
    const text = fold(`${item.dataset.search} ${item.textContent}`);
    item.hidden = !words.every((word) => text.includes(word));
  }
}

const shownTicks = (inside) =>
  inside.closest("[data-searchable]").querySelectorAll("[data-search]:not([hidden]) input");

function tick(boxes) {
  for (const box of boxes) box.checked = true;
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-searchable] [type=search]")) search(target);
  // Whoever mends a line of a list means it to be taken.
  if (target.matches(".preview [name=line]")) target.previousElementSibling.checked = true;
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-send]") && target.value) target.form.submit();
  if (target.matches("[data-most]")) {
    const isTooLarge = target.files[0]?.size > Number(target.dataset.most);
    target.setCustomValidity(isTooLarge ? target.dataset.tooLarge : "");
    target.reportValidity();
  }
});

// At the door, Enter ticks the one name that is left, ready for the next arrival.
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || !box.matches("[data-searchable] [type=search]")) return;
  event.preventDefault();
  const left = shownTicks(box);
  if (left.length === 1) {
    tick(left);
    box.value = "";
    search(box);
  }
});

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
  if (target.matches("[data-back]")) history.back();
  if (target.matches("[data-tick-all]")) tick(shownTicks(target));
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
