import { useLayoutEffect, useState } from "preact/hooks";
import type { Changes } from "./address.ts";
import { LIST_FIELDS, type ListField, parameterOf } from "./listOptions.ts";

export function ListOptionsForm({ options, onChange }: { options: string; onChange(changes: Changes): void }) {
  const given = new URLSearchParams(options);
  return (
    <details class="list-options">
      <summary>How to read the list{options && ` (${[...given].length} set)`}</summary>
      <div>
        {LIST_FIELDS.map((field) => (
          <label key={field.name} for={field.name} class={field.kind}>
            {field.label}
            <Control
              field={field}
              value={given.get(parameterOf(field))}
              onChange={(value) => onChange({ [parameterOf(field)]: value || null })}
            />
          </label>
        ))}
      </div>
    </details>
  );
}

interface ControlProps {
  field: ListField;
  value: string | null;
  onChange(value: string): void;
}

function Control({ field, value, onChange }: ControlProps) {
  const id = field.name;
  // Letters typed so far must outlast a redrawing of the page, and give way to another address.
  const [text, setText] = useState(value);
  useLayoutEffect(() => setText(value), [value]);

  switch (field.kind) {
    case "switch":
      return (
        <input
          id={id}
          type="checkbox"
          checked={value !== null}
          onChange={(event) => onChange(event.currentTarget.checked ? "yes" : "")}
        />
      );
    case "choice":
      return (
        <select id={id} value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
          {[...new Set(["", ...field.values, value ?? ""])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || "default"}
            </option>
          ))}
        </select>
      );
    default:
      return (
        <input
          id={id}
          value={text ?? ""}
          placeholder={field.example}
          autocapitalize="none"
          onInput={(event) => setText(event.currentTarget.value)}
          onChange={(event) => onChange(event.currentTarget.value.trim())}
        />
      );
  }
}
