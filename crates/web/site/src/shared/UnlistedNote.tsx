/** Points out ends that the list lacks. They are allowed, but may be typos. */
export function UnlistedNote({ words }: { words: string[] }) {
  return words.map((word) => (
    <p key={word} class="notice">
      <span>
        “<bdi>{word}</bdi>” is not in the word list. It can still be an end of a ladder.
      </span>
    </p>
  ));
}
