// Sends the list of players to the laptop as it is made, and shows the ticks that come back.
// The laptop does all the reading. Without this script, the same buttons load the whole page.

import { fold, search } from "../web/search.js";

const list = document.querySelector("[data-player-list]");
const form = list.closest("form");
const namesBox = list.querySelector("[name=names]");
const fileBox = list.querySelector("[name=file]");
const searchBox = list.querySelector("[type=search]");
const addButton = list.querySelector("[data-add-newcomer]");
const TICKS = "[name=known], [name=ticked]";

const ticksPart = () => document.getElementById("ticks");
const shownTicks = () =>
  [...list.querySelectorAll(TICKS)].filter((tick) => !tick.closest("[hidden]"));

// Returns what the ticks' part of the form would send, as [name, value] pairs.
function listFields() {
  const names = new Set([...ticksPart().querySelectorAll("[name]")].map((field) => field.name));
  return [...new FormData(form)].filter(([name]) => names.has(name));
}

// After Back, a browser may bring back what was typed, but not the ticks that were added.
function remember() {
  history.replaceState({ listFields: listFields() }, "");
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("ticks");
  const focused = document.activeElement;
  const hadFocus = ticksPart().contains(focused);
  const focusedTop = focused.getBoundingClientRect().top;
  const hadQuestions = document.getElementById("to-check");
  for (const part of fresh.querySelectorAll("[autofocus]")) part.removeAttribute("autofocus");
  ticksPart().replaceWith(fresh);
  if (searchBox) search(searchBox);
  if (hadFocus) {
    const next = document.getElementById(focused.id) ?? document.getElementById("to-check");
    next?.focus({ preventScroll: true });
    // As the teams above it grow, a name that is being ticked or moved stays under the pointer.
    if (next?.matches("[data-pick], .listed-teams ~ fieldset input")) {
      scrollBy(0, next.getBoundingClientRect().top - focusedTop);
    }
  }
  if (!hadQuestions) document.getElementById("to-check")?.scrollIntoView({ block: "nearest" });
  remember();
  // The page's tally listens for this.
  form.dispatchEvent(new Event("input"));
}

// A tick must not be taken away between the press and the release.
async function whileNotPressed() {
  while (ticksPart().querySelector(":active")) {
    await new Promise((resume) => setTimeout(resume, 50));
  }
}

// The start of the names box that is ready to be read. What is typed after it has to wait.
let readyText = "";

function takeNames() {
  readyText = namesBox.value;
  update();
}

// Sends the list with `extra` fields. If anything is ticked or retyped before the answer comes,
// the answer is out of date, so the list is sent again.
async function exchange({ extra = [], restored = null }) {
  const before = JSON.stringify(listFields());
  const names = namesBox.value.startsWith(readyText) ? readyText : "";
  const file = fileBox.files[0];
  const body = new FormData(form);
  body.set("names", names);
  body.set("add", "");
  if (restored) for (const [name] of listFields()) body.delete(name);
  for (const [name, value] of restored ?? extra) body.append(name, value);

  const answer = await fetch(`${location.pathname}?list`, { method: "POST", body });
  if (!answer.ok || answer.redirected) throw new Error(answer.statusText);
  const html = await answer.text();
  await whileNotPressed();
  const isOutOfDate = before !== JSON.stringify(listFields()) || !namesBox.value.startsWith(names);
  if (isOutOfDate && !restored) return exchange({ extra });

  if (file === fileBox.files[0]) fileBox.value = "";
  show(html);
  readyText = readyText.startsWith(names) ? readyText.slice(names.length) : "";
  if ("unread" in ticksPart().dataset) readyText = "";
  else namesBox.setRangeText("", 0, names.length, "preserve");
}

// One exchange waits for another, as each builds on the list that the last brought back.
let queue = Promise.resolve();
let waiting = 0;

function update(options = {}) {
  const noAnswer = list.querySelector("[data-no-answer]");
  waiting += 1;
  list.setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    try {
      await exchange(options);
      noAnswer.hidden = true;
    } catch {
      noAnswer.hidden = false;
      options.ifLost?.();
    }
    waiting -= 1;
    list.setAttribute("aria-busy", String(waiting > 0));
  });
}

function offerToAdd() {
  const name = searchBox.value.trim();
  const shown = shownTicks().map((tick) => fold(tick.parentElement.textContent.trim()));
  const hasNamesake = shown.includes(fold(name));
  const isTicked = shownTicks().every((tick) => tick.checked);
  addButton.hidden = !name || (hasNamesake && !isTicked);
  addButton.textContent = hasNamesake ? `Add another ${name}` : `Add ${name} as a newcomer`;
}

