// Makes an element look like new HTML while keeping the nodes that stay, so that a finger on a button,
// the focus, half-typed text and a moving picture all survive an update.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  match(element, template.content.firstElementChild);
}

function match(old, wanted) {
  for (const { name } of [...old.attributes]) {
    if (!wanted.hasAttribute(name) && name !== "src") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const children = [...wanted.childNodes];
  children.forEach((child, place) => {
    const there = old.childNodes[place];
    if (!there) old.append(child);
    else if (there.nodeName !== child.nodeName || there.id !== child.id) there.replaceWith(child);
    else if (there.nodeType === Node.ELEMENT_NODE) match(there, child);
    else if (there.data !== child.data) there.data = child.data;
  });
  while (old.childNodes.length > children.length) old.lastChild.remove();
}
