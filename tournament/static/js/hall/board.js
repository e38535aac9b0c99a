// The board: long lists turn their own pages, and the clock counts down by the laptop's time.

const SECONDS_A_PAGE = 8;
let turn = 0;
let ahead = 0;

// Fill the list until it overflows; that is one page.
function pagesOf(list) {
  const pages = [[]];
  for (const item of list.children) item.hidden = true;
  for (const item of list.children) {
    item.hidden = false;
    if (list.scrollHeight > list.clientHeight + 1 && pages.at(-1).length) {
      for (const earlier of pages.at(-1)) earlier.hidden = true;
      pages.push([]);
    }
    pages.at(-1).push(item);
  }
  return pages;
}

function layOut() {
  for (const list of document.querySelectorAll("[data-pages]")) {
    const pages = pagesOf(list);
    const shown = turn % pages.length;
    for (const item of list.children) item.hidden = !pages[shown].includes(item);
    const label = list.parentElement.querySelector("[data-page]");
    label.textContent = pages.length > 1 ? `page ${shown + 1} of ${pages.length}` : "";
  }
  tick();
}

function tick() {
  const clock = document.querySelector("[data-ends]");
  if (!clock) return;
  const left = Math.ceil(clock.dataset.ends - (Date.now() + ahead) / 1000);
  clock.textContent =
    left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time is up";
}

document.addEventListener("live:time", ({ detail }) => {
  if (Math.abs(detail - Date.now() - ahead) > 2000) ahead = detail - Date.now();
});
document.addEventListener("live:changed", layOut);
window.addEventListener("resize", layOut);
document.fonts.ready.then(layOut);
setInterval(() => layOut(++turn), 1000 * SECONDS_A_PAGE);
setInterval(tick, 250);
layOut();
