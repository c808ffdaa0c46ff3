#!/usr/bin/env node
await import("../dist/seedoku.js");
