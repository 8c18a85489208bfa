// While the sidebar shows another tab, Foundry floats the chat's field beside it, over the end of the bar on a laptop.

/** Tells the bar's style what share of its strip lies under that field's column. */
export function keepClearOfChat(bar: HTMLElement): void {
  const strip = bar.parentElement?.getBoundingClientRect();
  const chat = document.querySelector("#chat-notifications:has(#chat-message)")?.getBoundingClientRect();
  const covered = strip?.width && chat?.width ? Math.max(0, strip.right - chat.left) / strip.width : 0;
  bar.style.setProperty("--covered", `${100 * covered}%`);
}

/** Calls `changed` whenever that column may have come, gone or moved. */
export function watchChatColumn(changed: () => void): void {
  // The field is moved only after these hooks, and the sidebar takes a moment to slide.
  for (const hook of ["changeSidebarTab", "collapseSidebar"] as const) Hooks.on(hook, () => void setTimeout(changed));
  Hooks.once("ready", () => document.getElementById("sidebar")?.addEventListener("transitionend", changed));
  window.addEventListener("resize", changed);
}
