import { sessionEvents } from "./api/session.js";
import { closeGame } from "./play/current.js";
import { render, startRouter } from "./router.js";
import { accountScreen } from "./screens/account.js";
import { helpScreen } from "./screens/help.js";
import { dailyScreen, homeScreen, sharedDealScreen } from "./screens/home.js";
import { leadersScreen } from "./screens/leaders.js";
import { replayScreen } from "./screens/replay.js";
import { forgotScreen, registerScreen, signInScreen } from "./screens/sign-in.js";
import { playerScreen, statsScreen } from "./screens/stats.js";
import { showConnectionTrouble, toast } from "./ui/notices.js";

sessionEvents.addEventListener("switch", () => {
  closeGame();
  render();
});
sessionEvents.addEventListener("lapse", () => {
  toast("This device was signed out. Sign in again, or play on as a guest.");
});

showConnectionTrouble();
startRouter({
  "": homeScreen,
  deal: sharedDealScreen,
  daily: dailyScreen,
  replay: replayScreen,
  stats: statsScreen,
  player: playerScreen,
  leaders: leadersScreen,
  help: helpScreen,
  account: accountScreen,
  register: registerScreen,
  "sign-in": signInScreen,
  forgot: forgotScreen,
});
