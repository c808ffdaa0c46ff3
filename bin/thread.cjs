// Loads a worker thread's entry point, which is named in its arguments. Piscina would `require` that
// module, and Node 20 aborts the whole process if a thread is ended in the middle of that. See
// `workarounds.test.ts`.
const loading = import(process.argv[2]);
// Each task reports a failure to load.
loading.catch(() => undefined);

module.exports = async (task) => (await loading).default(task);
