import { join } from "node:path";
import { parseAllHeaders } from "@netlify/headers-parser";

/** Reads a built site's _headers with Netlify's parser. The result gives an address's headers, and throws if rules overlap. */
export async function readHeaders(folder) {
  const { headers, errors } = await parseAllHeaders({ headersFiles: [join(folder, "_headers")], minimal: false });
  if (errors.length) throw errors[0];
  return (path) => {
    const all = headers.filter((rule) => rule.forRegExp.test(path)).flatMap((rule) => Object.entries(rule.values));
    if (new Map(all).size < all.length) throw new Error(`two rules set one header for ${path}`);
    return Object.fromEntries(all);
  };
}
