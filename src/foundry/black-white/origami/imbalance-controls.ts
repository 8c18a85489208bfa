import { Refusal } from "../../../rules/refusal.ts";
import type { CardControls } from "../../core/cards/card-type.ts";
import { playAtTable } from "../encounter/play.ts";
import type { ImbalanceCard } from "./imbalance-model.ts";

export const IMBALANCE_CONTROLS: CardControls<ImbalanceCard> = {
  resultOnSelf: ({ actor, origami, faces, deferred }) => {
    if (!deferred) throw new Refusal("nothingToApply");
    const { changes, events } = playAtTable({ kind: "revealUnfurl", who: actor.uuid, origami: origami.id, faces });
    const key = events.some(({ kind }) => kind === "unfurls") ? "Result.unfurls" : "Result.staysFolded";
    return { changes, headline: { key, actors: { name: actor }, values: { origami: origami.name } } };
  },
};
