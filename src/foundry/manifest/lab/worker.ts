import { expose } from "comlink";
import { playBatch } from "../../../lab/manifest/run.ts";

expose(playBatch);
