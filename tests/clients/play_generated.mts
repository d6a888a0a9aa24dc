// Wins a game through the types that openapi-typescript generates, as schema.d.mts.
import type { components, paths } from "./schema.mjs";

declare const process: { argv: string[] };

type Problem = components["schemas"]["Problem"];
type Json<T> = T extends { content: { "application/json": infer Value } } ? Value : never;
type Body<Operation> = Operation extends { requestBody?: infer Sent } ? Json<Sent> : never;
type Answer<Operation> = Operation extends { responses: infer All } ? Json<All[keyof All]> : never;

let token = "";

async function post<Path extends keyof paths>(
  path: Path,
  body: Body<paths[Path]["post"]>,
  id = "",
): Promise<Answer<paths[Path]["post"]> | Problem> {
  const response = await fetch(process.argv[2] + path.replace(/{.*}/, id), {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  return response.json();
}

function accepted<T extends object>(answer: T | Problem): T {
  if ("detail" in answer) throw new Error(answer.detail);
  return answer;
}

token = accepted(await post("/api/v1/auth/guest/", {})).token;

// @ts-expect-error: the types catch a misspelt field, as the service does
const refusal = await post("/api/v1/games/", { varient: "mini" });

let game = accepted(await post("/api/v1/games/", { variant: "mini", seed: "4" }));
while (game.status === "active") {
  const { id, version } = game;
  const { action } = accepted(await post("/api/v1/games/{id}/hint/", { version }, id));
  game = accepted(await post("/api/v1/games/{id}/actions/", { version, actions: [action] }, id));
}

const account = { username: `typed-${game.id.slice(0, 8)}`, password: "four gaps, one king" };
accepted(await post("/api/v1/auth/register/", account));
const host = token;
const { code } = accepted(await post("/api/v1/cups/", { variant: "mini", max_players: 2 }));
for (token of [accepted(await post("/api/v1/auth/guest/", {})).token, host]) {
  accepted(await post("/api/v1/cups/{code}/join/", undefined as never, code));
  let entry = accepted(await post("/api/v1/games/", { cup: code, deal: 0 }));
  while (entry.status === "active") {
    entry = accepted(await post("/api/v1/games/{id}/moves/", entry.legal_moves[0], entry.id));
  }
}
const cup = accepted(await post("/api/v1/cups/{code}/join/", undefined as never, code));

// A later version of the service may answer with these.
"maze" satisfies typeof game.variant;
"new" satisfies Problem["code"];

console.log(game.status, game.end_reason, "code" in refusal && refusal.errors?.[0]?.field, cup.status);
