// Files as people bring them, and a web space to put a site on.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { scratchFile } from "./rig.js";

export function zip(ending, entries) {
  const [folder, path] = [scratchFile(""), scratchFile(ending)];
  for (const [name, content] of Object.entries(entries)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const command = ["-E", "tar", "cf", path, "--format=zip", ...Object.keys(entries)];
  execFileSync("cmake", command, { cwd: folder });
  return path;
}

export function unzip(path) {
  const folder = scratchFile("");
  mkdirSync(folder);
  const names = execFileSync("cmake", ["-E", "tar", "tf", path], { encoding: "utf8" });
  execFileSync("cmake", ["-E", "tar", "xf", path], { cwd: folder });
  const read = (name) => [name, readFileSync(join(folder, name))];
  return Object.fromEntries(names.trim().split("\n").map(read));
}

export function wordTable(rows) {
  const cell = (text) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`;
  const table = rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("");
  const schemas = "http://schemas.openxmlformats.org";
  return zip(".docx", {
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types"/>`,
    "_rels/.rels": `<Relationships><Relationship Id="1" Target="word/document.xml"
      Type="${schemas}/officeDocument/2006/relationships/officeDocument"/></Relationships>`,
    "word/document.xml": `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main">
      <w:body><w:tbl>${table}</w:tbl></w:body></w:document>`,
  });
}

/** A JPEG that is to be turned upright, with the name of its photographer. */
export async function photo(page, hue, width = 400, height = 300) {
  const address = await page.evaluate(
    ([shade, ...size]) => {
      const canvas = Object.assign(document.createElement("canvas"), {
        width: size[0],
        height: size[1],
      });
      const context = canvas.getContext("2d");
      for (let spot = 0; spot < 40000; spot++) {
        context.fillStyle = `hsl(${shade + (spot % 40)} 60% ${20 + ((spot * 7) % 60)}%)`;
        context.fillRect(
          (spot * 7919) % size[0],
          (spot * 6151 + spot / 7) % size[1],
          size[0] / 90,
          size[0] / 90,
        );
      }
      return canvas.toDataURL("image/jpeg", 0.92);
    },
    [hue, width, height],
  );
  const plain = Buffer.from(address.split(",")[1], "base64");
  const exif = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Ann Secret";
  const head = Buffer.from(
    `\xff\xd8\xff\xe1\0${String.fromCharCode(exif.length + 2)}${exif}`,
    "latin1",
  );
  return Buffer.concat([head, plain.subarray(2)]);
}

/** Serves a folder under /school/games/, and notes what it is asked for. */
export async function serve(folder) {
  const types = { ".js": "text/javascript", ".png": "image/png", ".html": "text/html" };
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const path = join(folder, url.replace("/school/games", "").replace(/\/$/, "/index.html"));
    response.writeHead(existsSync(path) ? 200 : 404, {
      "content-type": types[extname(path)] ?? "",
    });
    response.end(existsSync(path) ? readFileSync(path) : "");
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  server.unref();
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}/school/games/`, asked, stop };
}
