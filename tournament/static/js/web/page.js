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
    const isAskedFor = box.value.trim() || !("retired" in item.dataset);
    item.hidden = !(isAskedFor && words.every((word) => text.includes(word)));
  }
  const add = box.parentElement.querySelector("[data-add-newcomer]");
  if (!add) return;
  const name = box.value.trim();
  const shown = [...shownTicks(box)].map((each) => fold(each.parentElement.textContent.trim()));
  add.hidden = !name || shown.includes(fold(name));
  add.textContent = `Add ${name} as a newcomer`;
}

function addNewcomer(box) {
  const name = box.value.trim();
  // The browser brings back ticks after Back, but not the tiles that were added.
  history.replaceState({ newcomers: [...(history.state?.newcomers ?? []), name] }, "");
  addTile(name);
  readyForTheNext(box);
}

function addTile(name) {
  const tile = document.createElement("label");
  const input = Object.assign(document.createElement("input"), {
    type: "checkbox",
    name: "newcomer",
    value: name,
  });
  tile.append(input, Object.assign(document.createElement("span"), { textContent: name }));
  document.querySelector("[data-newcomers]").append(tile);
  tick([input]);
}

if (document.querySelector("[data-newcomers]")) history.state?.newcomers?.forEach(addTile);

// A name that is still in the search, and is nobody's, is a newcomer whom the draw must not miss.
const isANewcomer = (box) =>
  box?.value.trim() && box.closest(".register") && !shownTicks(box).length;

function readyForTheNext(box) {
  box.value = "";
  search(box);
  box.focus({ preventScroll: true });
}

const shownTicks = (inside) =>
  inside.closest("[data-searchable]").querySelectorAll("[data-search]:not([hidden]) input");

function tick(boxes, checked = true) {
  for (const box of boxes) box.checked = checked;
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-searchable] [type=search]")) search(target);
  // Whoever mends a line of a list means it to be taken.
  if (target.matches(".preview [name=line]")) target.previousElementSibling.checked = true;
});

document.addEventListener("change", ({ target }) => {
  const box = target.closest(".register")?.querySelector("[type=search]");
  if (target.checked && box?.value) readyForTheNext(box);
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
    readyForTheNext(box);
  } else if (isANewcomer(box)) addNewcomer(box);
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
  const box = form.querySelector("[type=search]");
  if (isANewcomer(box)) {
    addNewcomer(box);
    return event.preventDefault();
  }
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
  if (target.matches("[data-add-newcomer]")) addNewcomer(target.previousElementSibling);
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
