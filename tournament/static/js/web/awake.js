// Keeps the screen from sleeping, where the browser offers that.

function stayAwake() {
  // It refuses when the battery is low, and lets go whenever the page is hidden.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
