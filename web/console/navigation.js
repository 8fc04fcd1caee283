// Where the operator is. The place stands in the address's fragment, so links, Back and reload work.
export function place() {
  const [route, query] = location.hash.replace(/^#\/?/, "").split("?");
  return { parts: route.split("/").filter(Boolean), query: Object.fromEntries(new URLSearchParams(query)) };
}

export const redraw = () => dispatchEvent(new Event("hashchange"));

export function go(address) {
  history.pushState(null, "", address);
  redraw();
}
