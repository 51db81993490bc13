// The site's own files, wherever it is hosted.
glue.folder = new URL("../", document.currentScript.src).href;

glue.load = (path) => import(glue.folder + path);

glue.fetchText = async (path) => {
  const response = await fetch(glue.folder + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
};