function readyForTheNext() {
  searchBox.value = "";
  search(searchBox);
  offerToAdd();
  searchBox.focus({ preventScroll: true });
}

function addNewcomer() {
  const name = searchBox.value.trim();
  function keepInTheBox() {
    namesBox.value = `${namesBox.value}\n${name}`.trim();
    namesBox.closest("details").open = true;
  }
  update({ extra: [["newcomer", name]], ifLost: keepInTheBox });
  readyForTheNext();
}

// A name that is still in the search, and is nobody's, is a newcomer whom the draw must not miss.
const searchHasANewcomer = () => searchBox?.value.trim() && !shownTicks().length;

function ticksChanged() {
  // A guest who has been found and ticked stays in sight when the search is cleared.
  for (const tick of list.querySelectorAll("[data-retired] :checked")) {
    delete tick.closest("[data-retired]").dataset.retired;
  }
  const count = list.querySelector("[data-count]");
  if (count) count.textContent = [...list.querySelectorAll(TICKS)].filter((t) => t.checked).length;
  remember();
  if ("inPairs" in ticksPart().dataset) update();
}

function setTicks(ticks, checked) {
  for (const tick of ticks) tick.checked = checked;
  ticksChanged();
  form.dispatchEvent(new Event("input"));
}

// The search has hidden its tiles by the time that the event reaches the window.
window.addEventListener("input", ({ target, inputType }) => {
  if (target === searchBox) offerToAdd();
  if (target !== namesBox || !namesBox.value.trim()) return;
  const isPastedList = inputType === "insertFromPaste" && namesBox.value.includes("\n");
  const isFinishedLine = inputType === "insertLineBreak" && namesBox.value.endsWith("\n");
  // A team's name that is being typed must stay in the box until its players are below it.
  const isTypingTeams = "inTeams" in ticksPart().dataset && isFinishedLine;
  if (isPastedList || (isFinishedLine && !isTypingTeams)) takeNames();
});

form.addEventListener("change", ({ target }) => {
  if (target === fileBox) {
    if (fileBox.value) update();
  } else if (target.matches(TICKS)) {
    ticksChanged();
    if (target.checked && searchBox?.value) readyForTheNext();
  } else if (list.contains(target)) {
    remember();
  } else if (target.matches("[name=method], [name=movement]")) {
    // These say whether there are fixed pairs.
    update();
  }
});

list.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  if (button === addButton) addNewcomer();
  else if (button.matches("[data-tick-all]")) setTicks(shownTicks(), true);
  else if (button.matches("[data-untick-all]")) setTicks(shownTicks(), false);
  else if (button.name === "add") takeNames();
  else update({ extra: [[button.name, button.value]] });
});

list.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.target.matches(".question [type=text]")) {
    event.preventDefault();
    event.target.nextElementSibling.click();
  }
  // Enter ends a team's name, and must not make the draw.
  if (event.target.matches(".listed-team [type=text]")) event.preventDefault();
  if (event.target !== searchBox) return;
  // At the door, Enter ticks the one name that is left, ready for the next arrival.
  event.preventDefault();
  event.stopPropagation();
  if (searchBox.value.trim() && shownTicks().length === 1) {
    setTicks(shownTicks(), true);
    readyForTheNext();
  } else if (searchHasANewcomer()) addNewcomer();
});

form.addEventListener("submit", (event) => {
  const questions = document.getElementById("to-check");
  if (searchHasANewcomer()) addNewcomer();
  else if (waiting) queue.then(() => form.requestSubmit(event.submitter));
  else if (questions) questions.focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
});

// Makes the list as `listFields` says that it was, on this page or on another.
function restore(listFields) {
  // Nothing can be ticked on a list that is about to be replaced.
  ticksPart().inert = true;
  function allowTicks() {
    ticksPart().inert = false;
  }
  update({ restored: listFields, ifLost: allowTicks });
}

list.addEventListener("restore", ({ detail }) => restore(detail));

// By now the browser has put back the rest of the form. Reloading the page starts the list afresh.
window.addEventListener("pageshow", ({ persisted }) => {
  const restored = history.state?.listFields;
  if (!restored || persisted) return;
  const [navigation] = performance.getEntriesByType("navigation");
  if (navigation?.type === "reload") return history.replaceState(null, "");
  ticksPart().inert = true;
  setTimeout(restore, 0, restored);
});
