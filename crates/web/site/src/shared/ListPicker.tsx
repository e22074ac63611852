import { engine } from "../workers/clients.ts";
import { counted } from "./format.ts";
import { Icon, IconButton } from "./Icon.tsx";
import { ListOptionsForm } from "./ListOptionsForm.tsx";
import { useTask } from "./useTask.ts";
import { BUILT_IN, listAmong, ownList, type WordList } from "./wordList.ts";

interface Props {
  list: WordList;
  /** The name of the file that the link was made with. A link cannot hold the file itself. */
  wanted: string | null;
  onChange(list: WordList): void;
}

/** Chooses between the built-in list and a file, and shows the reader's notes on the file. */
export function ListPicker({ list, wanted, onChange }: Props) {
  const reading = useTask(String(list.id), (signal) => engine.run((api) => api.describe(list), signal));
  const summary = reading.state === "done" ? reading.value : null;
  const { file } = list;

  return (
    <>
      <fieldset class="choices list-picker">
        <legend>Words</legend>
        <span class="list-name">
          <bdi>{file?.name ?? "English"}</bdi>
          {summary && <small>{counted(summary.size, "word")}</small>}
        </span>
        <label class="chip" title="For a Hunspell dictionary, choose the .dic and .aff files together">
          <input
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              const chosen = listAmong([...(input.files ?? [])]);
              if (chosen) onChange(chosen);
              // Lets the same file be chosen again, once it has been edited.
              input.value = "";
            }}
          />
          <Icon name="file" />
          Open a list
        </label>
        {file && (
          <IconButton
            icon="close"
            label="Go back to the English list"
            class="quiet small"
            onClick={() => onChange(BUILT_IN)}
          />
        )}
      </fieldset>
      {!file && wanted !== null && (
        <p class="list-notes notice">
          <span>
            This link was made with the list “<bdi>{wanted}</bdi>”. Open that file to see the same answer.
          </span>
        </p>
      )}
      {file && (
        <div class="list-notes">
          {summary?.notes.map((note) => (
            <p key={note} class="notice">
              Note: {note}
            </p>
          ))}
          <ListOptionsForm options={list.options} onChange={(options) => onChange(ownList(file, options))} />
        </div>
      )}
    </>
  );
}
