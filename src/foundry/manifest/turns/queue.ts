import { makeQueue } from "../../core/documents/queue.ts";

/** Throwing a pool may wait for a person, so it happens outside the write lock, and this keeps the turns in order. */
export const turnsInOrder = makeQueue();
