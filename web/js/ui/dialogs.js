import { byId, el, recoverFocus } from "./dom.js";
import { form } from "./forms.js";
import { button, iconButton, row } from "./parts.js";
import { markFresh } from "./presses.js";

let opened = 0;

/**
 * Opens a modal dialog, which is removed from the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const id = `dialog-${++opened}`;
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = el(
    "dialog",
    { "aria-labelledby": id },
    el("div", { class: "stack" }, el("header", {}, el("h2", { id }, title), close), ...children),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    markFresh(topDialog() ?? byId("screen"));
    recoverFocus(); // The control that opened the dialog may be gone.
  });
  markFresh(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title of the dialog and its button
 * @param {Child[]} fields
 * @param {(values: Record<string, string>) => unknown} submit
 */
export function formDialog(title, fields, submit, style = "primary") {
  openDialog(title, form(fields, title, submit, style))
    .querySelector("input")
    ?.focus();
}

/** Returns the topmost open dialog, if any. */
export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/**
 * Asks a yes-or-no question in a dialog. The focus starts on "no", the harmless answer.
 * @param {{title: string, text: string, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, yes, no = "Cancel" }) {
  const decline = button(no, () => dialog.close());
  const accept = button(yes, () => dialog.close("yes"), "primary");
  decline.autofocus = true;
  const dialog = openDialog(title, el("p", {}, text), row(decline, accept));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
