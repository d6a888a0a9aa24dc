/**
 * Returns the API path in a `next` or `previous` URL, without the host, which may be a proxy's.
 * @param {string} url
 */
export function pathOf(url) {
  return url.slice(url.indexOf("/api/v1/") + "/api/v1/".length);
}

/**
 * Fetches every page of a list, and returns all the rows.
 * @param {string} path
 * @param {(path: string) => Promise<any>} read
 * @returns {Promise<any[]>}
 */
export async function allPages(path, read) {
  const { results, next } = await read(path);
  return next ? [...results, ...(await allPages(pathOf(next), read))] : results;
}
