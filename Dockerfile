# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
# Optional packages stay: one of them lowers the priority of the search threads.
RUN npm ci && npm prune --omit=dev --ignore-scripts
# SQLite's sources and object files are twelve times the size of the binary that they make.
RUN cd node_modules/better-sqlite3 && rm -r deps src \
  && find build -mindepth 1 ! -path build/Release ! -path build/Release/better_sqlite3.node -delete

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATABASE_URL=file:/data/flipdrop.db
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/assets assets
COPY --from=build /app/openapi openapi
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "dist/cli/main.js", "serve"]
