"use client";

import {
  ChevronsUpDown,
  KeyRound,
  LogOut,
  Monitor,
  Moon,
  PanelLeftClose,
  PanelLeftOpen,
  Plus,
  Search,
  Sun,
} from "lucide-react";
import { useTheme } from "next-themes";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { leave } from "@/features/account/session";
import { capitalize } from "@/lib/format";
import { workspacePath } from "@/lib/routes";
import { useMe, useMembership } from "@/lib/workspace";
import { Kbd } from "@/ui/badge";
import { IconButton } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Link } from "@/ui/link";
import { Logo } from "@/ui/logo";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/ui/menu";
import { NAVIGATION } from "./navigation";

const rowClass = "flex h-8 w-full items-center gap-2.5 rounded-md px-2 text-left hover:bg-line/60";
const RAIL_KEY = "sluice.rail";
const wideOnly = "rail:sr-only";
const THEMES = { light: Sun, dark: Moon, system: Monitor };

function WorkspaceSwitcher(): ReactNode {
  const current = useMembership();
  const { user, workspaces } = useMe();
  const trigger = (
    <button
      type="button"
      aria-label={`Workspace: ${current.name}`}
      className={cn(rowClass, "h-9 gap-2 px-1")}
    >
      <Logo />
      <span className={cn("flex-1 truncate text-base font-semibold", wideOnly)}>{current.name}</span>
      <ChevronsUpDown className="mr-1 size-3.5 text-muted rail:hidden" />
    </button>
  );
  return (
    <Menu trigger={trigger} align="start" className="w-60">
      <MenuLabel>Workspaces</MenuLabel>
      {workspaces.map(({ name }) => (
        <MenuItem key={name} href={workspacePath(name)} checked={name === current.name}>
          {name}
        </MenuItem>
      ))}
      {user.serverAdmin && (
        <>
          <MenuSeparator />
          <MenuItem icon={Plus} href="/new">
            New workspace
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

function AccountMenu(): ReactNode {
  const { href, role } = useMembership();
  const { user } = useMe();
  const { theme, setTheme } = useTheme();
  const name = user.name || user.email;
  const trigger = (
    <button type="button" aria-label={`Account: ${name}`} className={cn(rowClass, "h-10 min-w-0 gap-2 px-1")}>
      <span className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft text-xs font-semibold text-accent-text uppercase">
        {name[0]}
      </span>
      <span className={cn("min-w-0 flex-1", wideOnly)}>
        <span className="block truncate leading-4 font-medium">{name}</span>
        <span className="block text-xs text-muted">{capitalize(role)}</span>
      </span>
    </button>
  );
  return (
    <Menu trigger={trigger} align="start" side="top" className="w-56">
      <MenuLabel>{user.email}</MenuLabel>
      {Object.entries(THEMES).map(([option, icon]) => (
        <MenuItem key={option} icon={icon} checked={theme === option} onSelect={() => setTheme(option)}>
          {capitalize(option)} theme
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={KeyRound} href={href("/account")}>
        Account and tokens
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={() => void leave()}>
        Sign out
      </MenuItem>
    </Menu>
  );
}

export function Sidebar({ onSearch }: { onSearch: () => void }): ReactNode {
  const { href } = useMembership();
  const [, , , section = ""] = usePathname().split("/");
  const [rail, setRail] = useState(() => localStorage.getItem(RAIL_KEY) === "true");
  function toggleRail(): void {
    localStorage.setItem(RAIL_KEY, String(!rail));
    setRail(!rail);
  }
  return (
    <aside
      aria-label="Workspace"
      data-rail={rail || undefined}
      className="flex w-52 shrink-0 flex-col gap-1 overflow-y-auto p-2 rail:w-12"
    >
      <WorkspaceSwitcher />
      <button
        type="button"
        onClick={onSearch}
        aria-keyshortcuts="Control+K Meta+K"
        className={cn(rowClass, "mt-1 shrink-0 text-muted")}
      >
        <Search />
        <span className={cn("flex-1", wideOnly)}>Search</span>
        <span aria-hidden className="rail:hidden">
          <Kbd>{navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}</Kbd>
        </span>
      </button>
      <nav aria-label="Main" className="flex flex-1 flex-col gap-3">
        {NAVIGATION.map(({ group, items }) => (
          <div key={group ?? ""} className="flex flex-col gap-px">
            {group && <p className="px-2 py-1 text-xs text-muted rail:hidden">{group}</p>}
            {items.map(({ label, path, icon: Icon }) => {
              const current = path.slice(1) === section;
              return (
                <Link
                  key={path}
                  href={href(path)}
                  title={label}
                  aria-current={current ? "page" : undefined}
                  className={cn(rowClass, "font-medium", current && "bg-line hover:bg-line")}
                >
                  <Icon className={current ? "text-accent-text" : "text-muted"} />
                  <span className={wideOnly}>{label}</span>
                </Link>
              );
            })}
          </div>
        ))}
      </nav>
      <div className="flex items-center gap-1 rail:flex-col-reverse">
        <AccountMenu />
        <IconButton
          size="md"
          icon={rail ? PanelLeftOpen : PanelLeftClose}
          label={rail ? "Widen the sidebar" : "Narrow the sidebar"}
          className="max-lg:hidden"
          onClick={toggleRail}
        />
      </div>
    </aside>
  );
}
