// Loads a worker thread's entry point, which is named in its arguments. Piscina would `require` that
// module, and Node 20 aborts the whole process if a thread is ended in the middle of doing so.
const loading = import(process.argv[2]);
// A failure is each task's to report.
loading.catch(() => undefined);

module.exports = async (task) => (await loading).default(task);
