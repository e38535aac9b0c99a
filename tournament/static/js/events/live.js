// Keeps the part of a page marked data-live up to date. An unchanged answer costs the laptop one query.

import { askLaptop } from "../web/ask.js";

const part = () => document.querySelector("[data-live]");
const lost = Object.assign(document.createElement("p"), {
  className: "lost",
  role: "alert",
  hidden: true,
});
let misses = 0;

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("[data-live]");
  const focused = document.activeElement;
  const scrolled = [...part().querySelectorAll(".scroll")].map((each) => each.scrollLeft);
  // A button must not be taken away between the press and the release.
  if (part().querySelector(":active")) return;
  fresh.querySelector("[autofocus]")?.removeAttribute("autofocus");
  part().replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((each, n) => {
    each.scrollLeft = scrolled[n] ?? 0;
  });
  if (focused.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("live:changed"));
}

async function poll() {
  const { live, tag } = part().dataset;
  try {
    let answer = await askLaptop(live || location.href, { headers: { "If-None-Match": tag } });
    document.dispatchEvent(
      new CustomEvent("live:time", { detail: Date.parse(answer.headers.get("Date")) }),
    );
    if (answer.ok && live) answer = await askLaptop(location.href);
    if (answer.status >= 500) throw new Error(answer.statusText);
    if (answer.ok) show(await answer.text());
    misses = 0;
    lost.textContent = "This link no longer works. Ask the director for the new one.";
    lost.hidden = answer.status < 400;
  } catch {
    lost.textContent =
      "The connection to the laptop is lost, so this may be out of date. Trying again…";
    lost.hidden = ++misses < 2;
  }
}

async function keepPolling() {
  if (!document.hidden) await poll();
  setTimeout(keepPolling, Number(part().dataset.every ?? 1000));
}

if (part()) {
  document.body.append(lost);
  keepPolling();
}
