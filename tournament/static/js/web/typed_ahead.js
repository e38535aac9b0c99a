// Shows figures that were typed while a score was being saved, and that no form could take.

const STORED = "typed-ahead";

function inWords(keys) {
  const figures = [""];
  for (const key of keys) {
    if (key === "Enter") figures.push("");
    else if (key === "Backspace") figures.push(figures.pop().slice(0, -1));
    else figures.push(figures.pop() + key);
  }
  return figures.filter(Boolean).join(", ");
}

export function showKeys(keys) {
  const words = inWords(keys);
  if (!words) return;
  const line = document.createElement("p");
  const figures = Object.assign(document.createElement("strong"), { textContent: words });
  line.append("Typed ahead, and not saved: ", figures);
  const notice = Object.assign(document.createElement("div"), { className: "notice warning" });
  notice.setAttribute("role", "alert");
  notice.append(line);
  (document.getElementById("score") ?? document.querySelector("main")).prepend(notice);
}

export function leaveKeysForTheNextPage(keys) {
  sessionStorage.setItem(STORED, JSON.stringify(keys));
}

showKeys(JSON.parse(sessionStorage.getItem(STORED)) ?? []);
sessionStorage.removeItem(STORED);
