FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:24-slim
WORKDIR /opt/seedoku
COPY --from=build /tmp/seedoku-*.tgz /tmp/
# npm install would pass over the package's shrinkwrap. npm ci keeps to it.
RUN tar -xzf /tmp/seedoku-*.tgz --strip-components 1 \
  && npm pkg delete devDependencies scripts && npm ci && npm link \
  && rm -rf /tmp/seedoku-*.tgz /root/.npm && install -d -o node -g node /data
USER node
ENV DATABASE_URL=file:/data/seedoku.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://localhost:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
CMD ["seedoku", "serve"]
