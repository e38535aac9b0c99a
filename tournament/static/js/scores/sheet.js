// The score form: running totals, and entry from the number pad alone.
// Worked-out figures are only placeholders, so the server judges exactly what was typed.

// The form is passed in, as saving may put the next table's form in its place.
export function runSheet(form) {
  const save = document.getElementById("save");
  const verdict = document.getElementById("verdict");
  // The length as it is typed, which is what the server will go by.
  const gameLength = () => Number(form.elements.hands_played?.value) || Number(form.dataset.length);
  let length = gameLength();
  const sides = [...form.querySelectorAll("[data-side]")].map((name) => name.textContent);
  const rowsOf = (part) =>
    [...form.querySelectorAll(`${part} tr`)]
      .map((row) => [...row.querySelectorAll("input")])
      .filter((inputs) => inputs.length);
  const hands = rowsOf(".by-hands");
  const totals = rowsOf(".by-totals");
  // Both sides of this row may be typed.
  const lastTotal = totals[totals.length - 1];
  const hasOneTotal = totals.length === 1;
  // How many of that one total the sides share in a hand. Points have no fixed sum.
  const inAHand = Number(form.dataset.inAHand);
  const needsBothSides = hasOneTotal && !inAHand;

  let side = 0;
  // Many people press Enter after every number, even one that has moved on by itself.
  let justMoved = false;
  let pressesEnter = false;
  // A digit too many has been typed, so the next Enter does not save.
  let isObjecting = false;

  const byHand = () => form.elements.by.value === "hands";
  const figure = (input) => (/^\d+$/.test(input.value.trim()) ? Number(input.value) : null);

  // North-South's figure in a row whose two sides add up to the total.
  function settle(row, total) {
    const [ours, theirs] = row.map(figure);
    const rest = (other) => (other === null || other > total ? "" : total - other);
    [row[0].placeholder, row[1].placeholder] = [rest(theirs), rest(ours)];
    const value = ours ?? (theirs === null ? null : total - theirs);
    return value === null || value < 0 || value > total ? null : value;
  }

  function working(id, text) {
    if (!hasOneTotal) document.getElementById(id).textContent = text;
  }

  function greater(ours, theirs) {
    if (ours === theirs) return "A drawn game.";
    form.dataset.wonBy = ours > theirs ? 0 : 1;
    return `${sides[form.dataset.wonBy]} win.`;
  }

  function winner(won, tricks) {
    const [ours, theirs] = [won * tricks, (length - won) * (13 * length - tricks)];
    working("products", `${ours} for North–South, ${theirs} for East–West`);
    return greater(ours, theirs);
  }

  function handsVerdict() {
    const played = hands.map((row) => settle(row, 13)).filter((tricks) => tricks !== null);
    const both = [played, played.map((tricks) => 13 - tricks)];
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    const won = both.map((taken) => taken.filter((tricks) => tricks > 6).length);
    form.querySelectorAll("[data-won]").forEach((cell, n) => {
      cell.textContent = won[n];
    });
    form.querySelectorAll("[data-tricks]").forEach((cell, n) => {
      cell.textContent = sum(both[n]);
    });
    if (played.length > length)
      return `The game has ${length} hands, and ${played.length} are filled.`;
    if (played.length < length) return `${played.length} of ${length} hands entered.`;
    if (hasOneTotal) {
      return greater(
        ...[...form.querySelectorAll(".sums td")].map((cell) => Number(cell.textContent)),
      );
    }
    const old = both.map((taken) => sum(taken.map((tricks) => Math.max(tricks - 6, 0))));
    working("old-count", `${old[0]} for North–South, ${old[1]} for East–West`);
    return winner(won[0], sum(played));
  }

  function pointsVerdict() {
    const typed = lastTotal.map((input) => input.value.trim());
    return typed.every((text) => /^-?\d{1,4}$/.test(text)) ? greater(...typed.map(Number)) : "";
  }

  function oneTotalVerdict() {
    const shared = inAHand * length;
    const northSouth = settle(lastTotal, shared);
    const [ours, theirs] = lastTotal.map(figure);
    if (ours !== null && theirs !== null && ours + theirs !== shared) {
      return `${ours} and ${theirs} make ${ours + theirs}, not ${shared}.`;
    }
    return northSouth === null ? "" : greater(northSouth, shared - northSouth);
  }

  function totalsVerdict() {
    if (needsBothSides) return pointsVerdict();
    if (hasOneTotal) return oneTotalVerdict();
    const won = settle(totals[0], length);
    const tricks = settle(totals[1], 13 * length);
    const [ours, theirs] = totals[1].map(figure);
    if (ours !== null && theirs !== null && ours + theirs !== 13 * length) {
      return `${ours} and ${theirs} make ${ours + theirs}, not ${13 * length}.`;
    }
    if (won === null || tricks === null) return "";
    if (tricks >= 7 * won && tricks <= 7 * won + 6 * length) return winner(won, tricks);
    const least = 7 * (ours === null ? length - won : won);
    return `Those hands need ${least} to ${least + 6 * length} tricks.`;
  }

  function refresh() {
    form.dataset.by = form.elements.by.value;
    working("products", "not known yet");
    working("old-count", "needs every single hand");
    length = gameLength();
    isObjecting = false;
    delete form.dataset.wonBy;
    verdict.textContent = byHand() ? handsVerdict() : totalsVerdict();
  }

  // The fields that Enter visits. The other side's tricks are an optional check.
  function route() {
    if (byHand()) return [...hands.slice(0, length).map((row) => row[side]), save];
    if (needsBothSides) return [lastTotal[side], lastTotal[1 - side], save];
    if (hasOneTotal) return [lastTotal[side], save];
    return [totals[0][side], lastTotal[side], lastTotal[1 - side], save];
  }

  // With one total, Enter after the last number saves. One Enter too many does nothing.
  function enterTotal(field) {
    if (needsBothSides ? !field.value : isEmpty(lastTotal)) return;
    const other = lastTotal.find((input) => input !== field);
    if (needsBothSides && (field === lastTotal[side] || !other.value)) go(other);
    else save.click();
  }

  function go(field) {
    field.focus();
    field.select?.();
  }

  function move(from, steps) {
    const stops = route();
    go(stops[Math.max(0, Math.min(stops.length - 1, stops.indexOf(from) + steps))]);
  }

  const isEmpty = (row) => row.every((input) => !input.value);
  const start = () => go((byHand() && hands.find(isEmpty)?.[side]) || route()[0]);
  const rowOf = (input) => [...hands, ...totals].find((row) => row.includes(input));

  // Tricks typed for both sides check each other, but a figure that came with the page gives way.
  const retyped = new Set();
  const isReplacedBy = (other, input) => !retyped.has(other) && !input.defaultValue;

  // The cursor moves on by itself, so Backspace has to go back for what was just typed.
  function takeBack(field) {
    move(field, -1);
    for (const input of rowOf(document.activeElement) ?? []) input.value = "";
    refresh();
  }

  form.addEventListener("focusin", ({ target }) => {
    const row = rowOf(target);
    if (!row) return;
    if (row !== lastTotal || totals.every(isEmpty)) side = row.indexOf(target);
    target.select();
  });

  form.addEventListener("input", (event) => {
    const input = event.target;
    const row = rowOf(input);
    retyped.add(input);
    const other = row?.find((field) => field !== input);
    if (other && !needsBothSides && (row !== lastTotal || isReplacedBy(other, input)))
      other.value = "";
    refresh();
    // A 1 waits, as it may be the start of 10 to 13.
    if (hands.includes(row) && /^(0|[2-9]|1[0-3])$/.test(input.value) && event.data) {
      move(input, 1);
      justMoved = true;
    }
  });

  form.addEventListener("pointerdown", () => (justMoved = false));

  form.addEventListener("keydown", (event) => {
    const field = event.target;
    const row = rowOf(field);
    const moved = justMoved;
    justMoved = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Points may be below zero, and have no hands to change to.
    if (needsBothSides && event.key === "-") return;
    if (needsBothSides && event.key === "/") return event.preventDefault();
    if (!row && field !== save) {
      // Anywhere else, Enter would have the browser press Save.
      if (event.key === "Enter" && field.matches("input")) {
        event.preventDefault();
        if (field.name === "by") start();
        else form.elements.resize.click();
      }
      return;
    }
    const otherSide = () => {
      side = 1 - (row?.indexOf(field) ?? side);
      if (row) go(row[side]);
    };
    const action = {
      Enter() {
        if (event.repeat) return;
        if (moved && (field !== save || pressesEnter)) pressesEnter = true;
        else if (isObjecting) isObjecting = false;
        else if (field === save) save.click();
        else if (hasOneTotal && !byHand()) enterTotal(field);
        // One Enter too many after saving must not skip the next table's first hand.
        else if (![...hands, ...totals].every(isEmpty)) move(field, 1);
      },
      ArrowDown: () => move(field, 1),
      ArrowUp: () => move(field, -1),
      "-": () => move(field, -1),
      "+": () => go(save),
      "*": otherSide,
      "/"() {
        form.elements.by.value = byHand() ? "totals" : "hands";
        refresh();
        start();
      },
    }[event.key];
    if (event.key === "Backspace" && byHand() && (moved || field === save || isEmpty(row))) {
      event.preventDefault();
      takeBack(field);
    } else if (field === save && /^\d$/.test(event.key)) {
      verdict.textContent = "That is a figure too many. Check the sheet before you save.";
      isObjecting = true;
    } else if (action) {
      event.preventDefault();
      action();
    }
  });

  form.addEventListener("change", ({ target }) => {
    if (target.name === "by") refresh();
  });

  refresh();
  if (!("noFocus" in form.dataset)) {
    const refused = form.querySelector(".sheet [aria-invalid=true]");
    if (refused) go(refused);
    else start();
  }
}
