import { type ConnectionDocument, documentId, whereUsed, type Workspace } from "@sluice/documents";
import { escapeTemplate, referencesIn, soleReference } from "@sluice/language";
import { freeName, nameFrom } from "../library/free-name";
import type { SignIn } from "./asset-types";

/** A password as the form holds it: one that was just typed, or text that may refer to `env.` parameters. */
export type Credential = { readonly typed: string; readonly replaces?: string } | { readonly text: string };

/** What a connection's form holds. */
export interface SignInDraft {
  readonly name: string;
  readonly secret: Credential;
  readonly headers: readonly { readonly name: string; readonly value: Credential }[];
}

export interface NewSecret {
  readonly name: string;
  readonly value: string;
  readonly secret: true;
  readonly description?: string;
  readonly isNew?: true;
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

function build(
  identity: Identity,
  signIn: SignIn,
  draft: SignInDraft,
  store: (typed: string, what: string, replaces?: string) => string,
): ConnectionDocument {
  function textOf(credential: Credential, what: string): string | undefined {
    if ("text" in credential) return credential.text || undefined;
    if (credential.typed !== "") return store(credential.typed, what, credential.replaces);
    // Pressing Change and typing nothing is no reason to lose the password.
    return credential.replaces && `\${${credential.replaces}}`;
  }
  const { name, asset, description, folder } = identity;
  const base = { kind: "connection" as const, name, asset, description, folder };
  if (signIn !== "headers")
    return {
      ...base,
      [signIn.name]: draft.name || undefined,
      [signIn.secret]: textOf(draft.secret, signIn.secretLabel),
    };
  const headers = draft.headers.flatMap((header) => {
    const text = header.name === "" ? undefined : textOf(header.value, header.name);
    return text === undefined ? [] : [[header.name, text] as const];
  });
  return { ...base, headers: headers.length > 0 ? Object.fromEntries(headers) : undefined };
}

export function signsIn({ user, password, accessKey, secretKey, headers }: ConnectionDocument): boolean {
  return [user, password, accessKey, secretKey, headers].some(Boolean);
}

/** For a test alone: typed passwords are in it as they are, so it must never be stored. */
export function connectionToTest(identity: Identity, signIn: SignIn, draft: SignInDraft): ConnectionDocument {
  return build(identity, signIn, draft, escapeTemplate);
}

/** The connection to store, and the secrets that hold what was typed. A secret that something else uses too is left alone. */
export function connectionToSave(
  workspace: Workspace,
  identity: Identity,
  signIn: SignIn,
  draft: SignInDraft,
): { connection: ConnectionDocument; secrets: NewSecret[] } {
  const id = documentId({ kind: "connection", name: identity.name });
  const secrets: NewSecret[] = [];
  const connection = build(identity, signIn, draft, (value, what, replaces) => {
    const uses = replaces === undefined ? [] : whereUsed(workspace, replaces);
    if (replaces !== undefined && uses.length === 1 && uses[0]!.at.document === id)
      secrets.push({ name: replaces, value, secret: true });
    else {
      const wanted = `env.${nameFrom(`${identity.name} ${what}`, "secret").toUpperCase()}`;
      const name = freeName(
        wanted,
        [...workspace.environment, ...secrets].map((each) => each.name),
      );
      secrets.push({
        name,
        value,
        secret: true,
        isNew: true,
        description: `${what} of the connection ${identity.name}`,
      });
    }
    return `\${${secrets.at(-1)!.name}}`;
  });
  return { connection, secrets };
}
