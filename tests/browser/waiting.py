"""Ways to wait for what a test is about to use."""

# Playwright acts on a control as soon as it is parsed, which may be before the page's scripts have
# run. It waits for one that is marked as disabled, and the page itself takes no notice of the mark.
DISABLED_UNTIL_LOADED = """
new MutationObserver((_, observer) => {
  if (!document.documentElement) return;
  observer.disconnect();
  document.documentElement.setAttribute("aria-disabled", "true");
}).observe(document, { childList: true });
addEventListener("pageshow", () => document.documentElement.removeAttribute("aria-disabled"));
"""


def wait_for_layout(page):
    """Wait until the page can be measured: its styles, fonts and scripts have all had effect."""
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")


def hold_back(page, address):
    """Hold the next request to this address, and return a function that lets it go."""
    held = []
    page.route(address, lambda route: held.append(route), times=1)

    def let_go():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()

    return let_go
