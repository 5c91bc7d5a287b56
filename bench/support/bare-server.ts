// The floor: Fastify checks a request with zod and answers with what was PUT at /reply. Nothing is stored.
import Fastify from "fastify";
import { validatorCompiler } from "fastify-type-provider-zod";
import { z } from "zod";

const params = z.object({ id: z.string() });
const body = z.strictObject({ move: z.string() });
let reply: unknown = {};

const app = Fastify().setValidatorCompiler(validatorCompiler);
app.put<{ Body: { text: string } }>("/reply", async ({ body: { text } }) => {
  reply = text.startsWith("{") ? JSON.parse(text) : text;
  return {};
});
app.post("/v1/games/:id/moves", { schema: { params, body } }, async () => reply);
app.get("/v1/games/:id", { schema: { params } }, async () => reply);
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
