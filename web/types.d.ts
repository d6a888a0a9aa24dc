// Names for the JSDoc comments.
type Schemas = import("../sdk/types/names.js").Schemas;

type Action = Schemas["Action"];
type AnalysedRound = Schemas["AnalysedRound"];
type Analysis = Schemas["Analysis"];
type Calendar = Schemas["Calendar"];
type Cell = Schemas["Cell"];
type Cup = Schemas["Cup"];
type CupGame = Schemas["CupGame"];
type CupPage = Schemas["CupPage"];
type CupRow = Schemas["CupStanding"];
type CupStandings = Schemas["CupStandings"];
type Daily = Schemas["Daily"];
type Difficulty = Schemas["Difficulty"];
type Figures = Schemas["Figures"];
type Game = Schemas["Game"];
type Hint = Schemas["Hint"];
type Inbox = Schemas["Inbox"];
type Move = Schemas["Move"];
type Notice = Schemas["Notice"];
type NotificationSettings = Schemas["Notifications"];
type Outlook = Schemas["Outlook"];
type Provider = Schemas["Provider"];
type Session = Schemas["Session"];
type User = Schemas["User"];
type Variant = Schemas["Variant"];

type Board = import("../sdk/types/names.js").Board;
type Step = import("../sdk/types/names.js").Step;
type GameRequest = import("../sdk/types/names.js").GameRequest;

type IdToken = Schemas["Confirmation"];
/** A change to the account that needs confirming. */
type Change =
  | { kind: "email" | "password" | "delete" }
  | { kind: "unlink"; provider: Provider }
  | { kind: "link"; provider: Provider; idToken: IdToken };
/** Why the browser is sent to a provider. */
type Purpose = { to: "sign-in" } | { to: "link" } | { to: "confirm"; change: Change };

type Child = Node | string | false | null | undefined;
type Library = import("../sdk/src/sync/library.js").Library;
type LiveGame = import("../sdk/src/sync/live-game.js").LiveGame;

/** The argument of every screen's function. The signal aborts when the player leaves the screen. */
type Visit = {
  query: URLSearchParams;
  signal: AbortSignal;
  games: Library;
  place: import("./js/places.js").Place;
};
type View = (visit: Visit) => Promise<HTMLElement>;
