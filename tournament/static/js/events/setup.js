// Carries what has been typed from one way of playing to another, and puts the focus on what
// is to be done next.

const CARRIED = "carried-set-up";
const TYPED = ["name", "date", "names"];

const list = document.querySelector("[data-player-list]");
const form = list.closest("form");
const box = (name) => form.querySelector(`[name=${name}]`);

function carryTo(link) {
  // A name or a file that is still on its way to the list has to come too.
  if (list.getAttribute("aria-busy") === "true") {
    setTimeout(carryTo, 50, link);
    return;
  }
  const typed = TYPED.map((name) => [name, box(name).value]);
  const ticks = document.getElementById("ticks");
  const listFields = [...new FormData(form)].filter(([name]) =>
    ticks.querySelector(`[name="${name}"]`),
  );
  const hasAList = Boolean(ticks.querySelector(":checked, .listed-tick, .question, .left-out"));
  const carried = { path: link.pathname, typed, listFields, hasAList };
  sessionStorage.setItem(CARRIED, JSON.stringify(carried));
  location.assign(link.href);
}

function takeWhatWasCarried() {
  const carried = JSON.parse(sessionStorage.getItem(CARRIED));
  sessionStorage.removeItem(CARRIED);
  if (carried?.path !== location.pathname) return;
  for (const [name, value] of carried.typed) box(name).value = value;
  if (!carried.hasAList) return;
  list.dispatchEvent(new CustomEvent("restore", { detail: carried.listFields }));
}

function focusOnWhatIsNext() {
  const firstStep = document.getElementById("first-step");
  if (!firstStep) {
    form.querySelector("[aria-invalid=true]")?.focus();
    return;
  }
  const boxes = firstStep.parentElement.querySelectorAll("[type=number], textarea, [type=search]");
  const first = [...boxes].find((field) => !field.closest("details:not([open])"));
  first?.setAttribute("aria-describedby", firstStep.id);
  first?.focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(".ways a, a[data-other-way]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.hasAttribute("aria-current")) carryTo(link);
});

takeWhatWasCarried();
focusOnWhatIsNext();
