// A shop's own page for the sale in ?sale=. settings.json names Flashgate and the identity provider.
import { finishLogin, startLogin } from "./login.js";

const settings = await (await fetch("settings.json")).json();
const { Sale, isSignedIn, readProduct, secondsUntil, setToken, signIn } = await import(
  `${settings.flashgate}/assets/flashgate.js`
);
const { default: words } = await import(`${settings.flashgate}/assets/words-en.js`);

const element = (id) => document.getElementById(id);

function write(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

const idToken = await finishLogin(settings);
if (idToken) {
  await signIn(idToken);
}

const sale = new Sale(await readProduct(new URLSearchParams(location.search).get("sale")));
let shownProduct;

function drawProduct() {
  const button = ({ id, title }) =>
    Object.assign(document.createElement("button"), { value: id, textContent: title, onclick: () => sale.pick(id) });
  shownProduct = sale.product;
  write("title", sale.product.title);
  element("sizes").replaceChildren(...(sale.product.items ?? []).map(button));
}

element("sign-in").onclick = () => startLogin(settings);
element("sign-out").onclick = () => setToken();
element("buy").onclick = () => sale.takePart();
sale.renewSignInWith(() => startLogin(settings));

sale.follow(({ state, note, signInWarning, clock, picking, buy, order }) => {
  if (shownProduct !== sale.product) {
    drawProduct();
  }
  write("state", words.states[state].join(". "));
  write("note", words.notes[note || signInWarning] ?? "");
  write("countdown", clock ? `${words[clock.label]} ${secondsUntil(clock.until)} s` : "");
  write("buy", buy ? words[buy.label] : "");
  for (const size of element("sizes").children) {
    size.ariaPressed = sale.choice.countOf(size.value) > 0;
    size.disabled = sale.itemStatuses.get(size.value) === "sold_out";
  }
  element("sizes").hidden = !picking;
  element("sign-in").hidden = isSignedIn();
  element("sign-out").hidden = !isSignedIn();
  Object.assign(element("buy"), { hidden: !buy, disabled: buy?.disabled });
  Object.assign(element("pay"), { hidden: !order?.checkoutUrl, href: order?.checkoutUrl ?? "/" });
});
