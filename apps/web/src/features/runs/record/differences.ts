import { documentId, type Launch, type RunOutcome } from "@sluice/documents";
import type { Explanation } from "@sluice/parameters";

export interface Difference {
  readonly subject: string;
  /** Undefined where that run does not have it. */
  readonly here: string | undefined;
  readonly there: string | undefined;
}

interface Compared {
  readonly launch: Pick<Launch, "referenceTime" | "snapshot">;
  readonly explanation: Explanation | null;
  readonly outcome: Pick<RunOutcome, "inputs"> | null;
}

type Facts = Iterable<readonly [subject: string, text: string]>;

/** Lists are keyed by name where they can be, so that one inserted operator does not shift all the others. */
function* leaves(value: unknown, subject: string): Facts {
  if (typeof value !== "object" || value === null) return yield [subject, String(value)];
  for (const [key, child] of Object.entries(value) as [string, { name?: string } | undefined][]) {
    const label = Array.isArray(value) ? (child?.name ?? String(Number(key) + 1)) : key;
    if (key !== "position" || !Array.isArray(child)) yield* leaves(child, `${subject} › ${label}`);
  }
}

function* values({ explanation, launch }: Compared): Facts {
  yield ["Reference time", launch.referenceTime];
  for (const { step, name, value, state } of explanation?.parameters ?? [])
    yield [step ? `${step} › ${name}` : name, value ?? `(${state === "resolved" ? "null" : state})`];
}

function* documents({ launch }: Compared): Facts {
  for (const document of launch.snapshot.documents)
    yield* leaves(document, documentId(document).replace("/", " "));
}

function* inputs({ outcome }: Compared): Facts {
  for (const { operator, location, matched, entities } of outcome?.inputs ?? []) {
    yield [operator, `${location}, ${matched} matched`];
    for (const { name, bytes, modified } of entities)
      yield [
        `${operator} › ${name}`,
        [bytes !== undefined && `${bytes} bytes`, modified].filter(Boolean).join(", ") || "read",
      ];
  }
}

function bySubject(facts: Facts): Map<string, string> {
  const found = new Map<string, string>();
  for (const [subject, text] of facts)
    found.set(subject, found.has(subject) ? `${found.get(subject)}, ${text}` : text);
  return found;
}

/** Which values, documents and inputs differ between two runs. */
export function compareRuns(
  one: Compared,
  other: Compared,
): Record<"Values" | "Documents" | "Inputs", Difference[]> {
  const differing = (factsOf: (run: Compared) => Facts): Difference[] => {
    const [here, there] = [bySubject(factsOf(one)), bySubject(factsOf(other))];
    return [...new Set([...here.keys(), ...there.keys()])]
      .map((subject) => ({ subject, here: here.get(subject), there: there.get(subject) }))
      .filter((each) => each.here !== each.there);
  };
  return { Values: differing(values), Documents: differing(documents), Inputs: differing(inputs) };
}
