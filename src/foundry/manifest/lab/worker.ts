import { expose } from "comlink";
import { recordBattle } from "../../../lab/manifest/log.ts";
import { playBatch } from "../../../lab/manifest/run.ts";

const WORK = { playBatch, recordBattle };
export type LabWork = typeof WORK;

expose(WORK);
