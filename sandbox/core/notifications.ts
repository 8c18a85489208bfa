import type { Data } from "../data/plain.ts";
import { cleanHTML, requireElement } from "./html.ts";
import { i18n } from "./i18n.ts";

const NOTICE_DURATION_MS = 5000;

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
}

export const notices: { type: string; text: string }[] = [];

/** Shows a notification. The message is HTML, so the caller must escape any name in it. */
function notify(type: string, message: unknown, { localize, format }: NoticeOptions = {}): void {
  let html = message instanceof Error ? message.message : String(message);
  if (format) html = i18n.format(html, format);
  else if (localize) html = i18n.localize(html);
  const notice = Object.assign(document.createElement("li"), { className: `notification ${type}` });
  notice.innerHTML = cleanHTML(html);
  notices.push({ type, text: notice.textContent });
  requireElement("#notifications").append(notice);
  setTimeout(() => notice.remove(), NOTICE_DURATION_MS);
}

export const notifications = {
  info: notify.bind(null, "info"),
  warn: notify.bind(null, "warning"),
  error: notify.bind(null, "error"),
};
