"""A child's screen in a real browser."""

from playwright.sync_api import expect

from tests.device import Device

expect.set_options(timeout=30_000)

# What a child could not use: anything off screen, cut short, too small to tap, or covered.
_FAULTS = """() => {
  const faults = [];
  const name = (e) => e.id || e.className.baseVal || e.className || e.tagName;
  for (const e of document.querySelectorAll(
    "#page :is(button, a, p, .panel, .spot, [role=cell], [role=math], [role=img])")) {
    const box = e.getBoundingClientRect();
    if (!box.width || e.closest(".unseen")) continue;
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`${name(e)} is off screen`);
    if (e.matches("button, a")) {
      if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(e)} is under 44 px`);
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (!e.contains(top)) faults.push(`${name(e)} is covered by ${top && name(top)}`);
    }
  }
  const [text, bubble] = ["sentence", "bubble"].map((id) => document.getElementById(id));
  if (text.offsetHeight > bubble.offsetHeight) faults.push("the sentence overflows its bubble");
  return faults;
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
        self.page.add_init_script(
            "Object.defineProperty(document, 'hidden', {get: () => !window.event})"
        )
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

    def faults(self):
        return self.page.evaluate(_FAULTS)

    def faults_at(self, sizes):
        found = []
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            found += [f"{self.scene} at {width}x{height}: {fault}" for fault in self.faults()]
        return found
