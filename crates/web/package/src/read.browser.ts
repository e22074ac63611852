export default function readModule(url: URL): Promise<Response | BufferSource> {
  return fetch(url);
}
