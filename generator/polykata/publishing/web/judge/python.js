// Starts Pyodide, with polykata in it, from files that have been downloaded once.

export async function startPython({ pyodide: folder, package: zip, files }) {
  const download = globalThis.fetch;
  globalThis.fetch = async (url, options) => {
    const file = files.get(String(url));
    return file ? new Response(file, { headers: { "Content-Type": file.type } }) : download(url, options);
  };
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: folder, jsglobals: {}, env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" } });
  python.unpackArchive(await files.get(zip).arrayBuffer(), "zip", { extractDir: "/app" });
  python.runPython("import sys; sys.path.append('/app'); sys.dont_write_bytecode = True");
  return python;
}
