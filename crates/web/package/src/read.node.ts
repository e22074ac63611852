import { readFile } from "node:fs/promises";

export default function readModule(url: URL): Promise<Response | BufferSource> {
  return readFile(url);
}
