// The browser's Back button, and a tablet's swipe from the edge, do what our own arrow or house
// would. From a screen that has neither, they leave as usual.

export function catchBack(root, send) {
  let caught = history.state?.golf === true;
  const ourWayBack = () => root.querySelector("#tap-back") ?? root.querySelector("#tap-home, #tap-way-out");

  // Streamlit listens too, and would take it for a change of page.
  addEventListener(
    "popstate",
    (event) => {
      event.stopImmediatePropagation();
      caught = history.state?.golf === true;
      if (caught) return;
      if (ourWayBack()) send(ourWayBack().dataset.tap);
      else history.back();
    },
    true,
  );

  return {
    redrawn() {
      if (caught || !ourWayBack()) return;
      history.pushState({ golf: true }, "");
      caught = true;
    },
  };
}
