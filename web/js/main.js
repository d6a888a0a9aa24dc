import { maintainGuestCookie } from "./api/guest-cookie.js";
import { maintainPush } from "./api/push.js";
import { startBell } from "./bell.js";
import { fetchVariants, games, sessionEvents, stockSpareDeals } from "./client.js";
import { showConnectionTrouble } from "./connection.js";
import { followDeck } from "./deck.js";
import { keepInStep } from "./keep-in-step.js";
import { followReleases } from "./releases.js";
import { go, render, startRouter } from "./router.js";
import { accountScreen } from "./screens/account.js";
import { compareScreen } from "./screens/compare.js";
import { cupScreen } from "./screens/cup.js";
import { dailyScreen } from "./screens/daily.js";
import { findScreen } from "./screens/find.js";
import { helpScreen } from "./screens/help.js";
import { homeScreen, sharedDealScreen } from "./screens/home.js";
import { inboxScreen } from "./screens/inbox.js";
import { leadersScreen } from "./screens/leaders.js";
import { afterMergeOffer } from "./screens/merge.js";
import { notificationsScreen } from "./screens/notifications.js";
import { playerScreen } from "./screens/player.js";
import { returnScreen } from "./screens/provider-return.js";
import { replayScreen } from "./screens/replay.js";
import { settingsScreen } from "./screens/settings.js";
import { forgotScreen, nameScreen, registerScreen, signInScreen } from "./screens/sign-in.js";
import { statsScreen } from "./screens/stats.js";
import { togetherScreen } from "./screens/together.js";
import { followSuspension } from "./suspension.js";
import { guardPresses } from "./ui/presses.js";

sessionEvents.on("switch", () => render());
// The service worker sends the screen of a notification that the player has pressed.
navigator.serviceWorker?.addEventListener("message", ({ data }) => go(data.fragment));

guardPresses();
followDeck();
showConnectionTrouble();
keepInStep(games);
followSuspension(games);
maintainGuestCookie();
startBell();
maintainPush();
// If these requests fail, the stored variants and deals are used.
fetchVariants()
  .then(stockSpareDeals)
  .catch(() => {});
addEventListener("online", () => stockSpareDeals().catch(() => {}));
followReleases();
startRouter(
  {
    "": afterMergeOffer(homeScreen),
    deal: sharedDealScreen,
    daily: afterMergeOffer(dailyScreen),
    together: afterMergeOffer(togetherScreen),
    cup: afterMergeOffer(cupScreen),
    compare: compareScreen,
    replay: replayScreen,
    stats: statsScreen,
    player: playerScreen,
    find: findScreen,
    leaders: leadersScreen,
    help: helpScreen,
    settings: settingsScreen,
    inbox: inboxScreen,
    notifications: notificationsScreen,
    account: accountScreen,
    register: registerScreen,
    "sign-in": signInScreen,
    forgot: forgotScreen,
    return: returnScreen,
    name: nameScreen,
  },
  games,
);
