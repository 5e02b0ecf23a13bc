"use client";

import { type DocumentOf, findDocument } from "@sluice/documents";
import { type ComponentType, type ReactNode, useState } from "react";
import { KINDS } from "@/lib/routes";
import { useRouteName } from "@/lib/use-route-name";
import { useMembership, useWorkspace } from "@/lib/workspace";
import { MissingDocument } from "./missing-document";

type Edited = "flow" | "task" | "plan" | "dataset";

interface OpenedProps<Kind extends Edited> {
  kind: Kind;
  Editor: ComponentType<{ opened: DocumentOf<Kind> }>;
}

function Opened<Kind extends Edited>({
  kind,
  name,
  Editor,
}: OpenedProps<Kind> & { name: string }): ReactNode {
  const { href } = useMembership();
  const stored = findDocument(useWorkspace(), kind, name);
  // The editor stays if someone deletes the document, so that its draft can still be saved.
  const [opened, setOpened] = useState(stored);
  if (stored && !opened) setOpened(stored);
  if (opened) return <Editor opened={opened} />;
  const list =
    kind === "dataset"
      ? { label: "Library", href: href("/library") }
      : { label: `${KINDS[kind].label}s`, href: href(`/${kind}s`) };
  return <MissingDocument kind={kind} name={name} list={list} />;
}

/** The editor of the document that the address names. */
export function OpenedDocument<Kind extends Edited>(props: OpenedProps<Kind>): ReactNode {
  const name = useRouteName();
  return <Opened key={name} name={name} {...props} />;
}
