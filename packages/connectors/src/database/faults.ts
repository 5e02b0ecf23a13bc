import { fail } from "@sluice/language";

/**
 * `refused` is any answer of the server that has no kind of its own. After `lost` nothing is known
 * of the statement that was under way.
 */
export type FaultKind = "sign_in" | "denied" | "refused" | "lost";

export class DatabaseFault extends Error {
  readonly kind: FaultKind;
  readonly hint?: string;

  constructor(kind: FaultKind, message: string, hint?: string) {
    super(message);
    this.kind = kind;
    this.hint = hint;
  }
}

export function isFault(error: unknown, ...kinds: FaultKind[]): error is DatabaseFault {
  return error instanceof DatabaseFault && kinds.includes(error.kind);
}

const HINTS: Partial<Record<FaultKind, string>> = {
  sign_in: "Check the connection's user and password.",
  denied: "Check what the connection's user is granted.",
};

const UNREACHABLE: Readonly<Record<string, string>> = {
  ECONNREFUSED: "nothing accepts connections at its host and port",
  ENOTFOUND: "its host name is not known",
  EAI_AGAIN: "its host name could not be looked up",
  ETIMEDOUT: "the server does not answer",
  CONNECT_TIMEOUT: "the server does not answer",
};

/** A failure of the network or of TLS, as opposed to an answer of the server. */
export function networkFault(error: unknown): DatabaseFault {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (UNREACHABLE[code]) return new DatabaseFault("lost", UNREACHABLE[code], "Check its host and port.");
  if (/certificate/i.test(message)) {
    const hint = "If a private authority signed it, give that authority's PEM as the asset's ca.";
    return new DatabaseFault("lost", `its certificate is not trusted (${message})`, hint);
  }
  if (/TLS|SSL|secure/i.test(code + message)) {
    const hint = "Turn TLS on at the server, or set tls: off if the network can be trusted.";
    return new DatabaseFault("lost", `no TLS connection could be made (${message})`, hint);
  }
  return new DatabaseFault("lost", `the connection was lost (${code || message})`);
}

/** Reports a fault as a problem that names the asset. */
export function failOn(error: unknown, what: string, asset: string): never {
  const isDiskFull = (error as NodeJS.ErrnoException).code === "ENOSPC";
  const fault = isDiskFull ? new DatabaseFault("refused", "the disk of this machine is full") : error;
  if (!(fault instanceof DatabaseFault)) throw error;
  const cause = fault.kind === "sign_in" ? `the sign-in was refused (${fault.message})` : fault.message;
  return fail({
    code: fault.kind === "sign_in" ? "sign_in_refused" : "asset_failed",
    message: `Could not ${what} in the asset ${asset}: ${cause.replace(/\.$/, "")}.`,
    hint: fault.hint ?? HINTS[fault.kind],
  });
}
