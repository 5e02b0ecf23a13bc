import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Pages fetch their own data, so prefetching would cost the server two renders for each link in view and gain nothing. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
