// The page of a table's score. Where a table takes only a few keys, the next table's are often
// typed before the laptop has answered. So the page is not left while it saves: those keys wait,
// the next form is put in this one's place, and they are then typed into it. Where saving does
// leave the page, the next one shows them.
import { leaveKeysForTheNextPage, showKeys } from "../web/typed_ahead.js";
import { runSheet } from "./sheet.js";

// After a refusal, keys are held until the typing has stopped for so many milliseconds.
const PAUSE = 1000;
const form = () => document.getElementById("score");
const boxes = () => [...form().querySelectorAll(".sheet input")];
// The keys that wait for a save, or null when none is on its way.
let waiting = null;
let lastKeyAt = 0;

function replay(key) {
  const field = document.activeElement;
  const press = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  const isLeftToTheBrowser = field.dispatchEvent(press);
  if (!isLeftToTheBrowser || !boxes().includes(field)) return;
  const text = key === "Backspace" ? "" : key;
  let start = field.selectionStart;
  if (!text && start === field.selectionEnd) start = Math.max(0, start - 1);
  field.setRangeText(text, start, field.selectionEnd, "end");
  field.dispatchEvent(new InputEvent("input", { data: text, bubbles: true }));
}

// These keys were meant for later tables, and would be saved for the wrong one. Show them instead.
async function setKeysAside() {
  while (performance.now() - lastKeyAt < PAUSE) {
    await new Promise((resume) => setTimeout(resume, PAUSE / 10));
  }
  showKeys(waiting.splice(0));
}

async function save(sent) {
  waiting = [];
  lastKeyAt = performance.now();
  let answer;
  let page;
  try {
    answer = await fetch(location.href, { method: "POST", body: new FormData(sent) });
    page = new DOMParser().parseFromString(await answer.text(), "text/html");
  } catch {
    answer = null;
  }
  if (!page?.getElementById("score")) {
    // Any other answer is the browser's to show. A form that is sent twice acts only once.
    return answer?.redirected ? location.assign(answer.url) : sent.submit();
  }
  document.querySelector("main").replaceWith(page.querySelector("main"));
  document.title = page.title;
  history.replaceState(null, "", answer.url);
  const isAFreshSheet = answer.redirected && boxes().every((box) => !box.value);
  if (!isAFreshSheet) await setKeysAside();
  const keys = waiting;
  waiting = null;
  runSheet(form());
  keys.forEach(replay);
}

document.addEventListener(
  "keydown",
  (event) => {
    const { key } = event;
    if (!waiting || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.length > 1 && key !== "Enter" && key !== "Backspace") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) waiting.push(key);
    lastKeyAt = performance.now();
  },
  true,
);

function savesInPlace({ dataset }) {
  // The game that ends a match leads to no other form.
  const { lastIfWonBy = "", wonBy } = dataset;
  return "typeAhead" in dataset && !lastIfWonBy.split(" ").includes(wonBy);
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (target !== form() || submitter?.name === "resize") return;
  if (savesInPlace(target)) {
    event.preventDefault();
    if (!waiting) save(target);
  } else {
    waiting ??= [];
  }
});

window.addEventListener("pagehide", () => {
  if (waiting?.length) leaveKeysForTheNextPage(waiting);
  // Back may show this page again as it was left.
  waiting = null;
});

runSheet(form());
