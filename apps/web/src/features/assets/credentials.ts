import type { ConnectionDocument, Workspace } from "@sluice/documents";
import { escapeTemplate, referencesIn, soleReference } from "@sluice/language";
import type { SignIn } from "./asset-types";

/** A password as the form holds it: one that was just typed, or text that may refer to `env.` parameters. */
export type Credential = { readonly typed: string; readonly replaces?: string } | { readonly text: string };

/** What a connection's form holds. */
export interface SignInDraft {
  readonly name: string;
  readonly secret: Credential;
  readonly headers: readonly { readonly name: string; readonly value: Credential }[];
}

/** A password that a document holds in plain text counts as typed, so that saving moves it into a secret. */
function credentialOf(text = ""): Credential {
  return referencesIn(text).length > 0 ? { text } : { typed: text.replaceAll("$${", "${") };
}

export function signInDraftOf(connection?: ConnectionDocument): SignInDraft {
  return {
    name: connection?.user ?? connection?.accessKey ?? "",
    secret: credentialOf(connection?.password ?? connection?.secretKey),
    headers: connection
      ? Object.entries(connection.headers ?? {}).map(([name, text]) => ({ name, value: { text } }))
      : [{ name: "Authorization", value: { typed: "" } }],
  };
}

/** The secret that a credential is, when it is nothing else. */
export function secretBehind({ environment }: Workspace, credential: Credential): string | undefined {
  const name = "text" in credential ? soleReference(credential.text) : undefined;
  return environment.find((each) => each.secret && each.name === name)?.name;
}

type Identity = Pick<ConnectionDocument, "name" | "asset" | "description" | "folder">;

function textOf(credential: Credential): string | undefined {
  if ("text" in credential) return credential.text || undefined;
  if (credential.typed !== "") return escapeTemplate(credential.typed);
  // Pressing Change and typing nothing is no reason to lose the password.
  return credential.replaces && `\${${credential.replaces}}`;
}

/** Typed passwords are in it as they are. The server moves them into secrets when it is saved. */
export function connectionOf(identity: Identity, signIn: SignIn, draft: SignInDraft): ConnectionDocument {
  const { name, asset, description, folder } = identity;
  const base = { kind: "connection" as const, name, asset, description, folder };
  if (signIn !== "headers")
    return {
      ...base,
      [signIn.name]: draft.name || undefined,
      [signIn.secret]: textOf(draft.secret),
    };
  const headers = draft.headers.flatMap((header) => {
    const text = header.name === "" ? undefined : textOf(header.value);
    return text === undefined ? [] : [[header.name, text] as const];
  });
  return { ...base, headers: headers.length > 0 ? Object.fromEntries(headers) : undefined };
}

export function signsIn({ user, password, accessKey, secretKey, headers }: ConnectionDocument): boolean {
  return [user, password, accessKey, secretKey, headers].some(Boolean);
}
