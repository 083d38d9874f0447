FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# The second install leaves only what the product runs on, at the lockfile's versions.
RUN npm ci --ignore-scripts && npm run build && npm ci --ignore-scripts --omit=dev

FROM node:22-bookworm-slim
COPY --from=build /source/package.json /source/LICENSE /opt/pastimery/
COPY --from=build /source/node_modules /opt/pastimery/node_modules
COPY --from=build /source/dist /opt/pastimery/dist
RUN ln -s /opt/pastimery/dist/cli.js /usr/local/bin/pastimery
ENV PASTIMERY_HOST=0.0.0.0 PASTIMERY_PORT=7274 PASTIMERY_DATA=/data
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 7274
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PASTIMERY_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["pastimery"]
CMD ["serve"]
