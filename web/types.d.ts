// Names for the JSDoc comments. `scripts/lint-web` generates the schema from docs/openapi.yaml.
type Schemas = import("../.web_cache/schema.js").components["schemas"];

type Action = Schemas["Action"];
type AnalysedRound = Schemas["AnalysedRound"];
type Cell = Schemas["Cell"];
type Figures = Schemas["Figures"];
type Game = Schemas["Game"];
type Hint = Schemas["Hint"];
type LoggedAction = Schemas["LoggedAction"];
type Move = Schemas["Move"];
type Session = Schemas["Session"];
type User = Schemas["User"];
type Variant = Schemas["Variant"];

type Board = Game["board"];
/** An action that is logged or still to be sent. */
type Step = Action | LoggedAction;
/** What to deal. The variant is any name from `variants/`, which may grow. */
type Order = Pick<Schemas["NewGame"], "winnable" | "daily" | "seed"> & { variant: string };

type Child = Node | string | false | null | undefined;
/** Builds a screen from the fragment's query. The signal aborts when the player leaves it. */
type View = (query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>;
