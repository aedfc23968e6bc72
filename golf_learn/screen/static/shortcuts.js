// A key for each move that names one. Every button can also be reached with Tab.

export function listenForShortcuts(root) {
  root.ownerDocument.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const named = (button) => button.getAttribute("aria-keyshortcuts") === (event.shiftKey ? `Shift+${key}` : key);
    const button = [...root.querySelectorAll("[aria-keyshortcuts]")].find(named);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });
}
