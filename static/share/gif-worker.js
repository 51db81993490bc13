// Takes [ImageData, milliseconds, whether it is the last]. Answers each with null, then with the GIF.
import { Encoder } from "../vendor/gif.js";

let encoder;

onmessage = async ({ data: [{ data, width, height }, delay, last] }) => {
  encoder ??= new Encoder({ width, height });
  await encoder.encode({ data, delay });
  postMessage(null);
  if (last) postMessage(await encoder.flush("blob"));
};

// Only an error reaches the page; a rejection would leave it waiting.
onunhandledrejection = ({ reason }) => reportError(reason);
