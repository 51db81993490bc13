// What the page uses of CodeMirror. static/vendor.mjs bundles it as static/vendor/codemirror.js.
export { EditorView, basicSetup } from "codemirror";
export { python } from "@codemirror/lang-python";
