"use client";

import type { Scoped, Workspace } from "@sluice/documents";
import { type ReactNode, useMemo, useState } from "react";
import { DeclarationDialog } from "./declaration-dialog";
import { canDeclare, declarationsOf, withDeclaration } from "./declarations";
import { frameOf, ReferencesContext, referencesOf, resolveDraft } from "./references";

interface ReferenceScopeProps<Document extends Scoped> {
  workspace: Workspace;
  /** It need not be saved. */
  document: Document;
  /** In a flow, the operator whose own parameters are in reach too. */
  operator?: string;
  /** Names that get their value later, such as `steps.load.rows`. Memoise it. */
  further?: readonly string[];
  /** Lets a field add an unknown name to the document's parameters. */
  onChange?: (document: Document) => void;
  children: ReactNode;
}

/** Gives every `ReferenceField` and `ValueField` inside it the document's parameters. */
export function ReferenceScope<Document extends Scoped>({
  workspace,
  document,
  operator,
  further,
  onChange,
  children,
}: ReferenceScopeProps<Document>): ReactNode {
  const [adding, setAdding] = useState<string>();
  const editable = onChange !== undefined && canDeclare(document);
  const references = useMemo(() => {
    const found = referencesOf(
      workspace,
      resolveDraft(workspace, document),
      frameOf(workspace, document, operator),
      further,
    );
    return Object.assign(found, { onAdd: editable ? setAdding : undefined });
  }, [workspace, document, operator, further, editable]);
  return (
    <ReferencesContext value={references}>
      {children}
      {adding !== undefined && (
        <DeclarationDialog
          suggested={{ name: adding.replace(/^plan\./, "") }}
          taken={declarationsOf(document).map(({ name }) => name)}
          inOut={document.kind === "flow"}
          onSave={(declaration) => onChange?.(withDeclaration(document, declaration))}
          onClose={() => setAdding(undefined)}
        />
      )}
    </ReferencesContext>
  );
}
