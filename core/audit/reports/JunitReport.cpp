#include "core/audit/reports/Reports.h"
#include "core/base/QtText.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace ps::audit {
namespace {

void startFindingCase(QXmlStreamWriter& xml, const Finding& finding) {
    QString name = qstr(finding.kind);
    name += finding.cell ? qformat(" {}", finding.cell) : QString();
    name += finding.portal ? qformat(" portal {}", *finding.portal) : QString();
    name += finding.record ? qformat(" {}", finding.record) : QString();
    name += finding.guid ? qformat(" {}", finding.guid) : QString();
    name += finding.weenie ? qformat(" weenie {}", finding.weenie.value) : QString();
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", finding.hasPlace() ? qstr(finding.landblock) : "content");
    xml.writeAttribute("name", name);
    if (finding.source) {
        xml.writeAttribute("file", qstr(plainText(finding.source.path())));
        xml.writeAttribute("line", QString::number(finding.source.line));
    }
}

void writeFindingCase(QXmlStreamWriter& xml, const Finding& finding) {
    const QString message = qstr(plainText(finding.message));
    startFindingCase(xml, finding);
    if (finding.severity() == Severity::Error) {
        xml.writeStartElement("failure");
        xml.writeAttribute("type", qstr(finding.kind));
        xml.writeAttribute("message", message);
    } else {
        xml.writeStartElement("system-out");
    }
    xml.writeCharacters(qformat("{}: {}", finding.severity(), message));
    if (!finding.advice.empty()) {
        xml.writeCharacters(qformat("\n{}", plainText(finding.advice)));
    }
    if (finding.hasPlace()) {
        xml.writeCharacters(qformat("\nSee it from {}", eyeText(finding.eye)));
    }
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeKnownCase(QXmlStreamWriter& xml, const Finding& finding, std::string_view knownFrom) {
    startFindingCase(xml, finding);
    xml.writeEmptyElement("skipped");
    xml.writeAttribute("message", qformat("In {}: {}", plainText(knownFrom), plainText(finding.message)));
    xml.writeEndElement();
}

void writeScopeProperties(QXmlStreamWriter& xml, const AuditResult& result) {
    xml.writeStartElement("properties");
    for (const auto& [name, value] : {std::pair("data", result.dataName), std::pair("content", result.contentName),
                                      std::pair("scope", result.omissions())}) {
        if (!value.empty()) {
            xml.writeEmptyElement("property");
            xml.writeAttribute("name", name);
            xml.writeAttribute("value", qstr(plainText(value)));
        }
    }
    xml.writeEndElement();
}

} // namespace

std::string junitReport(const AuditResult& result) {
    std::vector<LandblockId> clean;
    std::ranges::copy_if(result.landblocks, std::back_inserter(clean), [&](LandblockId id) {
        return findingsIn(result.findings, id).empty() && findingsIn(result.known, id).empty();
    });
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* const element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "portalscope audit");
        xml.writeAttribute("tests", QString::number(clean.size() + result.findings.size() + result.known.size()));
        xml.writeAttribute("failures", QString::number(result.count(Severity::Error)));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("skipped", QString::number(result.known.size()));
    }
    writeScopeProperties(xml, result);
    for (const Finding& finding : result.findings) {
        writeFindingCase(xml, finding);
    }
    for (const Finding& finding : result.known) {
        writeKnownCase(xml, finding, result.knownFrom);
    }
    for (const LandblockId id : clean) {
        xml.writeEmptyElement("testcase");
        xml.writeAttribute("classname", qstr(id));
        xml.writeAttribute("name", "no findings");
    }
    xml.writeEndDocument();
    return text.toStdString();
}

} // namespace ps::audit
