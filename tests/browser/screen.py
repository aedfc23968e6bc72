"""A child's screen in a real browser."""

from playwright.sync_api import expect

from tests.device import Device

expect.set_options(timeout=30_000)

# The tab is hidden, but for the moment that it is told it is back in view. No other event may
# count, because a reply is drawn inside one: the line's message, or the storage's "complete".
HOLD_STILL = """Object.defineProperty(document, "hidden", {
  get: () => window.event?.type !== "visibilitychange" })"""

# What a child could not use or read: anything off screen, too small, cut short or covered.
_FAULTS = r"""() => {
  const faults = new Set();
  const name = (e) => e.id || e.getAttribute("class") || name(e.parentElement);
  const edges = (e) => e.getBoundingClientRect();
  const seen = (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".unseen");
  const all = (selector) => [...document.querySelectorAll(`#page :is(${selector})`)].filter(seen);
  const sticksOut = (a, b) =>
    Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > 1;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  const filled = (e) => getComputedStyle(e).backgroundColor !== "rgba(0, 0, 0, 0)";

  const TAPPED = "button, a";
  for (const e of all(`${TAPPED}, p, .panel, .spot, [role=cell], [role=math], [role=img]`)) {
    const box = edges(e);
    if (sticksOut(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      faults.add(`${name(e)} is off screen`);
    if (!e.matches(TAPPED) || e.closest("[inert]")) continue;
    if (Math.min(box.width, box.height) < 43.5) faults.add(`${name(e)} is under 44 px`);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!e.contains(top)) faults.add(`${name(e)} is covered by ${top && name(top)}`);
  }

  const solids = all(`${TAPPED}, .spot, .tile, .bubble, .scores, .holes span, .column > .panel`);
  const pinned = (a, b) => a.matches(".tile") && a.nextElementSibling === b && b.matches(".round");
  solids.forEach((a, n) => {
    for (const b of solids.slice(n + 1))
      if (!a.contains(b) && !pinned(a, b) && overlap(edges(a), edges(b)))
        faults.add(`${name(a)} overlaps ${name(b)}`);
  });

  // Where a word's letters are: the middle of each line box that it lies on.
  function inkOf(node, word) {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height * 0.25, width, height * 0.55));
  }

  function holderItLeaves(e, ink) {
    for (; e.id !== "page"; e = e.parentElement) {
      if (e instanceof SVGElement) continue;
      const { overflow, position } = getComputedStyle(e);
      const holds = overflow !== "visible" || filled(e) || e.matches("button, td, [role=cell]");
      if (holds && sticksOut(ink, edges(e))) return e;
      if (position === "absolute") return null;
    }
  }

  // Cards lie on each other in a heap, and a prize lies on the keypad while it rests.
  const HEAPS = "#discards, .away";
  const meant = (e, over) => (e.closest(HEAPS) ?? e.closest("svg"))?.contains(over)
    || over.closest(".confetti") || (over.closest(".prize") && e.closest(".keypad"));
  function coverOf(e, ink) {
    for (const across of [0.1, 0.5, 0.9])
      for (const down of [0.1, 0.9]) {
        const stack = document.elementsFromPoint(
          ink.x + ink.width * across, ink.y + ink.height * down);
        const cover = stack.slice(0, Math.max(0, stack.findIndex((o) => o.contains(e)))).find(
          (o) => (o instanceof SVGGeometryElement || filled(o)) && !meant(e, o));
        if (cover) return cover;
      }
  }

  // Ornaments let taps through, and so would not be found lying on anything.
  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = "#page * { pointer-events: auto !important }";
  const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  const inks = [];
  while (texts.nextNode()) {
    const node = texts.currentNode, e = node.parentElement;
    if (!node.data.trim() || !seen(e)) continue;
    const fault = (what) => faults.add(`"${node.data.trim()}" in ${name(e)} ${what}`);
    const drawn = e.getScreenCTM?.();
    const scale = drawn ? Math.hypot(drawn.a, drawn.b) : 1;
    const size = parseFloat(getComputedStyle(e).fontSize) * scale;
    if (size < (drawn ? 8 : 10.9) && !e.closest(".tile > svg")) fault("is too small to read");
    for (const word of node.data.matchAll(/[^\s-]+/g)) {
      const lines = inkOf(node, word);
      if (lines.length > 1 && word[0].length <= 11) fault("breaks inside a word");
      for (const ink of lines) {
        const holder = holderItLeaves(e, ink), cover = coverOf(e, ink);
        if (holder) fault(`does not fit in ${name(holder)}`);
        if (cover) fault(`is covered by ${name(cover)}`);
        if (e.closest(HEAPS)) continue;
        const other = inks.find((o) => o.node !== node && overlap(o.ink, ink));
        if (other) fault(`runs into "${other.node.data.trim()}"`);
        inks.push({ node, ink });
      }
    }
  }
  solid.remove();
  return [...faults];
}"""


class Screen:
    """`device` looks at the same saved place as the page, to set scenes up and to know answers."""

    def __init__(self, browser, server, site, size=(1024, 768), token="a" * 64, **options):
        self.server = server
        self.device = Device(site, token or "unused")
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, **{"reduced_motion": "reduce", **options}
        )
        if token:
            self.context.add_cookies([{"name": "golf_learn", "value": token, "url": server.url}])
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self):
        self.page.goto(self.server.url)
        self.page.wait_for_selector("#page")
        return self

    def catch_up(self):
        """Show what `device` has done, as a tab does when it comes back into view."""
        stamp = self.device.page.stamp
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(self.page.locator("#page")).to_have_attribute("data-stamp", stamp)

    def hold_still(self):
        """Stop scenes from moving on by themselves, as they stop in a hidden tab. Call first."""
        self.page.add_init_script(HOLD_STILL)
        return self

    @property
    def scene(self):
        return self.page.get_attribute("#page", "data-scene")

    @property
    def stamp(self):
        return self.page.get_attribute("#page", "data-stamp")

    @property
    def sentence(self):
        return self.page.inner_text("#sentence")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def wait_past(self, stamp):
        self.page.wait_for_selector(f'#page:not([data-stamp="{stamp}"])')

    def tap(self, *actions):
        """Click the buttons for these actions, typing an answer on the keypad."""
        for action in actions:
            stamp = self.stamp
            target = self.page.locator(f'[data-tap="{action}"]')
            if action.startswith("answer:") and not target.count():
                self.type(action.removeprefix("answer:"))
                self.button("check").click()
            else:
                target.first.click()
            self.wait_past(stamp)

    def type(self, number):
        for key in number:
            self.button("minus" if key == "-" else key).click()

    def play_until(self, wanted, most=600):
        for _ in range(most):
            scene = self.device.scene
            if scene.name == wanted or (callable(wanted) and wanted(scene)):
                return scene
            self.tap(self.device.next_action(scene))
        raise AssertionError(f"{wanted} never came")

    def moves_on_within_a_minute(self):
        """By the page's clock, which must have been installed before it was opened."""
        stamp = self.stamp
        self.page.clock.run_for(60_000)
        self.page.wait_for_timeout(500)  # for whatever it has sent
        return self.device.page.stamp != stamp

    def faults(self):
        return self.page.evaluate(_FAULTS)

    def faults_at(self, sizes):
        found = []
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            found += [f"{self.scene} at {width}x{height}: {fault}" for fault in self.faults()]
        return found
