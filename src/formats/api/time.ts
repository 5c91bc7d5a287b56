import { z } from "zod";

/** A moment as the API shows it, which `isoTime` writes. */
export const timeSchema = z.string().meta({ format: "date-time" });
