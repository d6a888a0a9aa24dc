// npm's oidc-provider on loopback, with new keys at each start, and a page where any name signs in.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const [port, ...redirect_uris] = process.argv.slice(2);
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    { client_id: "web", client_secret: "a secret: 100%+", redirect_uris },
    { client_id: "phone", token_endpoint_auth_method: "none", redirect_uris },
    { client_id: "stranger", token_endpoint_auth_method: "none", redirect_uris },
  ],
  jwks: { keys: [{ ...privateKey.export({ format: "jwk" }), kid: randomUUID() }] },
  cookies: { keys: [randomUUID()] },
  pkce: { required: () => true },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
});

// Each browser in the tests reaches the service through a proxy on a port of its own.
const withoutPort = (uri) => uri.replace(/:\d+\//, "/");
provider.Client.prototype.redirectUriAllowed = (uri) =>
  redirect_uris.map(withoutPort).includes(withoutPort(uri));

async function interact(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const query = new URL(request.url, provider.issuer).searchParams;
  const accountId = query.get("name");
  if (query.has("cancel")) {
    return provider.interactionFinished(request, response, { error: "access_denied" });
  }
  if (!accountId) {
    response.setHeader("Content-Type", "text/html");
    return response.end(`<link rel="icon" href="data:,"><form><label>Name <input name="name"></label>
      <button>Continue</button><button name="cancel">Cancel</button></form>`);
  }
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope("openid");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const serve = provider.callback();
createServer((request, response) =>
  request.url.startsWith("/interaction/")
    ? interact(request, response).catch((error) => response.writeHead(400).end(String(error)))
    : serve(request, response),
).listen(Number(port), "127.0.0.1");
