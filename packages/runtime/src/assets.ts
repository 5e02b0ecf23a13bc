import { connect, type Connector } from "@sluice/connectors";
import { type Access, documentId } from "@sluice/documents";
import { didYouMean, parseTemplate } from "@sluice/language";
import type { EnvironmentParameter } from "@sluice/parameters";
import type { Host } from "./context";
import { refuse } from "./failure";

const NOT_SETTINGS = new Set(["kind", "name", "type", "description", "folder"]);

/** Opens each asset once. Assets take the workspace's own `env.` values, never a run's overrides. */
export class Assets {
  readonly #environment: readonly EnvironmentParameter[];
  readonly #host: Host;
  readonly #opened = new Map<string, Promise<Connector>>();

  constructor(environment: readonly EnvironmentParameter[], host: Host) {
    this.#environment = environment;
    this.#host = host;
  }

  /** With secrets in it: for opening the asset, and nothing else. */
  filled({ asset, connection }: Access): Access {
    return { asset: this.#fillDocument(asset), connection: connection && this.#fillDocument(connection) };
  }

  connector(access: Access): Promise<Connector> {
    const key = `${access.asset.name}/${access.connection?.name ?? ""}`;
    let connector = this.#opened.get(key);
    if (!connector) this.#opened.set(key, (connector = connect(this.filled(access), this.#host)));
    return connector;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#opened.values()].map(async (opening) => (await opening).close()));
    this.#opened.clear();
  }

  #fillDocument<T extends { kind: string; name: string }>(document: T): T {
    const fill = (fields: object, nested: boolean): object =>
      Object.fromEntries(
        Object.entries(fields).map(([key, value]: [string, unknown]) => {
          if (!nested && NOT_SETTINGS.has(key)) return [key, value];
          if (typeof value === "string") return [key, this.#fillText(value, documentId(document))];
          return [key, value && typeof value === "object" ? fill(value, true) : value];
        }),
      );
    return fill(document, false) as T;
  }

  #fillText(template: string, document: string): string {
    return parseTemplate(template)
      .map((part) => (part.kind === "text" ? part.text : this.#valueOf(part.name, document)))
      .join("");
  }

  #valueOf(name: string, document: string): string {
    const parameter = this.#environment.find((each) => each.name === name);
    if (!parameter) {
      const known = this.#environment.map((each) => each.name);
      const message = `No environment parameter is named ${name}.`;
      refuse({ code: "unknown_parameter", message, hint: didYouMean(name, known), at: { document } });
    }
    if (!parameter.secret) return parameter.value ?? "";
    return (
      this.#host.secrets.get(name) ??
      refuse({
        code: "missing_secret",
        message: `The secret ${name} has no value.`,
        hint: `Set ${secretVariable(name)} on the command line, or give it a value in the admin console.`,
        at: { document },
      })
    );
  }
}

/** The environment variable that a project folder's secret is read from. */
export function secretVariable(name: string): string {
  return `SLUICE_SECRET_${name.replace(/^env\./, "")}`;
}

export async function withAssets<T>(
  environment: readonly EnvironmentParameter[],
  host: Host,
  work: (assets: Assets) => Promise<T>,
): Promise<T> {
  const assets = new Assets(environment, host);
  try {
    return await work(assets);
  } finally {
    await assets.close();
  }
}
