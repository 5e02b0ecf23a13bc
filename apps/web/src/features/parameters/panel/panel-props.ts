import type { Scoped, Workspace } from "@sluice/documents";
import type { Resolution } from "@sluice/parameters";

export interface PanelProps<Document extends Scoped = Scoped> {
  workspace: Workspace;
  /** It need not be saved. */
  document: Document;
  /** Without it the panel can only be read. A promise that rejects shows its error in the open dialog. */
  onChange?: (document: Document) => unknown;
  onFocusOperator?: (operator: string) => void;
  /**
   * An editor that keeps a draft saves it here. That happens before a rename or a deletion that reaches
   * beyond the draft, which is then made on the server: afterwards the editor must follow the stored document.
   */
  saveDraft?: () => Promise<unknown>;
}

export interface TabProps extends PanelProps {
  resolution: Resolution;
  search: string;
}
