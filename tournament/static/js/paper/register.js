// Typing scores down the register, or flags down the forts, from the number pad: a number, Enter, and the next.

function go(box) {
  box.focus();
  box.select();
  box.scrollIntoView({ block: "nearest" });
}

function watch(form) {
  const boxes = [...form.querySelectorAll(".scores input:not([type=hidden])")];
  const steps = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

  // After the last box there is no next, and so Enter sends the form.
  form.addEventListener("keydown", (event) => {
    let next = null;
    if (boxes.includes(event.target)) {
      next = boxes[boxes.indexOf(event.target) + steps[event.key]];
    } else if (event.target.name === "name" && event.key === "Enter") {
      next = form.elements.score;
    }
    if (next) {
      event.preventDefault();
      go(next);
    }
  });

  let isUnsaved = form.hasAttribute("data-unsaved");
  form.addEventListener("input", () => {
    isUnsaved = true;
  });
  form.addEventListener("submit", () => {
    isUnsaved = false;
  });
  window.addEventListener("beforeunload", (event) => {
    if (isUnsaved) event.preventDefault();
  });

  const mistaken = form.querySelector("[aria-invalid=true]");
  if (mistaken) go(mistaken);
  else if (boxes.every((box) => !box.value)) boxes[0]?.focus({ preventScroll: true });
}

const register = document.getElementById("register");
if (register) watch(register);
