import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { playBatch } from "../../lab/manifest/run.ts";

if (parentPort) expose(playBatch, nodeEndpoint(parentPort));
