// Builds elements. Children that are strings become text nodes, so nobody's text is ever read as markup.
const isShown = (value) => value !== undefined && value !== null && value !== false;

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

// For example h("a.button.primary", { href, onclick }, "Text").
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (isShown(value)) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  if (classes.length > 0) {
    element.classList.add(...classes);
  }
  return fill(element, children);
}

// Leaves equal text alone, so that a screen reader does not repeat it and a selection survives.
export function write(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

// The same for elements. Where they have to be redrawn, the focus goes to its element's twin.
export function refill(element, ...children) {
  const fresh = h("div", {}, children);
  if (fresh.textContent === element.textContent) {
    return element;
  }
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, [...fresh.childNodes]);
  if (focused && focused !== element) {
    const twin = [...element.querySelectorAll(focused.tagName)].find((each) => each.isEqualNode(focused));
    (twin ?? element).focus({ preventScroll: true });
  }
  return element;
}
