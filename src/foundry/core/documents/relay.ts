// What a player may not write goes to the active GM as a narrow request.
import { Refusal } from "../../../rules/refusal.ts";

/** Names only. The GM's client is not told who sent them, so it checks each and works all else out itself. */
export type GmRequest = Record<string, unknown>;
/** Null for success. An error would reach the asker only as raw text, so a refusal travels as data. */
export type GmReply = Pick<Refusal, "reason" | "values"> | null;

/** All requests have one shape, so the types are told of this one and it stands for the rest. */
type RequestKey = "triptych.apply";

const TIMEOUT_MS = 20_000;

export function answerRequests(name: string, handle: (request: GmRequest) => Promise<unknown>): void {
  CONFIG.queries[`triptych.${name}` as RequestKey] = async (request: GmRequest | null): Promise<GmReply> => {
    try {
      if (!game.user.isGM) throw new Refusal("noGM");
      await handle(request ?? {});
      return null;
    } catch (error) {
      if (error instanceof Refusal) return { reason: error.reason, values: error.values };
      throw error;
    }
  };
}

export async function askGM(name: string, request: GmRequest): Promise<void> {
  const gm = game.users.activeGM;
  if (!gm) throw new Refusal("noGM");
  const reply = await gm
    .query(`triptych.${name}` as RequestKey, request, { timeout: TIMEOUT_MS })
    .catch((error: unknown) => {
      console.warn(error);
      throw new Refusal("noAnswer");
    });
  if (reply) throw new Refusal(reply.reason, reply.values);
}
