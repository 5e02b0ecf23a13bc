"use client";

import type { ApiOutputs } from "@sluice/api";
import type { Role } from "@sluice/api/shared";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { KeyRound, Shield, UserMinus, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type OneTimeText, ShownOnce } from "@/features/account/shown-once";
import { useTRPC } from "@/lib/api";
import { capitalize, matchesSearch } from "@/lib/format";
import { useSearchParam } from "@/lib/use-search-param";
import { useMe } from "@/lib/workspace";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { ConfirmDialog, FormDialog } from "@/ui/dialog";
import { Field } from "@/ui/field";
import { SearchInput, Select } from "@/ui/input";
import { ListToolbar, NoMatch } from "@/ui/list";
import { ActionsMenu, MenuItem } from "@/ui/menu";
import { Loaded } from "@/ui/states";
import { Table, Td, Tr } from "@/ui/table";
import { RelativeTime } from "@/ui/time";
import { toastError } from "@/ui/toast";
import { Invitations, InviteDialog } from "./invitations";
import { ROLE_OPTIONS, ROLE_POWERS } from "./roles";

type Member = ApiOutputs["members"]["list"]["items"][number];
type Action = { kind: "invite" } | { kind: "role" | "remove"; member: Member };

interface MemberDialogProps {
  member: Member;
  onClose: () => void;
}

function RoleDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const [role, setRole] = useState<Role>(member.role);
  const queries = useQueryClient();
  // It may be one's own role, which every page depends on.
  const change = useMutation(
    useTRPC().members.setRole.mutationOptions({ onSuccess: () => void queries.invalidateQueries() }),
  );
  return (
    <FormDialog
      size="sm"
      title={`Change the role of ${member.name}`}
      action="Save"
      onSubmit={() => change.mutateAsync({ id: member.id, role })}
      onClose={onClose}
    >
      <Field label="Role" hint={ROLE_POWERS[role]}>
        <Select value={role} onChange={setRole} options={ROLE_OPTIONS} />
      </Field>
    </FormDialog>
  );
}

function RemoveDialog({ member: { id, name }, onClose }: MemberDialogProps): ReactNode {
  const isSelf = useMe().user.id === id;
  const remove = useMutation(
    useTRPC().members.remove.mutationOptions({ onSuccess: () => isSelf && location.assign("/") }),
  );
  return (
    <ConfirmDialog
      title={`Remove ${name}?`}
      description="Their access and their tokens for this workspace end at once. What they made stays."
      action="Remove"
      onConfirm={() => remove.mutateAsync({ id })}
      onClose={onClose}
    />
  );
}

export function MembersPage(): ReactNode {
  const trpc = useTRPC();
  const { user } = useMe();
  const members = useQuery(trpc.members.list.queryOptions({ limit: 1000 }));
  const resetLink = useMutation(trpc.members.resetLink.mutationOptions({ onError: toastError }));
  const [search, setSearch] = useSearchParam("q");
  const [action, setAction] = useState<Action>();
  const [link, setLink] = useState<OneTimeText>();
  const close = (): void => setAction(undefined);

  function reset({ id, email }: Member): void {
    const description = `Send this link to ${email}. It works once, within a day.`;
    resetLink.mutate(
      { id },
      {
        onSuccess: ({ path }) =>
          setLink({ title: "Password reset link", description, text: location.origin + path }),
      },
    );
  }

  const rowOf = (member: Member): ReactNode => (
    <Tr key={member.id}>
      <Td className="font-medium wrap-anywhere">
        {member.name} {member.id === user.id && <Badge>You</Badge>}
      </Td>
      <Td className="wrap-anywhere">{member.email}</Td>
      <Td title={ROLE_POWERS[member.role]}>{capitalize(member.role)}</Td>
      <Td className="text-muted">
        <RelativeTime time={member.joinedAt} />
      </Td>
      <Td>
        <ActionsMenu label={`Actions for ${member.email}`}>
          <MenuItem icon={Shield} onSelect={() => setAction({ kind: "role", member })}>
            Change role
          </MenuItem>
          {member.id !== user.id && (
            <MenuItem icon={KeyRound} onSelect={() => reset(member)}>
              Reset password
            </MenuItem>
          )}
          <MenuItem icon={UserMinus} danger onSelect={() => setAction({ kind: "remove", member })}>
            Remove
          </MenuItem>
        </ActionsMenu>
      </Td>
    </Tr>
  );

  return (
    <>
      <ListToolbar
        end={
          <Button variant="primary" icon={UserPlus} onClick={() => setAction({ kind: "invite" })}>
            Invite
          </Button>
        }
      >
        <SearchInput label="Search members" value={search} onChange={setSearch} />
      </ListToolbar>
      <Loaded query={members}>
        {({ items }) => {
          const found = items.filter(({ name, email, role }) => matchesSearch(search, name, email, role));
          return found.length === 0 ? (
            <NoMatch noun="member" onClear={() => setSearch("")} />
          ) : (
            <Table label="Members" head={["Name", "Email", "Role", "Joined"]} actions>
              {found.map(rowOf)}
            </Table>
          );
        }}
      </Loaded>
      <Invitations onLink={setLink} />
      {action?.kind === "invite" && <InviteDialog onLink={setLink} onClose={close} />}
      {action?.kind === "role" && <RoleDialog member={action.member} onClose={close} />}
      {action?.kind === "remove" && <RemoveDialog member={action.member} onClose={close} />}
      {link && !action && <ShownOnce {...link} onClose={() => setLink(undefined)} />}
    </>
  );
}
