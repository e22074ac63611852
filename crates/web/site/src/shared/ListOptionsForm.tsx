import type { ListOptions } from "word-ladder";

/** Options go by the command's names, since the reader's notes and errors suggest them so. */
const FIELDS = [
  { name: "format", flag: "--format", values: ["lines", "table", "words", "json", "hunspell"] },
  { name: "case", flag: "--case", values: ["lower", "turkish", "keep"] },
  { name: "split", flag: "--split", values: ["characters", "graphemes", "spaces"] },
  { name: "common", flag: "--common", values: ["built-in"] },
  { name: "encoding", flag: "--encoding", example: "iso-8859-2" },
  { name: "same", flag: "--same", example: "á=a,ß=ss" },
  { name: "digraphs", flag: "--digraphs", example: "ll,ch" },
  { name: "top", flag: "--top", example: "10000" },
] as const;

const SWITCHES = [
  { name: "foldAccents", flag: "--fold-accents" },
  { name: "skipCapitalised", flag: "--skip-capitalised" },
  { name: "anySymbols", flag: "--any-symbols" },
  { name: "ranked", flag: "--ranked" },
] as const;

interface Props {
  options: ListOptions;
  onChange(options: ListOptions): void;
}

export function ListOptionsForm({ options, onChange }: Props) {
  function set(name: keyof ListOptions, value: string | boolean) {
    const given = name === "top" ? Number(value) : value;
    onChange({ ...options, [name]: value ? given : undefined });
  }

  return (
    <details class="list-options">
      <summary>How to read the list</summary>
      <div>
        {FIELDS.map((field) => {
          const common = {
            id: field.flag,
            value: String(options[field.name] ?? ""),
            onChange: ({ currentTarget }: { currentTarget: { value: string } }) => set(field.name, currentTarget.value),
          };
          return (
            <label key={field.name} for={field.flag}>
              {field.flag}
              {"values" in field ? (
                <select {...common}>
                  <option value="">default</option>
                  {field.values.map((value) => (
                    <option key={value}>{value}</option>
                  ))}
                </select>
              ) : (
                <input {...common} placeholder={field.example} autocapitalize="none" />
              )}
            </label>
          );
        })}
        {SWITCHES.map(({ name, flag }) => (
          <label key={name} class="switch">
            <input
              type="checkbox"
              checked={options[name] ?? false}
              onChange={(event) => set(name, event.currentTarget.checked)}
            />
            {flag}
          </label>
        ))}
      </div>
    </details>
  );
}
