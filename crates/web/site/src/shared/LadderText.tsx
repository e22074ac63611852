/** A ladder in a line, with one of its words marked if `marked` is given. */
export function LadderText({ words, marked }: { words: readonly string[]; marked?: string | null }) {
  return (
    <ol class="ladder-text">
      {words.map((word) => (
        <li key={word}>
          <bdi class={word === marked ? "marked" : undefined}>{word}</bdi>
        </li>
      ))}
    </ol>
  );
}
