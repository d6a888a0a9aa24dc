// Is compiled against the packed SDK, and never run. Each marked line must be rejected.
import {
  ApiError,
  type Client,
  connect,
  Failure,
  type Game,
  type Options,
  type Schemas,
} from "addiction-solitaire";

declare const options: Options;
declare function takes<Type>(value: Type): void;

const client: Client = await connect(options);
const game: Game = await client.newGame({ variant: "a-later-variant", difficulty: "easy" });
takes<(string | null)[][]>(game.state.board);
takes<boolean>(game.move(game.state.legalMoves[0]));
takes<number | undefined>(client.watchInbox().state.data?.unread);

takes<Schemas["User"]>(await client.api("GET", "me/"));
const games = await client.api("GET", "games/", { query: { status: "active", limit: 5 } });
takes<string | undefined>((await client.nextPage(games))?.results[0].id);
const cup = await client.api("POST", "cups/", { body: { deals: 3 }, idempotencyKey: "once" });
takes<null>(await client.api("DELETE", "cups/{code}/", { path: { code: cup.code } }));
await client.api("GET", "leaderboards/{variant}/{metric}/", {
  path: { variant: game.state.variant.name, metric: "wins" },
});

await game.hint().catch((error: unknown) => {
  if (error instanceof Failure) takes<string | undefined>(error.game?.id ?? error.code);
  if (error instanceof ApiError) takes<string | undefined>(error.problem.errors?.[0].field);
});

// @ts-expect-error There is no such route.
client.api("GET", "nowhere/");
// @ts-expect-error The route does not take this method.
client.api("DELETE", "variants/");
// @ts-expect-error The path needs its code.
client.api("GET", "cups/{code}/");
// @ts-expect-error A code is a string.
client.api("GET", "cups/{code}/", { path: { code: 1 } });
// @ts-expect-error There is no such metric.
client.api("GET", "leaderboards/{variant}/{metric}/", { path: { variant: "mini", metric: "x" } });
// @ts-expect-error There is no such parameter.
client.api("GET", "games/", { query: { colour: "red" } });
// @ts-expect-error There is no such status.
client.api("GET", "games/", { query: { status: "nearly" } });
// @ts-expect-error The route takes no body.
client.api("GET", "me/", { body: { username: "ada" } });
// @ts-expect-error The route needs a body.
client.api("POST", "reports/");
// @ts-expect-error The body lacks its reason.
client.api("POST", "reports/", { body: { player_id: 1 } });
// @ts-expect-error There is no such field.
client.api("POST", "cups/", { body: { deals: 3, prize: "gold" } });
// @ts-expect-error The route takes no idempotency key.
client.api("POST", "me/email/verify/", { idempotencyKey: "once" });
// @ts-expect-error The answer has no such field.
(await client.api("GET", "me/")).name;
// @ts-expect-error There is no such difficulty.
client.newGame({ difficulty: "brutal" });
// @ts-expect-error A tap takes a cell.
game.tap("7H");
// @ts-expect-error The state cannot be changed.
game.state.moves = 0;
// @ts-expect-error There is no such code.
takes<boolean>(client.watchInbox().state.error === "not_fuond");
// @ts-expect-error The store is missing.
connect({ url: options.url, fetch: options.fetch, randomBytes: options.randomBytes });
