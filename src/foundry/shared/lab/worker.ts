import { expose } from "comlink";
import { LAB_WORK } from "../../../lab/work.ts";

expose(LAB_WORK);
