// Short names for the types of the API. `scripts/generate` writes schema.d.ts.
export type Schemas = import("./schema.js").components["schemas"];

export type Action = Schemas["Action"];
export type Cell = Schemas["Cell"];
export type Difficulty = Schemas["Difficulty"];
export type Game = Schemas["Game"];
export type Hint = Schemas["Hint"];
export type Inbox = Schemas["Inbox"];
export type Move = Schemas["Move"];
export type Session = Schemas["Session"];
export type User = Schemas["User"];
export type Variant = Schemas["Variant"];
export type IdToken = Schemas["Confirmation"];

export type Board = Game["board"];
/** An action that is logged or still to be sent. */
export type Step = Action | Schemas["LoggedAction"];
/** The body of a request for a new game. The variant is any name that `variants/` lists. */
export type GameRequest = Pick<
  Schemas["NewGame"],
  | "winnable"
  | "difficulty"
  | "rated"
  | "daily"
  | "date"
  | "practice"
  | "seed"
  | "board"
  | "actions"
  | "retry"
  | "cup"
  | "deal"
> & { variant?: string };
