"use client";

import { deleteParameters, whereUsed } from "@sluice/documents";
import type { EnvironmentParameter } from "@sluice/parameters";
import { useMutation } from "@tanstack/react-query";
import { ChevronDown, Download, Pencil, Plus, Trash2, Upload, Variable } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DeletionEffects } from "@/features/parameters/deletion-effects";
import { ParameterName, SecretText, ValueText } from "@/features/parameters/value-text";
import { PlaceLinks } from "@/features/shell/place-link";
import { useTRPC } from "@/lib/api";
import { matchesSearch } from "@/lib/format";
import { saveFile } from "@/lib/save-file";
import { useSearchParam } from "@/lib/use-search-param";
import { useShowMore } from "@/lib/use-show-more";
import { useMembership, useSaveEdit, useWorkspace } from "@/lib/workspace";
import { Button, IconButton } from "@/ui/button";
import { ConfirmDialog } from "@/ui/dialog";
import { SearchInput } from "@/ui/input";
import { Menu, MenuItem } from "@/ui/menu";
import { Card } from "@/ui/page";
import { EmptyState } from "@/ui/states";
import { Table, Td, Th, Tr } from "@/ui/table";
import { toast, toastError } from "@/ui/toast";
import { ImportDialog } from "./import-dialog";
import { CreateDialog, EditDialog, ReachedDocuments } from "./parameter-dialogs";

type Action = { kind: "create" | "import" } | { kind: "edit" | "delete"; parameter: EnvironmentParameter };

function DeleteDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const workspace = useWorkspace();
  const [deletion] = useState(() => deleteParameters(workspace, [{ name }]));
  const saveEdit = useSaveEdit();
  const remove = useMutation(useTRPC().environment.delete.mutationOptions());
  async function confirm(): Promise<void> {
    // Bound fields get the value first, so a failure in between leaves everything working.
    if (deletion.documents.length > 0)
      await saveEdit((stored) => deleteParameters(stored, [{ name }]), `Deleted ${name}`);
    await remove.mutateAsync({ names: [name] });
    toast.success(`Deleted ${name}`);
  }
  return (
    <ConfirmDialog size="md" title={`Delete ${name}?`} action="Delete" onConfirm={confirm} onClose={onClose}>
      <DeletionEffects deletion={deletion} />
      <ReachedDocuments name={name} />
    </ConfirmDialog>
  );
}

function MoreMenu({ onImport }: { onImport: () => void }): ReactNode {
  const exportZip = useMutation(
    useTRPC().environment.export.mutationOptions({
      onSuccess: ({ fileName, zip }) =>
        saveFile(
          fileName,
          Uint8Array.from(atob(zip), (byte) => byte.charCodeAt(0)),
          "application/zip",
        ),
      onError: toastError,
    }),
  );
  const trigger = (
    <Button>
      More
      <ChevronDown className="-mr-1 text-muted" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={Download} onSelect={() => exportZip.mutate()}>
        Export
      </MenuItem>
      <MenuItem icon={Upload} onSelect={onImport}>
        Import
      </MenuItem>
    </Menu>
  );
}

export function EnvironmentPage(): ReactNode {
  const workspace = useWorkspace();
  const isAdmin = useMembership().can("admin");
  const [search, setSearch] = useSearchParam("q");
  const [action, setAction] = useState<Action>();
  const close = (): void => setAction(undefined);
  const found = workspace.environment.filter(({ name, value, description }) =>
    matchesSearch(search, name, value, description),
  );
  const [shown, showMore] = useShowMore(found);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput label="Search parameters" value={search} onChange={setSearch} className="mr-auto" />
        {isAdmin ? (
          <>
            <MoreMenu onImport={() => setAction({ kind: "import" })} />
            <Button variant="primary" icon={Plus} onClick={() => setAction({ kind: "create" })}>
              Create
            </Button>
          </>
        ) : (
          <p className="text-muted">Only admins can change these.</p>
        )}
      </div>
      {found.length === 0 ? (
        <Card>
          <EmptyState
            icon={Variable}
            title={search ? "No parameter matches" : "No environment parameters yet"}
          >
            {search
              ? "Try fewer letters."
              : "They hold what differs between workspaces, such as a bucket or a password. Any flow can refer to one as ${env.name}."}
          </EmptyState>
        </Card>
      ) : (
        <Table
          label="Environment parameters"
          head={
            <>
              <Th>Name</Th>
              <Th>Value</Th>
              <Th>Description</Th>
              <Th>Used in</Th>
              {isAdmin && <Th hidden>Actions</Th>}
            </>
          }
        >
          {shown.map((parameter) => {
            const { name, value, description, secret } = parameter;
            return (
              <Tr key={name}>
                <Td>
                  <ParameterName name={name} />
                </Td>
                <Td className="max-w-80">
                  {secret ? <SecretText /> : <ValueText text={value} className="line-clamp-3" />}
                </Td>
                <Td className="max-w-80 wrap-anywhere text-muted">{description || "–"}</Td>
                <Td>
                  <PlaceLinks places={whereUsed(workspace, name).map(({ at }) => at)} none="Not used" />
                </Td>
                {isAdmin && (
                  <Td>
                    <div className="flex">
                      <IconButton
                        icon={Pencil}
                        label={`Edit ${name}`}
                        onClick={() => setAction({ kind: "edit", parameter })}
                      />
                      <IconButton
                        icon={Trash2}
                        label={`Delete ${name}`}
                        onClick={() => setAction({ kind: "delete", parameter })}
                      />
                    </div>
                  </Td>
                )}
              </Tr>
            );
          })}
        </Table>
      )}
      {showMore}
      {action?.kind === "create" && <CreateDialog onClose={close} />}
      {action?.kind === "import" && <ImportDialog onClose={close} />}
      {action?.kind === "edit" && <EditDialog parameter={action.parameter} onClose={close} />}
      {action?.kind === "delete" && <DeleteDialog name={action.parameter.name} onClose={close} />}
    </>
  );
}
