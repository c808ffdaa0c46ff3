FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:24-slim
COPY --from=build /tmp/seedoku-*.tgz /tmp/
RUN npm install --global /tmp/seedoku-*.tgz && rm -rf /tmp/seedoku-*.tgz /root/.npm \
  && install -d -o node -g node /data
USER node
ENV DATABASE_URL=file:/data/seedoku.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://localhost:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
CMD ["seedoku", "serve"]
