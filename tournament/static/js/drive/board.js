// The space bar goes on to the next hand, and the left arrow goes back. So does a slide clicker.
const BUTTONS = { " ": "on", ArrowRight: "on", PageDown: "on", ArrowLeft: "back", PageUp: "back" };

document.addEventListener("keydown", (event) => {
  const button = document.getElementById(BUTTONS[event.key]);
  if (!button || event.repeat) return;
  event.preventDefault();
  button.click();
});
