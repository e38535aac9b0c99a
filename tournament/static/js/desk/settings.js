// Once a setting has been changed, the form says so, and the browser asks before it is lost.

const form = document.querySelector("form.settings");

form.addEventListener("input", () => form.classList.add("unsaved"));
form.addEventListener("submit", () => form.classList.remove("unsaved"));

window.addEventListener("beforeunload", (event) => {
  if (!form.classList.contains("unsaved")) return;
  event.preventDefault();
  // If the director stays, another form that was being sent must be ready to send again.
  document.querySelector(".busy")?.remove();
});
