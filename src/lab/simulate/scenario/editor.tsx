// The CodeMirror editor for a scenario's text, with its faults underlined.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Checked } from "./use-faults.ts";

/** Tags a change that came from the props, and so must not be reported to `onChange`. */
const FROM_OUTSIDE = "outside";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** A change that replaces only the part that differs, to preserve the cursor and the scroll position. */
function changeBetween(old: string, text: string): ChangeSpec {
  let [from, kept] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old[old.length - 1 - kept] === text[text.length - 1 - kept]) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** A fault starts with its file, line and column. It is marked from there to the end of the value. */
function diagnosticOf(fault: string, doc: Text): Diagnostic[] {
  const [, row, column, message] = /:(\d+):(\d+): ([^]*)/.exec(fault) ?? [];
  if (!(Number(row) >= 1 && Number(row) <= doc.lines)) return [];
  const line = doc.line(Number(row));
  const from = Math.min(line.to, line.from + Number(column) - 1);
  const { length } = /^.*?(?=\s+#|:\s|,\s|\s*$)/.exec(doc.sliceString(from, Math.min(line.to, from + 200)))?.[0] ?? "";
  return [{ from, to: from + length, severity: "error", message }];
}

interface EditorProps {
  text: string;
  checked: Checked;
  onChange(this: void, text: string): void;
}

/** Tab is left to the browser, so the keyboard can always move on. */
export function Editor({ text, checked, onChange }: EditorProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latestOnChange = useRef(onChange);
  latestOnChange.current = onChange;

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: holder.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        // Leave Ctrl+Enter to the panel, where it runs the scenario.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        yaml(),
        syntaxHighlighting(COLOURS),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The scenario's text", tabindex: "0" }),
        // Leave a dropped file for the page to open, instead of pasting it in.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.every((own) => own.isUserEvent(FROM_OUTSIDE)))
            latestOnChange.current(state.doc.toString());
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString() ?? text;
    if (old !== text)
      view.current?.dispatch({
        changes: changeBetween(old, text),
        annotations: Transaction.userEvent.of(FROM_OUTSIDE),
      });
  }, [text]);

  useEffect(() => {
    if (!view.current || checked.text !== text) return;
    const { state } = view.current;
    view.current.dispatch(
      setDiagnostics(
        state,
        checked.faults.flatMap((fault) => diagnosticOf(fault, state.doc)),
      ),
    );
  }, [checked, text]);

  return <div ref={holder} class="sim-editor" />;
}
