import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** An OpenID provider on loopback that signs in whoever `person` is. It insists on the client's secret and on PKCE. */
export async function startProvider() {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const asked = new Map<string, URLSearchParams>();
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const provider = {
    person: {},
    settings: {
      SLUICE_OIDC_ISSUER: issuer,
      SLUICE_OIDC_CLIENT_ID: "sluice",
      SLUICE_OIDC_CLIENT_SECRET: "shared",
      SLUICE_OIDC_NAME: "Acme",
    },
    stop: () => server.close().closeAllConnections(),
  };

  function tokenFor(form: URLSearchParams, authorization: string | undefined) {
    const query = asked.get(form.get("code")!);
    const challenge = createHash("sha256").update(form.get("code_verifier")!).digest("base64url");
    if (authorization !== `Basic ${btoa("sluice:shared")}` || challenge !== query?.get("code_challenge"))
      return { error: "invalid_grant" };
    const iat = Math.floor(Date.now() / 1000);
    const claims = {
      iss: issuer,
      aud: "sluice",
      iat,
      exp: iat + 60,
      nonce: query.get("nonce"),
      ...provider.person,
    };
    const body = `${encode({ alg: "RS256" })}.${encode(claims)}`;
    const signature = sign("sha256", Buffer.from(body), privateKey).toString("base64url");
    return { token_type: "bearer", access_token: "unused", id_token: `${body}.${signature}` };
  }

  server.on("request", async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url!, issuer);
    const json = (body: object) =>
      response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    if (pathname === "/token")
      return json(tokenFor(new URLSearchParams(await text(request)), request.headers.authorization));
    if (pathname === "/keys") return json({ keys: [publicKey.export({ format: "jwk" })] });
    if (pathname !== "/authorize") {
      const endpoints = {
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/user`,
      };
      return json({
        issuer,
        ...endpoints,
        jwks_uri: `${issuer}/keys`,
        code_challenge_methods_supported: ["S256"],
      });
    }
    const code = randomUUID();
    asked.set(code, query);
    const location = `${query.get("redirect_uri")}?${new URLSearchParams({ code, state: query.get("state")! })}`;
    return response.writeHead(302, { location }).end();
  });
  return provider;
}
