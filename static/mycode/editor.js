// CodeMirror, with the running line marked.
import * as cm from "../vendor/codemirror.js";

const COLOURS = cm.HighlightStyle.define([
  { tag: cm.tags.keyword, color: "var(--keyword)" },
  { tag: [cm.tags.literal, cm.tags.null], color: "var(--literal)" },
  { tag: cm.tags.comment, color: "var(--muted)" },
]);

const LONGEST_COLOURED = 20_000; // characters; a large maze would be thousands of elements
const LEAST_ROOM = 80; // pixels
const python = cm.python();
const language = new cm.Compartment();
const colourIfShort = cm.EditorState.transactionExtender.of(({ docChanged, newDoc }) =>
  docChanged ? { effects: language.reconfigure(newDoc.length > LONGEST_COLOURED ? [] : python) } : null);

const markLine = cm.StateEffect.define();
const runningLine = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (marks, { effects, changes }) => effects.find((one) => one.is(markLine))?.value ?? marks.map(changes),
  provide: (field) => cm.EditorView.decorations.from(field),
});

export function createEditor(parent, edited, run) {
  const label = new cm.Compartment();
  let traced, since; // the text that ran, and the changes made to it since
  let loading = false;
  const view = new cm.EditorView({
    parent,
    extensions: [
      cm.Prec.high(cm.keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, cm.indentWithTab])),
      cm.minimalSetup,
      cm.lineNumbers(),
      language.of(python),
      colourIfShort,
      cm.indentUnit.of("    "),
      cm.syntaxHighlighting(COLOURS),
      runningLine,
      label.of([]),
      cm.EditorView.updateListener.of(({ docChanged, changes }) => {
        if (!docChanged) return;
        since = since?.composeDesc(changes);
        if (!loading) edited();
      }),
    ],
  });

  // A selection that arrives with the focus must be read before a redraw puts the old one back.
  view.contentDOM.addEventListener("focus", () => queueMicrotask(() => document.dispatchEvent(new Event("selectionchange"))));

  // Not scrollIntoView, which would also scroll the page.
  const reveal = (position) => view.requestMeasure({
    key: reveal,
    read() {
      const { scrollTop, clientHeight } = view.scrollDOM;
      // On a phone, only the top of the editor shares the screen with the maze.
      const onScreen = innerHeight - view.scrollDOM.getBoundingClientRect().top;
      const room = Math.min(clientHeight, Math.max(onScreen, LEAST_ROOM));
      const { top, bottom, height } = view.lineBlockAt(Math.min(position, view.state.doc.length));
      return top < scrollTop || bottom + height > scrollTop + room ? top - room / 2 : scrollTop;
    },
    write: (scrollTop) => (view.scrollDOM.scrollTop = scrollTop),
  });

  return {
    text: () => view.state.doc.toString(),
    length: () => view.state.doc.length,
    lines: () => view.state.doc.lines,
    load(text) {
      loading = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      loading = false;
    },
    name(text, describedBy) {
      const attributes = { "aria-label": text, "aria-describedby": describedBy, tabindex: "0" };
      view.dispatch({ effects: label.reconfigure(cm.EditorView.contentAttributes.of(attributes)) });
    },
    // Line numbers now count in the present text, and follow it through later edits.
    pin() {
      traced = view.state.doc;
      since = view.state.changes().desc;
    },
    mark(line, failed) {
      const known = traced && line >= 1 && line <= traced.lines;
      const from = known && view.state.doc.lineAt(since.mapPos(traced.line(line).from, 1)).from;
      const style = cm.Decoration.line({ class: failed ? "failed" : "running", attributes: { "aria-current": "true" } });
      view.dispatch({ effects: markLine.of(cm.Decoration.set(known ? [style.range(from)] : [])) });
      if (known) reveal(from);
    },
  };
}
