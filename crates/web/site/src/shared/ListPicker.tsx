import { counted } from "./format.ts";
import { Icon, IconButton } from "./Icon.tsx";
import { ListOptionsForm } from "./ListOptionsForm.tsx";
import { IF_UNLISTED, type Inquiry } from "./useInquiry.ts";
import { NO_LIST, openFiles } from "./wordList.ts";

/** Chooses between the built-in list and a file, and shows the reader's notes on the file. */
export function ListPicker({ inquiry: { address, question, reading, ask } }: { inquiry: Inquiry }) {
  const { parameters } = address;
  const name = parameters.get("list");
  const summary = reading.state === "done" ? reading.value : null;

  function open(files: File[]) {
    const names = openFiles(files);
    if (!names) return;
    // The file that the address names leaves the rest of it standing.
    if (names.list !== name) ask({ ...NO_LIST, ...names, pick: IF_UNLISTED });
    else ask({ ...names, at: parameters.get("at"), ...(parameters.has("from") ? {} : { pick: IF_UNLISTED }) });
  }

  return (
    <>
      <fieldset class="choices list-picker">
        <legend>Words</legend>
        <span class="list-name">
          <bdi>{name ?? "English"}</bdi>
          {summary && <small>{counted(summary.size, "word")}</small>}
        </span>
        <label class="chip" title="For a Hunspell dictionary, choose the .dic and .aff files together">
          <input
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              open([...(input.files ?? [])]);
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
            onClick={() => ask({ ...NO_LIST, pick: IF_UNLISTED })}
          />
        )}
      </fieldset>
      {name !== null && (
        <div class="list-notes">
          {question.list.missing.map((file) => (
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
          <ListOptionsForm options={question.list.options} onChange={ask} />
        </div>
      )}
    </>
  );
}
