// Prints a page from a frame of its own, which none of Foundry's styles or windows reach.
import { t } from "../../core/text/translate.ts";

const FRAME_ID = "triptych-print";
/** Sizes of type to try, in points. */
const SIZES = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];
/** For a character that needs more pages at any size. */
const LONG_SIZE = 9;
/** In pixels, what both A4 and Letter leave inside the margins, less a little for a printer's rounding. */
const PAGE_HEIGHT = 940;
/** In milliseconds. A picture on a host that does not answer must not stop the printing. */
const PATIENCE = 5000;

/** Sets the largest type with which the page fits, and says whether there is one. */
function fit({ body }: Document): boolean {
  const fits = SIZES.some((size) => {
    body.style.fontSize = `${size}pt`;
    return body.offsetHeight <= PAGE_HEIGHT;
  });
  if (!fits) body.style.fontSize = `${LONG_SIZE}pt`;
  return fits;
}

/** The frame stays until the next is made, since some browsers go on reading it after `print` returns. */
export async function printPage(html: string, host: Document): Promise<void> {
  host.getElementById(FRAME_ID)?.remove();
  const frame = Object.assign(host.createElement("iframe"), {
    id: FRAME_ID,
    srcdoc: html,
    ariaHidden: "true",
    tabIndex: -1,
  });
  // No script runs in it.
  frame.sandbox.add("allow-same-origin", "allow-modals");
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    setTimeout(resolve, PATIENCE);
    host.body.append(frame);
  });
  const view = frame.contentWindow;
  if (!view) return;
  // Laying the page out is what asks for its fonts.
  fit(view.document);
  await Promise.allSettled(
    [...view.document.fonts].filter(({ status }) => status === "loading").map(({ loaded }) => loaded),
  );
  if (!fit(view.document)) ui.notifications?.info(t("Print.long"));
  view.print();
}
