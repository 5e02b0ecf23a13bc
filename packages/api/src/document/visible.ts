import type { Role } from "@sluice/db";
import type { Document } from "@sluice/documents";

const ONE_REFERENCE = /^\$\{env\.\w+\}$/;

function masked(text: string): string {
  return ONE_REFERENCE.test(text) ? text : "(hidden)";
}

/** Hides from all but admins a credential that was typed into a connection instead of kept in a secret. */
export function visibleTo(role: Role): (document: Document) => Document {
  return (document) => {
    if (role === "admin" || document.kind !== "connection") return document;
    const { password, secretKey, headers } = document;
    return {
      ...document,
      ...(password !== undefined && { password: masked(password) }),
      ...(secretKey !== undefined && { secretKey: masked(secretKey) }),
      ...(headers && {
        headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, masked(value)])),
      }),
    };
  };
}
