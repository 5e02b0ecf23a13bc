import {
  type ConnectionDocument,
  type Document,
  documentId,
  whereUsed,
  withValue,
  type Workspace,
} from "@sluice/documents";
import { attempt, fail } from "@sluice/language";
import { expandText, textValue } from "@sluice/parameters";
import type { EnvironmentChange } from "../environment/write";

const HARMLESS_HEADER = /^(accept(-\w+)?|content-type|user-agent|[\w-]*version)$/i;
/** What may stand beside a reference without being part of the credential. */
const SCHEME = /^(\w+ |[\w-]+[=:])?$/;

function credentialsOf({
  password,
  secretKey,
  headers = {},
}: ConnectionDocument): [string[], string | undefined][] {
  const sent = Object.entries(headers).filter(([name]) => !HARMLESS_HEADER.test(name));
  return [
    [["password"], password],
    [["secretKey"], secretKey],
    ...sent.map(([name, value]): [string[], string] => [["headers", name], value]),
  ];
}

/** What was typed out in a field, apart from its references. */
function typedIn(template: string): { text: string; refers: boolean } {
  let refers = false;
  const text = expandText(template, () => {
    refers = true;
    return textValue("");
  });
  return { text, refers };
}

function refuseSignInAddress(document: Document): void {
  if (document.kind !== "asset") return;
  const [key, address] =
    document.type === "http"
      ? ["url", document.url]
      : ["endpoint", document.type === "s3" && document.endpoint];
  if (!address || !/^\w+:\/\/[^/?#:]*:(?!\$\{[\w.]+\}@)[^/?#]+@/.test(address)) return;
  fail({
    code: "clear_password",
    message: "The address has a password in it, which every member could read.",
    hint: "Put the user and the password into a connection.",
    at: { document: documentId(document), path: [key] },
  });
}

const descriptionFor = ({ name }: Document): string => `For the connection ${name}`;

/** Moves each credential that was typed into a connection into a secret, and leaves a reference in its place. */
export function withSecretsApart(
  before: Workspace,
  given: readonly Document[],
  changes: readonly EnvironmentChange[],
): { documents: Document[]; environment: EnvironmentChange[] } {
  const environment = [...changes];

  /**
   * A field keeps its secret when it is typed again, unless something else has come to use that secret.
   * It also takes the unused one that was made for it elsewhere and came with an environment ZIP.
   */
  function secretFor(document: Document, path: readonly string[]): string {
    const stem = [document.name, path.at(-1)].join("_").replaceAll(/\W/g, "_").replace(/^\d/, "_$&");
    for (let n = 1; ; n++) {
      const name = `env.${stem.slice(0, 100)}${n > 1 ? `_${n}` : ""}`;
      if (environment.some((each) => each.name === name)) continue;
      const old = before.environment.find((each) => each.name === name);
      if (!old) return name;
      const [use, ...others] = whereUsed(before, name);
      const isOwn = use
        ? use.at.document === documentId(document) && use.at.path?.join() === path.join()
        : old.description === descriptionFor(document);
      if (old.secret && isOwn && others.length === 0) return name;
    }
  }

  const documents = given.map((document) => {
    refuseSignInAddress(document);
    if (document.kind !== "connection") return document;
    let kept = document;
    for (const [path, template = ""] of credentialsOf(document)) {
      const refuse = (): never =>
        fail({
          code: "clear_password",
          message: `Part of ${path.at(-1)} is typed out beside a reference, and would be stored in clear.`,
          hint: "Type all of it or refer to a secret for all of it. Write a literal ${ as $${.",
          at: { document: documentId(document), path },
        });
      // The parser's own message would quote the credential.
      const typed = attempt(() => typedIn(template));
      const { text, refers } = typed.ok ? typed.value : refuse();
      if (refers && text !== "" && !(path[0] === "headers" && SCHEME.test(text))) refuse();
      if (refers || text === "") continue;
      const name = secretFor(document, path);
      environment.push({
        name,
        value: text,
        secret: true,
        description: descriptionFor(document),
      });
      kept = withValue(kept, path, `\${${name}}`);
    }
    return kept;
  });
  return { documents, environment };
}
