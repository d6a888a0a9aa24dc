import { session } from "../api/session.js";
import { el } from "../ui/dom.js";
import { note } from "../ui/parts.js";

/** For a guest with something to lose. Their token is in the browser's store and nowhere else. */
export function guestWarning() {
  if (!session?.user.is_guest) return null;
  return note(
    "A guest's games are lost if this browser clears its data, as Safari does after seven days away. ",
    el("a", { href: "#/register" }, "Register"),
    " to keep them.",
  );
}
