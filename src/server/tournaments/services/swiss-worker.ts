// Runs in a thread of its own, since pairing hundreds of entrants, or looking far ahead, would hold up other requests.
export { nextSwissRound as default } from "../../../competition/swiss/pairing.ts";
