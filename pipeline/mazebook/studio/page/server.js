// Every request to the server.

const HOW_TO_RECONNECT =
  "Start it again, from the Start menu or with “mazebook studio”, and let it open a tab in this browser. This tab then carries on.";

/** A status of 0 means that the server did not answer. */
export class ServerError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** A server that was started again has another token. */
  get isLost() {
    return this.status === 0 || this.status === 403;
  }
}

/** Kept by the browser, so that an old tab finds the token that a newer one was given. @param {string} token */
export const keepToken = (token) => localStorage.setItem("token", token);

/** @param {string} route @param {Query} query */
export function withQuery(route, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${route}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {string} method @param {string} route @param {Blob | object} [body] */
export async function request(method, route, body) {
  const headers = { "x-studio-token": localStorage.getItem("token") ?? "" };
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  let response, blob;
  try {
    response = await fetch(`/api/${route}`, { method, headers, body: sent });
    blob = await response.blob();
  } catch {
    throw new ServerError(0, `The studio has stopped. ${HOW_TO_RECONNECT}`);
  }
  if (response.status === 403) throw new ServerError(403, `${await blob.text()} ${HOW_TO_RECONNECT}`);
  if (!response.ok) throw new ServerError(response.status, await blob.text());
  return { blob, headers: response.headers };
}

/** @param {string} method @param {string} route @param {Blob | object} [body] @returns {Promise<Value>} */
export async function ask(method, route, body) {
  return JSON.parse(await (await request(method, route, body)).blob.text());
}

/** @param {string} route @param {string} name */
export async function download(route, name) {
  const href = URL.createObjectURL((await request("GET", route)).blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
