import type { ReactNode } from "react";
import { AccountFrame } from "@/features/account/account-frame";
import { LinkButton } from "@/ui/button";

export default function NotFound(): ReactNode {
  return (
    <AccountFrame
      title="Page not found"
      description="The address is wrong, or it leads to a workspace that you are not a member of."
    >
      <LinkButton href="/" variant="primary">
        Go to your workspace
      </LinkButton>
    </AccountFrame>
  );
}
