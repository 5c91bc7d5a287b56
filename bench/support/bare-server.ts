// The floor: Fastify checks a move with zod and answers with the game in REPLY. Nothing is stored.
import Fastify from "fastify";
import { validatorCompiler } from "fastify-type-provider-zod";
import { z } from "zod";

const reply: unknown = JSON.parse(process.env.REPLY ?? "{}");
const schema = { params: z.object({ id: z.string() }), body: z.strictObject({ move: z.string() }) };

const app = Fastify().setValidatorCompiler(validatorCompiler);
app.post("/v1/games/:id/moves", { schema }, async () => reply);
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
