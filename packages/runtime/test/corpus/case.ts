/** A flow, its input and what it must give, on any engine. */
export interface Case {
  readonly name: string;
  /** Each file's lines, by the name of the source that reads it. Lines that start with `{` are JSON. */
  readonly input: Readonly<Record<string, readonly string[]>>;
  /** YAML for the flow's parameters. */
  readonly parameters?: string;
  /** YAML for the keys of each operator between the sources and the targets. */
  readonly operators: readonly string[];
  /** Further documents. */
  readonly documents?: string;
  /** The CSV lines that a target gets from each of these outputs. A failing case must write none of them. */
  readonly rows: Readonly<Record<string, readonly string[]>>;
  /** The in-out values after the run. */
  readonly values?: Readonly<Record<string, string>>;
  /** Words that the failure must have, and the operator that it must name. */
  readonly fails?: { readonly operator: string; readonly says: readonly string[] };
  readonly warns?: string;
  /** `sorted`: a sort fixes the outputs' order. `file`: the values themselves depend on the order of the input's lines. */
  readonly order?: "sorted" | "file";
}
