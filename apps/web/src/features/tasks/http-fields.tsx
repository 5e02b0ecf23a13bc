"use client";

import { type ReactNode, useMemo } from "react";
import { useField, useForm } from "@/features/designer/form/document-form";
import { ReferenceScope } from "@/features/parameters/reference-scope";
import { Switch } from "@/ui/checkbox";
import { Keys, Part, Row } from "./form-parts";
import type { TaskOf } from "./task-types";

export function HttpFields(): ReactNode {
  const { workspace, document, onChange, readOnly } = useForm();
  const { outputs, method, body } = document as TaskOf<"http">;
  const poll = useField(["poll"]);
  const outputNames = useMemo(() => Object.keys(outputs ?? {}), [outputs]);
  return (
    <>
      <Part title="Request">
        <Row>
          <Keys of={["asset", "connection"]} />
        </Row>
        <div className="grid items-start gap-4 md:grid-cols-[13rem_1fr]">
          <Keys of={["method", "path"]} />
        </div>
        <Keys of={method === "GET" && body === undefined ? ["headers"] : ["headers", "body"]} />
      </Part>
      <Part title="Reply">
        <Keys of={["outputs"]} />
        <Switch
          label="Keep asking until a job has ended"
          checked={poll.value !== undefined}
          onChange={(on) => poll.set(on ? { until: "" } : undefined)}
        />
        {poll.value !== undefined && (
          <div className="flex flex-col gap-4 border-l-2 pl-4">
            <ReferenceScope
              workspace={workspace}
              document={document}
              further={outputNames}
              onChange={readOnly ? undefined : onChange}
            >
              <Row>
                <Keys under="poll" of={["path", "every"]} />
              </Row>
            </ReferenceScope>
            <Keys under="poll" of={["until"]} />
          </div>
        )}
        <Keys of={["success"]} />
      </Part>
    </>
  );
}
