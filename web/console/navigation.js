// Where the operator is. The place stands in the address's fragment, so links, Back and reload work.
export function place() {
  const [route, query] = location.hash.replace(/^#\/?/, "").split("?");
  return { parts: route.split("/").filter(Boolean), query: Object.fromEntries(new URLSearchParams(query)) };
}

export const redraw = () => dispatchEvent(new Event("hashchange"));

export function go(address) {
  if (address !== location.hash) {
    history.pushState(null, "", address);
  }
  redraw();
}

// A go for when a slow change is done. It leaves alone an operator who has gone elsewhere meanwhile.
export function goFromHere() {
  const origin = location.hash;
  return (address = origin) => location.hash === origin && go(address);
}
