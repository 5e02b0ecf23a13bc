import {
  documentId,
  type Edit,
  type ImportChoices,
  importFlow,
  type ImportPreview,
  previewImport,
  type ProjectDocument,
  type Workspace,
} from "@sluice/documents";
import { attempt } from "@sluice/language";
import { freeName } from "@/lib/free-name";

/** What becomes of an imported document whose name is taken. */
export type Clash = { readonly way: "copy"; readonly name: string } | { readonly way: "replace" | "skip" };

/** What the user has chosen, by `kind/name`. */
export interface Picks {
  readonly clashes: ReadonlyMap<string, Clash>;
  readonly map: ReadonlyMap<string, string>;
}

export const NO_PICKS: Picks = { clashes: new Map(), map: new Map() };

export interface ImportPlan extends ImportPreview {
  /** One for each document whose name is taken. */
  readonly clashes: ReadonlyMap<string, Clash>;
  readonly edit: ReturnType<typeof attempt<Edit>>;
}

function choicesOf({ needs }: ImportPreview, clashes: Picks["clashes"], map: Picks["map"]): ImportChoices {
  return {
    map: needs.map((need) => ({ ...need, to: map.get(documentId(need)) ?? need.name })),
    rename: [...clashes].flatMap(([document, clash]) =>
      clash.way === "copy" ? { document, to: clash.name } : [],
    ),
    replace: [...clashes].flatMap(([document, { way }]) => (way === "replace" ? document : [])),
  };
}

/** Nothing is replaced unless the user says so: a document gets a free name, and a schedule stays as it is. */
export function planImport(
  workspace: Workspace,
  incoming: readonly ProjectDocument[],
  picks: Picks,
): ImportPlan {
  const preview = previewImport(workspace, incoming);
  const names = [...workspace.documents, ...preview.documents.map(({ document }) => document)].map(
    ({ name }) => name,
  );
  const taken = new Set(
    preview.documents.flatMap(({ document, status }) => (status === "taken" ? documentId(document) : [])),
  );
  for (;;) {
    const clashes = new Map<string, Clash>();
    for (const { document } of preview.documents) {
      const id = documentId(document);
      if (!taken.has(id)) continue;
      const byDefault: Clash =
        document.kind === "schedule"
          ? { way: "skip" }
          : { way: "copy", name: freeName(document.name, names) };
      clashes.set(id, picks.clashes.get(id) ?? byDefault);
    }
    const wanted = preview.documents
      .map(({ document }) => document)
      .filter((each) => clashes.get(documentId(each))?.way !== "skip");
    const edit = attempt(() => importFlow(workspace, wanted, choicesOf(preview, clashes, picks.map)));
    // A document that equals the workspace's own may stop doing so once its references are mapped or renamed.
    const clash = edit.ok ? undefined : edit.problems[0]?.at?.document;
    if (clash === undefined || taken.has(clash)) return { ...preview, clashes, edit };
    taken.add(clash);
  }
}
