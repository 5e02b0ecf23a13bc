import { Children, type ComponentProps, type ReactNode } from "react";
import { cn } from "./cn";
import { Link } from "./link";

interface TableProps {
  label: string;
  /** Headings, or `Th` cells where one needs more than its text. */
  head: ReactNode;
  /** Adds a last column without a visible heading, for each row's buttons. */
  actions?: boolean;
  /** `Tr` rows. */
  children: ReactNode;
  className?: string;
}

export function Table({ label, head, actions, children, className }: TableProps): ReactNode {
  return (
    <div className={cn("relative overflow-x-auto rounded-lg border bg-surface", className)}>
      <table aria-label={label} className="w-full text-left max-sm:min-w-xl">
        <thead className="bg-canvas">
          <tr>
            {Children.map(head, (cell) => (typeof cell === "string" ? <Th>{cell}</Th> : cell))}
            {actions && <Th hidden>Actions</Th>}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** `hidden` keeps the heading for screen readers only, as above a column of buttons. */
export function Th({ className, hidden, children, ...props }: ComponentProps<"th">): ReactNode {
  return (
    <th
      scope="col"
      className={cn("h-8 px-3 text-xs font-medium whitespace-nowrap text-muted", hidden && "w-px", className)}
      {...props}
    >
      {hidden ? <span className="sr-only">{children}</span> : children}
    </th>
  );
}

export function Tr({ className, ...props }: ComponentProps<"tr">): ReactNode {
  return <tr className={cn("relative border-t hover:bg-canvas", className)} {...props} />;
}

export function Td({ className, ...props }: ComponentProps<"td">): ReactNode {
  return <td className={cn("h-10 px-3 py-1.5", className)} {...props} />;
}

/** Makes its whole row a link. Other controls in the row need the class `relative` to stay clickable. */
export function RowLink({ className, ...props }: ComponentProps<typeof Link>): ReactNode {
  return <Link className={cn("font-medium after:absolute after:inset-0", className)} {...props} />;
}
