import { fingerprint } from "../../grading/fingerprint.ts";
import type { Launch } from "./launch.ts";

const XSI = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"';

const DIALECTS = {
  "1.2": {
    namespaces: [
      'xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"',
      'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"',
      XSI,
      'xsi:schemaLocation="http://www.imsproject.org/xsd/imscp_rootv1p1p2 imscp_rootv1p1p2.xsd http://www.adlnet.org/xsd/adlcp_rootv1p2 adlcp_rootv1p2.xsd"',
    ],
    edition: "1.2",
    type: "adlcp:scormtype",
    sequencing: "",
  },
  "2004": {
    namespaces: [
      'xmlns="http://www.imsglobal.org/xsd/imscp_v1p1"',
      'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3"',
      'xmlns:imsss="http://www.imsglobal.org/xsd/imsss"',
      XSI,
      'xsi:schemaLocation="http://www.imsglobal.org/xsd/imscp_v1p1 imscp_v1p1.xsd http://www.adlnet.org/xsd/adlcp_v1p3 adlcp_v1p3.xsd http://www.imsglobal.org/xsd/imsss imsss_v1p0.xsd"',
    ],
    edition: "2004 3rd Edition",
    type: "adlcp:scormType",
    // Or an LMS may count a visit as a pass.
    sequencing:
      '<imsss:sequencing><imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/></imsss:sequencing>',
  },
};

/** XML has no way to write a control character, half of a pair, or the two that end the plane. */
const xmlText = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const href = (path: string) => xmlText(path.split("/").map(encodeURIComponent).join("/"));

/** `imsmanifest.xml`, for one SCO. Its identifiers outlast an edit, so that an LMS can keep its learners' records. */
export function scormManifest({ version, assignment }: Launch, start: string, paths: string[]): string {
  const { namespaces, edition, type, sequencing } = DIALECTS[version];
  const id = `boardwork-${fingerprint(JSON.stringify([assignment.course, assignment.id]))}`;
  const title = `<title>${xmlText(assignment.title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1" ${namespaces.join(" ")}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${edition}</schemaversion>
  </metadata>
  <organizations default="${id}-course">
    <organization identifier="${id}-course">
      ${title}
      <item identifier="${id}-item" identifierref="${id}-files">${title}${sequencing}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="${id}-files" type="webcontent" ${type}="sco" href="${href(start)}">
${paths.map((path) => `      <file href="${href(path)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}
