import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { LAB_WORK } from "../../lab/work.ts";

if (parentPort) expose(LAB_WORK, nodeEndpoint(parentPort));
