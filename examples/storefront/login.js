// OpenID Connect's code flow with PKCE. A real storefront has this already, and only needs the token that it gives.
const redirect_uri = location.origin + location.pathname;

const discover = async (issuer) => (await fetch(`${issuer}/.well-known/openid-configuration`)).json();

export async function startLogin({ issuer, clientId }) {
  const attempt = {
    state: crypto.randomUUID(),
    verifier: crypto.randomUUID() + crypto.randomUUID(),
    from: location.href,
  };
  sessionStorage.setItem("login", JSON.stringify(attempt));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(attempt.verifier));
  const query = new URLSearchParams({
    client_id: clientId,
    response_type: "code",
    scope: "openid",
    redirect_uri,
    state: attempt.state,
    code_challenge: new Uint8Array(digest).toBase64({ alphabet: "base64url", omitPadding: true }),
    code_challenge_method: "S256",
  });
  location.assign(`${(await discover(issuer)).authorization_endpoint}?${query}`);
}

// Returns the ID token if the provider has just sent the buyer back.
export async function finishLogin({ issuer, clientId }) {
  const { code, state } = Object.fromEntries(new URLSearchParams(location.search));
  const attempt = JSON.parse(sessionStorage.getItem("login"));
  if (!code || !attempt || state !== attempt.state) {
    return undefined;
  }
  sessionStorage.removeItem("login");
  history.replaceState(null, "", attempt.from);
  const body = new URLSearchParams({
    grant_type: "authorization_code",
    client_id: clientId,
    code,
    code_verifier: attempt.verifier,
    redirect_uri,
  });
  const answer = await fetch((await discover(issuer)).token_endpoint, { method: "POST", body });
  return (await answer.json()).id_token;
}
