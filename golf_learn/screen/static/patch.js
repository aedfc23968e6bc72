// Makes the page match new HTML while keeping the elements that stay, so that transitions run
// and focus is not lost. Elements are matched by id, and otherwise by position.

export function patch(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(root, template.content);
}

function patchChildren(parent, wanted) {
  const wantedIds = new Set([...wanted.children].map((child) => child.id));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (child.id && wantedIds.has(child.id)) kept.set(child.id, child);
    else if (child.id) child.remove();
  }
  let here = parent.firstChild;
  for (const next of [...wanted.childNodes]) {
    const old = next.id ? kept.get(next.id) : here && !here.id ? here : null;
    if (old?.nodeName !== next.nodeName) {
      parent.insertBefore(next, here);
      continue;
    }
    // Moving an element would restart its animations, so remove what stands before it instead.
    while (here !== old && here && !kept.has(here.id)) here = removed(here);
    if (here === old) here = old.nextSibling;
    else parent.insertBefore(old, here);
    patchNode(old, next);
  }
  while (here) here = removed(here);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function patchNode(old, next) {
  if (old.isEqualNode(next)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = next.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, next);
}
