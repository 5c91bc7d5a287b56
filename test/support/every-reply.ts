// Asks every route of the OpenAPI document about some subjects, in every form that it answers in.
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { operations } from "./contract.ts";

const STREAM = "text/event-stream";

const waitsUnasked = ({ name, schema }) => name === "wait" && schema.default !== undefined;

/** Each choice of each query parameter that has a few, with the parameters that are required. */
function queriesOf({ parameters = [] }, values) {
  const query = parameters.filter((parameter) => parameter.in === "query");
  const choicesOf = ({ name, schema }) =>
    values[name] ?? schema.enum ?? (waitsUnasked({ name, schema }) ? [0] : []);
  // A search or a seek takes its whole time, unless it is given less.
  const isRequired = (each) => each.required || each.name === "timeMs" || waitsUnasked(each);
  const required = query.filter(isRequired).reduce(
    (queries, parameter) => {
      if (choicesOf(parameter).length === 0) throw new Error(`Give values for ?${parameter.name}=`);
      return queries.flatMap((known) =>
        choicesOf(parameter).map((value) => ({ ...known, [parameter.name]: value })),
      );
    },
    [{}],
  );
  const optional = query.flatMap((parameter) =>
    isRequired(parameter) ? [] : choicesOf(parameter).map((value) => ({ [parameter.name]: value })),
  );
  return required.flatMap((known) => [known, ...optional.map((more) => ({ ...known, ...more }))]);
}

function pathsOf(path, subjects) {
  const [placeholder, sort] = /([\w-]+)\/\{\w+\}/.exec(path) ?? [];
  if (!placeholder) return [path];
  if (!subjects[sort]) throw new Error(`Give subjects for ${path}`);
  return subjects[sort].flatMap((id) =>
    pathsOf(path.replace(placeholder, `${sort}/${id}`), subjects),
  );
}

/**
 * A stream is read up to its first heartbeat, which follows all that it begins with. After a stream that
 * is cut, fetch would leave a connection idle, and later race the server's closing of it.
 */
async function exchange(url, options, body) {
  const [reply] = await once(httpRequest(url, options).end(body), "response");
  const isStream = reply.headers["content-type"]?.startsWith(STREAM);
  let text = "";
  for await (const chunk of reply.setEncoding("utf8")) {
    text += chunk;
    if (isStream && text.includes("\n:\n")) break;
  }
  return { status: reply.statusCode, text: `${Object.entries(reply.headers)} ${text}` };
}

/**
 * @param subjects - Ids, by the part of a path that comes before them, such as `games`.
 * @param values - What to give for a query parameter, by its name.
 * @param isWanted - Picks the operations.
 * @param user - With an app's key as the token: whom to act as.
 * @returns Each request, with the headers and the body of its reply as one text.
 */
export async function everyReply(url, token, { subjects, values }, isWanted, user?) {
  const replies = [];
  for (const operation of operations.filter(isWanted)) {
    const { method, responses, requestBody, operationId } = operation;
    const content = requestBody?.content["application/json"];
    const example =
      Object.values(content?.examples ?? {})[0]?.value ?? content?.schema.examples?.[0];
    const requests = pathsOf(operation.path, subjects).flatMap((path) =>
      queriesOf(operation, values).flatMap((query) =>
        Object.keys(responses[200]?.content ?? { "*/*": {} }).map((accept) => {
          const search = new URLSearchParams(
            accept === STREAM ? { ...query, heartbeat: 1 } : query,
          );
          return { accept, request: `${path}?${search}` };
        }),
      ),
    );
    const send = async ({ accept, request }) => {
      const headers = {
        accept,
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...(user && { "flipdrop-user": user }),
      };
      const body = example && JSON.stringify(example);
      if (body) headers["content-length"] = Buffer.byteLength(body);
      const reply = await exchange(url + request, { method, headers }, body);
      return { operationId, request: `${method} ${request} as ${accept}`, ...reply };
    };
    const isStream = ({ accept }) => accept === STREAM;
    replies.push(...requests.filter(isStream).map(send));
    for (const request of requests) if (!isStream(request)) replies.push(await send(request));
  }
  return Promise.all(replies);
}

export const isRead = ({ method }) => method === "GET";
