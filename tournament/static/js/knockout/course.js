// Placing the horses from the number pad. The arrow keys work by themselves.

const lanes = [...document.querySelectorAll("#race .lane")];
const standing = (lane) => lane.querySelector(":checked");
// The warning has a line of its own, as the verdict on an earlier horse may still be on its way.
const warning = document.getElementById("off-the-course");

lanes.forEach((lane, number) => {
  let typed = "";
  let isOffTheCourse = false;
  function withdrawTheWarning() {
    isOffTheCourse = false;
    warning.textContent = "";
  }
  lane.addEventListener("change", withdrawTheWarning);
  lane.addEventListener("focusout", ({ relatedTarget }) => {
    if (!lane.contains(relatedTarget)) typed = "";
  });
  lane.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = (halves) => lane.querySelector(`[value="${halves}"]`);
    let stop;
    if (/^\d$/.test(event.key)) {
      // A second figure joins the first, where the course is long enough.
      typed = typed && at(2 * Number(typed + event.key)) ? typed + event.key : event.key;
      stop = at(2 * Number(typed));
      isOffTheCourse = !stop;
    } else if (event.key === "." || event.key === ",")
      stop = at((typed ? 2 * Number(typed) : Number(standing(lane).value)) | 1);
    else if (event.key === "-") stop = standing(lanes[Math.max(number - 1, 0)]);
    else if (event.key === "Enter")
      stop = lanes[number + 1] ? standing(lanes[number + 1]) : document.getElementById("save");
    if (stop && event.key !== "Enter") withdrawTheWarning();
    if (isOffTheCourse && event.key === "Enter") {
      event.preventDefault();
      typed = "";
      warning.textContent = lane.dataset.limits;
      return;
    }
    if (!stop) return;
    event.preventDefault();
    stop.focus();
    if (lane.contains(stop)) stop.click();
  });
});
if (lanes.length) standing(lanes[0])?.focus({ preventScroll: true });
