import { useRef, useState } from "preact/hooks";
import { counted } from "./format.ts";
import { Icon, IconButton } from "./Icon.tsx";
import { ListOptionsForm } from "./ListOptionsForm.tsx";
import { reveal } from "./TaskStatus.tsx";
import { IF_UNLISTED, type Inquiry } from "./useInquiry.ts";
import { CHECKSUMS, NO_LIST, openFiles } from "./wordList.ts";

/** Chooses between the built-in list and a file, and shows the reader's notes on the file. */
export function ListPicker({ inquiry: { address, question, reading, ask } }: { inquiry: Inquiry }) {
  const { parameters } = address;
  const { missing, options } = question.list;
  const name = parameters.get("list");
  const summary = reading.state === "done" ? reading.value : null;

  const picker = useRef<HTMLInputElement>(null);
  const [remark, setRemark] = useState<{ visit: number; text: string; insist?(): void } | null>(null);
  const say = (text: string, insist?: () => void) => setRemark({ visit: address.visit, text, insist });

  /** The files that a link waits for leave the rest of it standing, whatever they are called here. */
  function supply(chosen: Record<string, string>) {
    const accept = () => {
      setRemark(null);
      picker.current?.focus();
      address.amend({ ...chosen, ...(parameters.has("from") ? {} : { pick: IF_UNLISTED }) });
    };
    const differs = (sum: string) => sum in chosen && parameters.has(sum) && chosen[sum] !== parameters.get(sum);
    if (CHECKSUMS.some(differs) || (chosen.aff && !parameters.has("aff"))) {
      return say("That is not the list that this link was made with, so it may give another answer.", accept);
    }
    accept();
    if (CHECKSUMS.some((sum) => parameters.has(sum))) return;
    say("This link does not say what its list held. The answer is its sender’s only if the file is the same.");
  }

  /** An edited file keeps its options. An .aff file alone goes with the open .dic that lacks it, or waits for one. */
  function open(chosen: Record<string, string>) {
    const list = chosen.list ?? chosen.aff?.replace(/aff$/i, "dic");
    if (list === undefined) return;
    const isSame =
      list === name ? chosen.list || !parameters.has("aff") : chosen["list-crc"] === parameters.get("list-crc");
    ask({ ...(isSame ? { aff: null, "aff-crc": null } : NO_LIST), list, ...chosen, pick: IF_UNLISTED });
  }

  return (
    <>
      <fieldset class="choices list-picker">
        <legend class="aside">Words</legend>
        <span class="list-name">
          <bdi>{name === null ? "English" : [name, ...parameters.getAll("aff")].join(" + ")}</bdi>
          {summary && <small>{counted(summary.size, "word")}</small>}
        </span>
        <label class="chip" title="For a Hunspell dictionary, choose the .dic and .aff files together">
          <input
            ref={picker}
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              openFiles([...(input.files ?? [])]).then(missing.length > 0 ? supply : open, (error) =>
                say(error.message),
              );
              // Lets the same file be chosen again, once it has been edited.
              input.value = "";
            }}
          />
          <Icon name="file" />
          Open a list
        </label>
        {name !== null && (
          <IconButton
            icon="close"
            label="Go back to the English list"
            class="quiet small"
            onClick={() => {
              picker.current?.focus();
              ask({ ...NO_LIST, pick: IF_UNLISTED });
            }}
          />
        )}
      </fieldset>
      {remark?.visit === address.visit && (
        <p class="list-remark notice" role="status" ref={reveal}>
          {remark.text}
          {remark.insist && (
            <button type="button" onClick={remark.insist}>
              Use it anyway
            </button>
          )}
        </p>
      )}
      {name !== null && (
        <div class="list-notes">
          {missing.map((file) => (
            <p key={file} class="notice" role="status">
              <span>
                This question needs the file “<bdi>{file}</bdi>”. Choose it under “Open a list”; it stays in your
                browser.
              </span>
            </p>
          ))}
          {summary?.notes.map((note) => (
            <p key={note} class="notice">
              Note: {note}
            </p>
          ))}
          <ListOptionsForm options={options} onChange={ask} />
        </div>
      )}
    </>
  );
}
