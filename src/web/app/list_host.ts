// The plumbing that reading a list needs: see src/engine/lists/list_host.h.

/** The digit of its kind, its text, and the names and values of its attributes. */
type Token = string[];

const [start, end, text, broken] = ["0", "1", "2", "3"] as const;
const tokensAtOnce = 2000;
const expressions = new Map<string, RegExp>();

function expressionOf(pattern: string): RegExp {
  const [flagged = "", flag = ""] = /^\(\?([ims])\)/.exec(pattern) ?? [];
  const source = pattern
    .slice(flagged.length)
    .replace(/\\./g, (escaped) => (escaped === "\\d" ? "\\p{Nd}" : escaped));
  return new RegExp(source, `gu${flag}`);
}

/** For the first match or for each: the text since the one before, the match, and its groups. */
export function matches(pattern: string, subject: string, all: boolean): string[][] {
  const expression = expressions.get(pattern) ?? expressionOf(pattern);
  expressions.set(pattern, expression);
  expression.lastIndex = 0;
  const found = all ? [...subject.matchAll(expression)] : [expression.exec(subject)];
  let done = 0;
  return found
    .filter((match) => match !== null)
    .map((match) => {
      const before = subject.slice(done, match.index);
      done = match.index + match[0].length;
      return [before, ...match.map((group) => group ?? "")];
    });
}

/** Without a byte order mark, UTF-16 is known by its first character, if that is ASCII. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "UTF-16LE";
  return (first === 0xfe && second === 0xff) || (second && first === 0) ? "UTF-16BE" : undefined;
}

function decodedAs(bytes: Uint8Array, encoding: string, fatal = false): string | undefined {
  try {
    return new TextDecoder(encoding === "UHC" ? "euc-kr" : encoding, { fatal }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** One row of the text, its encoding and whether that is a guess. None for an unknown encoding. */
export function decoded(bytes: Uint8Array, given: string): string[][] {
  const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb;
  const certain = given || wideEncoding(bytes) || (isMarked ? "UTF-8" : "");
  const found = decodedAs(bytes, certain || "UTF-8", !certain);
  if (found !== undefined) return [[found, certain || "UTF-8", ""]];
  return certain ? [] : [[decodedAs(bytes, "windows-1252") ?? "", "windows-1252", "guess"]];
}

function xmlText(bytes: Uint8Array): string {
  const head = new TextDecoder().decode(bytes.subarray(0, 200));
  const declared = /^<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(head)?.[1];
  return decodedAs(bytes, wideEncoding(bytes) ?? declared ?? "UTF-8", true) ?? "";
}

function startOf(element: Element): Token {
  const token = [start, element.localName];
  for (const { prefix, localName, value } of element.hasAttributes() ? element.attributes : [])
    token.push(prefix === "xmlns" ? "" : localName, value);
  return token;
}

function* tokensOf(parsed: Document, isXml: boolean): Generator<Token> {
  const root = parsed.documentElement;
  if (isXml && parsed.querySelector("parsererror")) yield [broken, ""];
  for (let node: Node = root; ; ) {
    if (node instanceof Element) yield startOf(node);
    else if (node instanceof Text) yield [text, node.data];
    if (node.firstChild) {
      node = node.firstChild;
      continue;
    }
    if (node instanceof Element) yield [end, ""];
    for (; node !== root && !node.nextSibling; node = node.parentNode as Node) yield [end, ""];
    if (node === root) return;
    node = node.nextSibling as Node;
  }
}

/** The documents that the engine has opened during one request. None of them runs or loads a thing. */
export class Documents {
  private readonly opened: Generator<Token>[] = [];

  open(bytes: Uint8Array, isXml: boolean): number {
    const parsed = isXml
      ? new DOMParser().parseFromString(xmlText(bytes), "application/xml")
      : new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
    return this.opened.push(tokensOf(parsed, isXml)) - 1;
  }

  nextTokens(document: number): Token[] {
    const tokens: Token[] = [];
    while (tokens.length < tokensAtOnce) {
      const token: Token | undefined = this.opened[document]?.next().value;
      if (!token) break;
      tokens.push(token);
    }
    return tokens;
  }
}
