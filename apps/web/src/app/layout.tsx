import type { ReactNode } from "react";
import { Providers } from "@/features/shell/providers";
import "./globals.css";

// Every page depends on who asks, so the build has nothing to render ahead.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
