// Keeps whatever has the focus clear of a score's Save, which sticks to the foot of the window.

const BARS = ".save";
const GAP = 12;

const stickyBars = () =>
  [...document.querySelectorAll(BARS)].filter((bar) => getComputedStyle(bar).position === "sticky");

// A tick or a button that is pressed with the pointer is left alone: it must not move mid-click.
function uncoverTheFocus() {
  const focused = document.activeElement;
  if (!focused?.matches(":focus-visible") || focused.closest(BARS)) return;
  for (const bar of stickyBars()) {
    const field = focused.getBoundingClientRect();
    const cover = bar.getBoundingClientRect();
    if (field.bottom <= cover.top || field.top >= cover.bottom) continue;
    // Something that is taller than the window keeps its top in view.
    scrollBy(0, Math.min(field.bottom - cover.top + GAP, Math.max(field.top, 0)));
  }
}

// A bar grows with its words, and the stylesheet needs its height.
const sizes = new ResizeObserver(() => {
  const height = Math.max(0, ...stickyBars().map((bar) => bar.offsetHeight));
  document.documentElement.style.setProperty("--bar-height", `${height}px`);
  uncoverTheFocus();
});

export function watchBars() {
  for (const bar of document.querySelectorAll(BARS)) sizes.observe(bar);
  // The browser does its own scrolling after this event.
  document.addEventListener("focusin", () => requestAnimationFrame(uncoverTheFocus));
}
