// A plain static server. It serves under a sub-path, so that an absolute address in the build fails every test.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const DIST = `${ROOT}dist`;

const SUB_PATH = "/some/folder/";

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves the files of `folder`, as they are at each request. Port 0 is any free one. */
export async function serve(folder: string, port = 0): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
