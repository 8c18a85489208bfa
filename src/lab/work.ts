// What a worker can be asked to do, for the command and for the Lab's window alike.
import { playFights } from "./black-white/run.ts";
import { recordBattle } from "./manifest/log.ts";
import { playBatch } from "./manifest/run.ts";

export const LAB_WORK = { playBatch, recordBattle, playFights };
export type LabWork = typeof LAB_WORK;
