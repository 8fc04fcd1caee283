// A real OpenID Connect provider, which signs in anyone. Arguments: its port, and the storefront's origin.
import { generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";

const [port, storefront] = process.argv.slice(2);
const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

const provider = new Provider(`http://127.0.0.1:${port}`, {
  jwks: { keys: [key] },
  clients: [{ client_id: "storefront", token_endpoint_auth_method: "none", redirect_uris: [`${storefront}/`] }],
  clientBasedCORS: (_, origin) => origin === storefront,
  claims: { openid: ["sub", "role"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, role: "courier" }) }),
});
provider.listen(Number(port), "127.0.0.1", () => console.log("listening"));

// It ends with the test, however that ends.
process.stdin.on("close", () => process.exit()).resume();
