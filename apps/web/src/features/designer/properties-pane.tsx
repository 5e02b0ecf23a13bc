"use client";

import type { ReactNode } from "react";
import { Splitter } from "@/features/designer/splitter";

interface PropertiesPaneProps {
  width: number;
  onResize: (width: number) => void;
  children: ReactNode;
}

/** The resizable pane to the right of a canvas. */
export function PropertiesPane({ width, onResize, children }: PropertiesPaneProps): ReactNode {
  return (
    <aside
      aria-label="Properties"
      style={{ width }}
      className="relative flex max-w-3/5 shrink-0 flex-col border-l"
    >
      <Splitter
        label="Width of the properties"
        edge="left"
        size={width}
        range={[320, Math.round(innerWidth * 0.6)]}
        onResize={onResize}
      />
      {children}
    </aside>
  );
}
