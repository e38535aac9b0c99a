// Placing the horses from the number pad. The arrow keys work by themselves.

const lanes = [...document.querySelectorAll("#race .lane")];
const standing = (lane) => lane.querySelector(":checked");

lanes.forEach((lane, number) => {
  lane.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = lane.querySelectorAll("input");
    let stop;
    if (/^[0-6]$/.test(event.key)) stop = stops[2 * Number(event.key)];
    else if (event.key === "." || event.key === ",") stop = stops[Number(standing(lane).value) | 1];
    else if (event.key === "-") stop = standing(lanes[Math.max(number - 1, 0)]);
    else if (event.key === "Enter")
      stop = lanes[number + 1] ? standing(lanes[number + 1]) : document.getElementById("save");
    if (!stop) return;
    event.preventDefault();
    stop.focus();
    if (lane.contains(stop)) stop.click();
  });
});
if (lanes.length) standing(lanes[0])?.focus({ preventScroll: true });
