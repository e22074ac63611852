interface Props {
  legend: string;
  type: "checkbox" | "radio";
  options: readonly { value: string; label: string; title?: string }[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** A row of options, of which at least one is always chosen. */
export function Choices({ legend, type, options, chosen, onChange }: Props) {
  function toggled(value: string): string[] {
    if (type === "radio") return [value];
    return chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  }

  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {options.map(({ value, label, title }) => (
        <label key={value} class="chip" title={title}>
          <input
            type={type}
            name={legend}
            checked={chosen.includes(value)}
            onChange={(event) => {
              const next = toggled(value);
              if (next.length > 0) onChange(next);
              else event.currentTarget.checked = true;
            }}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
