// Keeps writing a growing file to disk. One large write at the end would hold up the server's commits.
import { fdatasyncSync } from "node:fs";
import { workerData as descriptor } from "node:worker_threads";

const PAUSE_MS = 50;

setInterval(() => fdatasyncSync(descriptor), PAUSE_MS);
