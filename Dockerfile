FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
# The packed product is installed here, where there is a compiler for SQLite.
RUN npm ci && npm pack && npm install --global --prefix /opt/pastimery ./pastimery-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/pastimery /opt/pastimery
ENV PATH=/opt/pastimery/bin:$PATH PASTIMERY_HOST=0.0.0.0 PASTIMERY_PORT=7274 PASTIMERY_DATA=/data
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 7274
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PASTIMERY_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["pastimery"]
CMD ["serve"]
