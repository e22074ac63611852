interface Option {
  value: string;
  label: string;
  title?: string;
}

interface Props {
  legend: string;
  type: "checkbox" | "radio";
  options: readonly Option[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** A row of options, whose last tick cannot be cleared. A link's unknown value is shown too, and can be. */
export function Choices({ legend, type, options, chosen, onChange }: Props) {
  const isKnown = (value: string) => options.some((option) => option.value === value);
  const unknown = chosen.filter((value) => !isKnown(value)).map((value): Option => ({ value, label: value }));

  function toggled(value: string): string[] {
    if (type === "radio") return [value];
    return chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  }

  return (
    <fieldset class="choices">
      <legend class="aside">{legend}</legend>
      {[...options, ...unknown].map(({ value, label, title }) => (
        <label key={value} class="chip" title={title}>
          <input
            type={type}
            name={legend}
            checked={chosen.includes(value)}
            onChange={(event) => {
              const next = toggled(value);
              if (next.length > 0 || !isKnown(value)) onChange(next);
              else event.currentTarget.checked = true;
            }}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
