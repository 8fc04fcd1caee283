// What a copy takes from its original.

// Where an address names the sale, it gets {sale} instead. A name in the query is surer than one in the path.
function withBlank(address, id) {
  const name = new RegExp(`(?<=[/=]|%2[Ff]|%3[Dd])${id}(?=$|[/?&#]|%2[Ff36]|%3[Ff])`, "g");
  const [, origin, path, query] = /^((?:\w+:\/\/[^/?#]*)?)([^?#]*)(.*)$/s.exec(address);
  const blanked = query.replace(name, "{sale}");
  return origin + (blanked === query ? path.replace(name, "{sale}") : path) + blanked;
}

export function copyOfSale(original) {
  const names = ["loginUrl", "checkoutUrl", "webhookUrl"].filter((name) => original[name]);
  const addresses = names.map((name) => [name, withBlank(original[name], original.id)]);
  return { ...original, ...Object.fromEntries(addresses), id: undefined };
}

// The server fills in {sale} in the other addresses only.
export const withWebhookNamed = (sale) => ({ ...sale, webhookUrl: sale.webhookUrl?.replaceAll("{sale}", sale.id) });
