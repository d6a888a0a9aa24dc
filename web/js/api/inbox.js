/** The requests about the inbox and the notification settings. Each is safe to repeat. */

import { BRIEF, UNTIL_CONNECTED } from "../../../sdk/src/api/retry.js";
import { request, retrying } from "../client.js";

/** Marks this notice and all older ones as read. @param {Notice} notice @param {AbortSignal} signal */
export function markRead({ id }, signal) {
  return retrying(() => request("POST", "me/inbox/read/", { up_to: id }), UNTIL_CONNECTED, signal);
}

/**
 * @param {Schemas["NotificationsChange"]} changes
 * @returns {Promise<NotificationSettings>}
 */
export function changeSettings(changes) {
  return retrying(() => request("PATCH", "me/notifications/", changes, { seconds: 10 }), BRIEF);
}
